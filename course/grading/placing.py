"""Find the stages among one student's files, however they were packed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache
from typing import NamedTuple

from course.checking.compiling import MAX_FILE_BYTES
from course.grading.entries import MEGABYTE, UNREADABLE, Entry, Refused, Unpacker
from course.grading.submission import Flag, StageFiles, Submission
from course.manifest import load_manifest, stages_with_tasks
from course.stages import NUMBERS
from course.starters import starter_files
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

_ADDED_TO_NAME = re.compile(r"(-\d+|-[0-9a-f-]{36}| ?\(\d+\))+$")


class Copy(NamedTuple):
    """One folder's version of a stage."""

    rank: tuple[bool, int, bool, int]
    """Prefers a real stage folder, then a newer upload, then `lessons`, then one not zipped."""
    place: str
    files: StageFiles


def fill_in(submission: Submission, entries: list[Entry]) -> None:
    """Give a submission its stages, or a flag that says why it has none."""
    try:
        with ExitStack() as cleanup:
            unpacker = Unpacker(cleanup)
            entries = list(unpacker.expand(entries))
            copies = _copies(entries)
        remarks = [f"{path} is damaged, or is not a zip." for path in unpacker.damaged[:3]]
        links = [entry.path for entry in entries if entry.is_link and _may_be_work(entry)]
        remarks += [f"{path} is a link, and was not followed." for path in links[:3]]
        if not copies:
            held = ", ".join(entry.path for entry in entries[:5] if entry.open) or "nothing"
            raise Refused(" ".join(remarks) or f"No stage's files were found. It holds {held}.")
        submission.stages = {n: _choose(n, copies[n], remarks) for n in sorted(copies)}
        submission.flags += [Flag("files", remark) for remark in remarks]
    except Refused as reason:
        submission.flags.append(Flag("not graded", str(reason)))


@cache
def task_files(stage: int) -> StageFiles:
    """Return the starter of each file that has tasks in it."""
    starters = starter_files(stage)
    return {task.file: starters[task.file].encode() for task in load_manifest(stage).tasks}


def _may_be_work(entry: Entry) -> bool:
    name = entry.parts[-1].lower()
    return name.endswith((".py", ".zip")) or name in NUMBERS or name == "lessons"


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
    for folder, inside in sorted(folders.items()):
        parent, name = ("", "", *map(str.lower, folder))[-2:]
        found = _in_stage_folder(NUMBERS[name], inside) if name in NUMBERS else _loose(inside)
        upload = max(entry.upload for entry in inside)
        rank = (name in NUMBERS, upload, parent == "lessons", -inside[0].nesting)
        for stage, files in found:
            copies[stage].append(Copy(rank, "/".join(folder) or "the loose files", files))
    return copies


def _is_students_code(entry: Entry) -> bool:
    *folders, name = map(str.lower, entry.parts)
    if not name.endswith(".py") or name.startswith(("test_", "conftest", "__")):
        return False
    if folders and folders[-1] in NUMBERS:
        return len(folders) == 1 or folders[-2] not in NOT_WORK
    return NOT_LESSONS.isdisjoint(folders)


def _in_stage_folder(stage: int, entries: list[Entry]) -> Iterator[tuple[int, StageFiles]]:
    if stage in stages_with_tasks():
        files = {}
        # On Windows and macOS, `Boxes.py` is `boxes.py`. If both are here, the exact name wins.
        for entry in sorted(entries, key=lambda entry: entry.parts[-1].islower()):
            name = entry.parts[-1]
            name = name.lower() if name.lower() in task_files(stage) else name
            data = _read(entry)
            if _can_be_imported(name):
                files[name] = data
        yield stage, files


def _loose(entries: list[Entry]) -> Iterator[tuple[int, StageFiles]]:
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
            homes = namesakes if len(namesakes) == 1 else homes and set()
        for home in homes:
            versions[home].append(((entry.upload, name.lower() == home[1]), data))
        if not homes and _can_be_imported(name):
            helpers[name] = data

    stages: dict[int, StageFiles] = defaultdict(helpers.copy)
    for (stage, name), found in versions.items():
        best, data = max(found)
        if any(rank == best and other != data for rank, other in found):
            raise Refused(f"It has several different versions of {name}. Keep one of them.")
        stages[stage][name] = data
    yield from stages.items()


@cache
def _homes() -> dict[str, tuple[int, str]]:
    return {
        task.name.rpartition(".")[2]: (stage, task.file)
        for stage in stages_with_tasks()
        for task in load_manifest(stage).tasks
    }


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


def _choose(stage: int, copies: list[Copy], remarks: list[str]) -> StageFiles:
    """Return the copy that is clearly the student's work. Copies are never mixed."""
    if len(copies) == 1:
        return copies[0].files
    starters = task_files(stage)

    def written(copy: Copy) -> StageFiles:
        texts = {name: copy.files.get(name, b"").replace(b"\r\n", b"\n") for name in starters}
        return {name: text for name, text in texts.items() if text not in (b"", starters[name])}

    best, *others = sorted(copies, key=lambda c: (bool(written(c)), c.rank), reverse=True)
    rivals = [copy for copy in others if written(copy) and written(copy) != written(best)]
    if rivals and rivals[0].rank == best.rank:
        raise Refused(
            f"It has different versions of stage {stage}, in {best.place} and {rivals[0].place}. "
            "Keep one or, if they are two students', give each a folder of their own."
        )
    if rivals:
        remarks.append(f"Stage {stage} was graded from {best.place}, not from {rivals[0].place}.")
    return best.files
