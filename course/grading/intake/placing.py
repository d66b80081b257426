"""Find the stages among one student's files, however they were packed."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from functools import cache

from course.curriculum import Curriculum, Key, Unit
from course.curriculum.own_files import is_own, refuse_too_much
from course.grading.intake.archives import UNREADABLE, unless_disk_is_full
from course.grading.intake.choosing import Copy, Rank, choose, task_files, written
from course.grading.intake.entries import (
    ARCHIVE,
    OTHER_ARCHIVES,
    Entry,
    Refused,
    without_additions,
)
from course.grading.intake.handed_in import Flag, StageFiles, Submission
from course.grading.intake.syntax import relative_imports, statements
from course.grading.intake.unpacking import MEGABYTE, Unpacker
from course.runner.compiling import MAX_FILE_BYTES, decode
from course.workspace import NOT_WORK
from game.errors import UserError

MAX_CODE_MB = 5
MAX_CODE_FILES = 2_000

NOT_LESSONS = {
    *NOT_WORK,
    "game",
    "course",
    "tests",
    "notebooks",
    "benchmarks",
    "docs",
    "web",
    "lib",
}
"""The other folders of a clone, a workspace or a Python installation."""

_ENDING = re.compile(r"(?i)(\.py|\.txt| ?\(\d+\)|-\d+){0,5}\.(py|txt)$")
"""Editors, browsers and mail add to a name: `boxes.py.txt`, `boxes.py (1).txt`, `boxes.py.py`."""

Home = tuple[Unit, str]
"""Where a task belongs: its unit, and its file's name."""


def fill_in(
    submission: Submission,
    entries: list[Entry],
    course: Curriculum,
    graded: Collection[Key] | None = None,
) -> None:
    """Give a submission its stages, or a flag that says why it has none."""
    try:
        with ExitStack() as cleanup:
            unpacker = Unpacker(cleanup)
            entries = list(unpacker.expand(entries))
            copies = _copies(entries, course)
        remarks = _not_opened(entries, unpacker.damaged, course)
        if not copies:
            raise Refused(" ".join(remarks) or _no_stages(entries, course))
        choices = {unit.key: choose(unit, copies[unit]) for unit in course if unit in copies}
        for key, choice in choices.items():
            counts = graded is None or key in graded
            if choice.is_tie and counts:
                advice = "Keep one or, if they are two students', give each a folder of their own."
                raise Refused(" ".join([*choice.remarks, advice]))
            if choice.is_tie or counts:
                remarks += choice.remarks
        submission.stages = {key: choice.files for key, choice in choices.items()}
        submission.flags += [Flag("files", remark) for remark in remarks]
    except Refused as reason:
        submission.flags.append(Flag("not graded", str(reason)))


def is_task_file(name: str, course: Curriculum) -> bool:
    """Return whether some stage has tasks in a file of this name."""
    return any(_as_meant(name).lower() == file for _, file in _homes(course).values())


def is_python(name: str, course: Curriculum) -> bool:
    """Return whether a file is named as Python is, or as a task file that was saved as text."""
    name = name.lower()
    as_text = name.endswith(".txt") and (".py" in name or is_task_file(name, course))
    return name.endswith(".py") or as_text


def _as_meant(name: str) -> str:
    return without_additions(_ENDING.sub("", name)) + ".py"


def _not_opened(entries: list[Entry], damaged: list[str], course: Curriculum) -> list[str]:
    links = [entry.path for entry in entries if entry.is_link and _may_be_work(entry, course)]
    packed = [entry.path for entry in entries if OTHER_ARCHIVES.search(entry.path)]
    return [
        *(f"{path} is damaged, or is not a zip or a tar." for path in damaged[:3]),
        *(f"{path} is a link, and was not followed." for path in links[:3]),
        *(f"{path} was not opened: only .zip, .tar and .tar.gz are." for path in packed[:3]),
    ]


def _no_stages(entries: list[Entry], course: Curriculum) -> str:
    held = [entry.path for entry in entries if entry.open]
    if ignored := next((e for e in entries if e.parts[1:] and course.in_folder(e.parts[-2])), None):
        return f"No stage's files were found but those like {ignored.path}, which do not count."
    more = f" and {len(held) - 3} more" * (len(held) > 3)
    return f"No stage's files were found. It holds {', '.join(held[:3]) or 'nothing'}{more}."


def _may_be_work(entry: Entry, course: Curriculum) -> bool:
    name = entry.name.lower()
    is_folder = name == "lessons" or course.in_folder(name)
    return bool(is_folder or is_python(name, course) or ARCHIVE.search(name))


