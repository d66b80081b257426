"""Find the stages among one student's files, however they were packed."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from functools import cache

from course.curriculum.installed import COURSE
from course.grading.intake.archives import UNREADABLE
from course.grading.intake.choosing import Copy, Rank, choose, task_files
from course.grading.intake.entries import ARCHIVE, Entry, Refused
from course.grading.intake.handed_in import Flag, StageFiles, Submission
from course.grading.intake.syntax import relative_imports
from course.grading.intake.unpacking import MEGABYTE, Unpacker
from course.runner.compiling import MAX_FILE_BYTES
from course.stages import ALL_STAGES, FOLDERS, NUMBERS
from course.workspace import NOT_WORK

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

OTHER_ARCHIVES = re.compile(r"(?i)\.(rar|7z|tar\.(?!gz$)\w+)$")
_ADDED_TO_NAME = re.compile(r"(-\d+|-[0-9a-f-]{36}| ?\(\d+\))+$")

Placed = tuple[int, StageFiles, dict[str, int]]
"""A stage, its files, and the upload that each loose file came in."""


def fill_in(
    submission: Submission, entries: list[Entry], graded: Collection[int] = FOLDERS
) -> None:
    """Give a submission its stages, or a flag that says why it has none."""
    try:
        with ExitStack() as cleanup:
            unpacker = Unpacker(cleanup)
            entries = list(unpacker.expand(entries))
            copies = _copies(entries)
        remarks = _not_opened(entries, unpacker.damaged)
        if not copies:
            raise Refused(" ".join(remarks) or _no_stages(entries))
        choices = {stage: choose(stage, copies[stage]) for stage in sorted(copies)}
        for stage, choice in choices.items():
            if choice.is_tie and stage in graded:
                advice = "Keep one or, if they are two students', give each a folder of their own."
                raise Refused(f"{choice.remark} {advice}")
            if choice.remark and (choice.is_tie or stage in graded):
                remarks.append(choice.remark)
        submission.stages = {stage: choice.files for stage, choice in choices.items()}
        submission.flags += [Flag("files", remark) for remark in remarks]
    except Refused as reason:
        submission.flags.append(Flag("not graded", str(reason)))


def is_task_file(name: str) -> bool:
    """Return whether some stage has tasks in a file of this name."""
    return any(name.lower() == file for _, file in _homes().values())


def _not_opened(entries: list[Entry], damaged: list[str]) -> list[str]:
    links = [entry.path for entry in entries if entry.is_link and _may_be_work(entry)]
    packed = [entry.path for entry in entries if OTHER_ARCHIVES.search(entry.path)]
    return [
        *(f"{path} is damaged, or is not a zip or a tar." for path in damaged[:3]),
        *(f"{path} is a link, and was not followed." for path in links[:3]),
        *(f"{path} was not opened: only .zip, .tar and .tar.gz are." for path in packed[:3]),
    ]


def _no_stages(entries: list[Entry]) -> str:
    held = [entry.path for entry in entries if entry.open]
    if ignored := next((e for e in entries if e.parts[1:] and e.parts[-2] in NUMBERS), None):
        return f"No stage's files were found but those like {ignored.path}, which do not count."
    more = f" and {len(held) - 3} more" * (len(held) > 3)
    return f"No stage's files were found. It holds {', '.join(held[:3]) or 'nothing'}{more}."


def _may_be_work(entry: Entry) -> bool:
    name = entry.parts[-1].lower()
    return name.endswith(".py") or name in (*NUMBERS, "lessons") or bool(ARCHIVE.search(name))


def _copies(entries: list[Entry]) -> dict[int, list[Copy]]:
    folders: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.open and _is_students_code(entry):
            folders[entry.parts[:-1]].append(entry)
    sizes = [min(entry.size, MAX_FILE_BYTES) for files in folders.values() for entry in files]
    if sum(sizes) > MAX_CODE_MB * MEGABYTE or len(sizes) > MAX_CODE_FILES:
        raise Refused(
            f"It has too much Python: the limits are {MAX_CODE_MB} MB and {MAX_CODE_FILES:,} files."
        )

    copies = defaultdict(list)
    for folder, python_files in sorted(folders.items()):
        if not (inside := _without_unused_extras(python_files)):
            continue
        parent, name = ("", "", *map(str.lower, folder))[-2:]
        found = _in_stage_folder(NUMBERS[name], inside) if name in NUMBERS else _loose(inside)
        upload = max(entry.upload for entry in inside)
        rank = Rank(name in NUMBERS, upload, parent == "lessons", -inside[0].nesting)
        for stage, files, uploads in found:
            copies[stage].append(Copy(rank, "/".join(folder) or "the loose files", files, uploads))
    return copies


def _is_students_code(entry: Entry) -> bool:
    *folders, name = map(str.lower, entry.parts)
    if not name.endswith(".py"):
        return False
    if folders and folders[-1] in NUMBERS:
        return len(folders) == 1 or folders[-2] not in NOT_WORK
    return NOT_LESSONS.isdisjoint(folders)


def _is_extra(entry: Entry) -> bool:
    return entry.parts[-1].lower().startswith(("test_", "conftest", "__"))


def _without_unused_extras(entries: list[Entry]) -> list[Entry]:
    """Leave out a folder's tests and the like, unless the rest of it imports them as helpers."""
    kept = [entry for entry in entries if not _is_extra(entry)]
    extras = {entry.parts[-1][:-3]: entry for entry in entries if _is_extra(entry)}
    for entry in kept:  # It grows, since a helper may import another.
        data = _read(entry)
        if any(name.encode() in data for name in extras):  # Few files do, and parsing is slow.
            kept += [extras.pop(name) for name in sorted(relative_imports(data) & extras.keys())]
    return kept