def _copies(entries: list[Entry], course: Curriculum) -> dict[Unit, list[Copy]]:
    folders: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    whole: dict[tuple[Unit, tuple[str, ...]], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.open and (root := _open_unit_around(entry, course)):
            whole[root].append(entry)
        elif entry.open and _is_students_code(entry, course):
            folders[entry.parts[:-1]].append(entry)
    sizes = [min(entry.size, MAX_FILE_BYTES) for files in folders.values() for entry in files]
    if sum(sizes) > MAX_CODE_MB * MEGABYTE or len(sizes) > MAX_CODE_FILES:
        raise Refused(
            f"It has too much Python: the limits are {MAX_CODE_MB} MB and {MAX_CODE_FILES:,} files."
        )

    copies = defaultdict(list)
    for (owner, folder), inside in whole.items():
        if files := _below(folder, inside, owner):
            is_in_lessons = ("", *folder)[-2].lower() == "lessons"
            rank = Rank(True, max(e.upload for e in inside), is_in_lessons, -inside[0].nesting)
            copies[owner].append(Copy(rank, "/".join(folder), files, {}))
    for folder, python_files in sorted(folders.items()):
        parent, name = ("", "", *map(str.lower, folder))[-2:]
        unit = course.in_folder(name)
        if not (inside := _without_unused_extras(python_files, is_package=bool(unit))):
            continue
        upload = max(entry.upload for entry in inside)
        rank = Rank(bool(unit), upload, parent == "lessons", -inside[0].nesting)
        place = "/".join(folder) or "the loose files"
        if unit:
            files, remarks = _in_stage_folder(unit, inside, course)
            copies[unit].append(Copy(rank, place, files, {}, remarks))
        else:
            for unit, files, uploads in _loose(inside, course):
                if unit.is_open:  # Its pictures and sounds lie around it.
                    files = _below(folder, [e for e in entries if e not in inside], unit) | files
                copies[unit].append(Copy(rank, place, files, uploads))
    return copies


def _open_unit_around(entry: Entry, course: Curriculum) -> tuple[Unit, tuple[str, ...]] | None:
    """Return the open unit that a file is in, at any depth, and the path of the unit's folder."""
    folders = [name.lower() for name in entry.parts[:-1]]
    for depth in reversed(range(len(folders))):
        if unit := course.in_folder(folders[depth]):
            # Someone may have called the folder with all their work `testing`.
            is_work = {*NOT_WORK, "manifests"}.isdisjoint(folders[:depth][-1:])
            is_work &= "lessons" not in folders[depth:]
            return (unit, entry.parts[: depth + 1]) if unit.is_open and is_work else None
    return None


def _below(folder: tuple[str, ...], entries: list[Entry], unit: Unit) -> StageFiles:
    """Return the files of an open unit that has `folder` as its own."""
    inside = [entry for entry in entries if entry.open and entry.parts[: len(folder)] == folder]
    inside.sort(key=lambda entry: entry.upload)
    named = {"/".join(entry.parts[len(folder) :]): entry for entry in inside}
    own = {name: entry for name, entry in named.items() if is_own(unit, name)}
    try:
        refuse_too_much(unit, [entry.size for entry in own.values()])
    except UserError as error:
        raise Refused(str(error)) from None
    files = {name: _read(entry, entry.size) for name, entry in own.items()}
    for name in sorted(files):  # As in `Snake.py`, or `snake (1).py`.
        if (meant := _as_meant(name).lower()) in task_files(unit):
            files.setdefault(meant, files[name])
    return files


def _is_students_code(entry: Entry, course: Curriculum) -> bool:
    *folders, name = map(str.lower, entry.parts)
    if not is_python(name, course):
        return False
    if folders and course.in_folder(folders[-1]):
        return len(folders) == 1 or folders[-2] not in (*NOT_WORK, "manifests")
    return NOT_LESSONS.isdisjoint(folders)


def _is_extra(entry: Entry, is_package: bool) -> bool:
    if is_package and entry.name == "__init__.py":  # Python runs it without being asked to.
        return all(map(_is_docstring, statements(_read(entry))))
    return entry.name.lower().startswith(("test_", "conftest", "__"))


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _without_unused_extras(entries: list[Entry], is_package: bool) -> list[Entry]:
    """Leave out a folder's tests and the like, unless the rest of it imports them as helpers."""
    extras = {entry.name[:-3]: entry for entry in entries if _is_extra(entry, is_package)}
    kept = [entry for entry in entries if entry.name[:-3] not in extras]
    for entry in kept:  # It grows, since a helper may import another.
        data = _read(entry)
        if any(name.encode() in data for name in extras):  # Few files do, and parsing is slow.
            kept += [extras.pop(name) for name in sorted(relative_imports(data) & extras.keys())]
    return kept


def _in_stage_folder(
    unit: Unit, entries: list[Entry], course: Curriculum
) -> tuple[StageFiles, list[str]]:
    """A task file under another name stands in for one that is missing, or still a starter."""
    files = {}
    # On Windows and macOS, `Boxes.py` is `boxes.py`. If both are here, the exact name wins.
    for entry in sorted(entries, key=lambda entry: entry.name.islower()):
        is_tasks = entry.name.lower() in task_files(unit)
        files[entry.name.lower() if is_tasks else entry.name] = _read(entry)

    renamed: dict[str, list[str]] = defaultdict(list)
    for name in sorted(files.keys() - task_files(unit).keys(), reverse=True):  # (2) before (1).
        home = _home_of(name, files[name], course, unit)
        if home and home[0] == unit and written(unit, {home[1]: files[name]}):
            renamed[home[1]].append(name)
    remarks = []
    for file, names in renamed.items():
        imported = {f"{name}.py" for data in files.values() for name in relative_imports(data)}
        spare = [name for name in names if name not in imported and files[name] != files.get(file)]
        if spare and file not in written(unit, files):
            files[file] = files.pop(chosen := spare.pop(0))
            remarks.append(f"{unit.folder}/{chosen} was graded as {file}.")
        remarks += [f"{unit.folder}/{name}, another {file}, was not graded." for name in spare[:3]]
    for name in sorted(files):  # Helpers get renamed too.
        files.setdefault(_as_meant(name), files[name])
    return {name: data for name, data in files.items() if _is_module(name)}, remarks


def _loose(
    entries: list[Entry], course: Curriculum
) -> Iterator[tuple[Unit, StageFiles, dict[str, int]]]:
    """Yield each unit, its files, and the upload that each of them came in."""
    versions: dict[Home, list[tuple[tuple[int, bool], bytes]]] = defaultdict(list)
    helpers = {}
    for entry in sorted(entries, key=lambda entry: entry.upload):
        name, data = _as_meant(entry.name), _read(entry)
        if home := _home_of(name, data, course):
            versions[home].append(((entry.upload, name.lower() == home[1]), data))
        elif _is_module(name):
            helpers[name] = data

    stages: dict[Unit, StageFiles] = defaultdict(helpers.copy)
    uploads: dict[Unit, dict[str, int]] = defaultdict(dict)
    tied: dict[Unit, StageFiles] = defaultdict(dict)
    for (unit, name), found in versions.items():
        found = [one for one in found if found[1:] and written(unit, {name: one[1]})] or found
        best, data = max(found)
        stages[unit][name], uploads[unit][name] = data, best[0]
        if others := [other for rank, other in found if rank == best and other != data]:
            tied[unit][name] = others[0]
    for unit, files in stages.items():
        yield unit, files, uploads[unit]
        if tied[unit]:  # A second version, which matters only if there is nothing better.
            yield unit, files | tied[unit], uploads[unit]


def _home_of(name: str, data: bytes, course: Curriculum, near: Unit | None = None) -> Home | None:
    """Place a file by the tasks that it defines, since several stages have a `desktop.py`."""
    if name.startswith("__"):
        return None
    everywhere = _homes(course)
    defined = set(re.findall(r"(?m)^\s{0,8}def\s+(\w+)", decode(data)))
    homes = {everywhere[task] for task in defined & everywhere.keys()}
    if len(homes) != 1:
        meant = _as_meant(name).lower()
        homes = {h for h in homes or everywhere.values() if h[1] == meant and near in (None, h[0])}
    return homes.pop() if len(homes) == 1 else None


@cache
def _homes(course: Curriculum) -> dict[str, Home]:
    """An open unit's tasks are no functions, so they get names that no function can have."""
    homes = {"*" * u.is_open + task.name: (u, task.file) for u in course for task in u.tasks}
    return homes | {name: (u, u.tasks[0].file) for u in course if (name := u.manifest.known_by)}


def _is_module(name: str) -> bool:
    return name.endswith(".py") and name[:-3].isidentifier() and len(name) < 60


def _read(entry: Entry, most: int = MAX_FILE_BYTES) -> bytes:
    assert entry.open
    try:
        with entry.open() as file:
            return file.read(most + 1)  # Enough for the engine to say that it is too big.
    except UNREADABLE as error:
        unless_disk_is_full(error)
        raise Refused(
            f"{entry.path} cannot be read: it is damaged, or needs a password or permission."
        ) from None