def _in_stage_folder(stage: int, entries: list[Entry]) -> Iterator[Placed]:
    files = {}
    # On Windows and macOS, `Boxes.py` is `boxes.py`. If both are here, the exact name wins.
    for entry in sorted(entries, key=lambda entry: entry.parts[-1].islower()):
        name = entry.parts[-1]
        name = name.lower() if name.lower() in task_files(stage) else name
        data = _read(entry)
        if _can_be_imported(name):
            files[name] = data
    yield stage, files, {}


def _loose(entries: list[Entry]) -> Iterator[Placed]:
    """Place files by the tasks that they define, since several stages have a `desktop.py`."""
    versions: dict[tuple[int, str], list[tuple[tuple[int, bool], bytes]]] = defaultdict(list)
    helpers = {}
    for entry in sorted(entries, key=lambda entry: entry.upload):
        data = _read(entry)
        name = _ADDED_TO_NAME.sub("", entry.parts[-1][:-3]) + ".py"
        defined = {found.decode() for found in re.findall(rb"(?m)^\s{0,8}def\s+(\w+)", data)}
        homes = {home for task, home in _homes().items() if task in defined}
        if len(homes) != 1:
            namesakes = {home for home in homes or _homes().values() if home[1] == name.lower()}
            homes = namesakes if len(namesakes) == 1 else set()
        for home in homes:
            versions[home].append(((entry.upload, name.lower() == home[1]), data))
        if not homes and _can_be_imported(name):
            helpers[name] = data

    stages: dict[int, StageFiles] = defaultdict(helpers.copy)
    uploads: dict[int, dict[str, int]] = defaultdict(dict)
    tied: dict[int, StageFiles] = defaultdict(dict)
    for (stage, name), found in versions.items():
        best, data = max(found)
        stages[stage][name], uploads[stage][name] = data, best[0]
        if others := [other for rank, other in found if rank == best and other != data]:
            tied[stage][name] = others[0]
    for stage, files in stages.items():
        yield stage, files, uploads[stage]
        if tied[stage]:  # A second version, which matters only if there is nothing better.
            yield stage, files | tied[stage], uploads[stage]


@cache
def _homes() -> dict[str, tuple[int, str]]:
    return {task.name: (stage, task.file) for stage in ALL_STAGES for task in COURSE[stage].tasks}


def _can_be_imported(name: str) -> bool:
    return name.endswith(".py") and name[:-3].isidentifier() and len(name) < 60


def _read(entry: Entry) -> bytes:
    assert entry.open
    try:
        with entry.open() as file:
            return file.read(MAX_FILE_BYTES + 1)  # Enough for the engine to say that it is too big.
    except UNREADABLE:
        raise Refused(
            f"{entry.path} cannot be read: it is damaged, or needs a password or permission."
        ) from None
