"""Turn a download from Canvas or Moodle, or a folder with everyone's work, into submissions."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from course.grading.intake.archives import UNREADABLE, in_zip, open_zip
from course.grading.intake.entries import ARCHIVE, Entry, Refused, in_folder, is_clutter
from course.grading.intake.handed_in import Flag, Submission, plain
from course.grading.intake.placing import NOT_LESSONS, OTHER_ARCHIVES, fill_in, is_task_file
from course.grading.intake.unpacking import Unpacker
from course.stages import FOLDERS, NUMBERS
from game.errors import UserError

MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(file|onlinetext)_?(?P<file>.*)")
CANVAS = re.compile(
    r"(?P<name>.*?)(?P<late>_?(LATE|late(?<=_late)))?_?(?P<id>anon_[A-Za-z0-9]+|(?<=_)\d+)_"
    r"((?P<upload>\d+)_(?P<file>.+)|(?P<typed>(text|link)\.html))"
)
PARTS_OF_WORK = {"lessons", "submission.zip", *NUMBERS, *NOT_LESSONS}

Tree = dict[str, list[Entry]]
"""Entries by the first part of their paths."""


class Intake(NamedTuple):
    """Everyone who was found, and a sentence about each thing that is nobody's."""

    submissions: list[Submission]
    unplaced: list[str]


def read_class(
    path: Path, graded: Collection[int] = FOLDERS, leave_out: Path | None = None
) -> Intake:
    """Read a folder or an archive. `leave_out` is a folder inside it that holds no work."""
    with ExitStack() as cleanup:
        if path.is_dir():
            entries = list(in_folder(path.resolve(), leave_out))
        else:
            entries = _in_archive(path, cleanup)
        name = path.resolve().name if path.is_dir() else _without_ending(path.name)
        intake = _sort_out(_students_level(name, entries), graded)
    if not intake.submissions:
        raise UserError(
            f"{path} has no submissions. It should be a download from Canvas or Moodle, "
            "or hold a folder or zip for each student."
        )
    return intake


def _in_archive(path: Path, cleanup: ExitStack) -> list[Entry]:
    try:
        if ARCHIVE.search(path.name) and path.suffix.lower() != ".zip":
            file = cleanup.enter_context(path.open("rb"))
            return list(Unpacker(cleanup).untar(path.name, file))
        return list(in_zip(cleanup.enter_context(open_zip(path))))
    except Refused as reason:
        raise UserError(f"{reason} Unpack it, and grade the folder.") from None
    except UNREADABLE:
        raise UserError(f"{path} is not a folder, or a zip or tar that can be read.") from None


def _without_ending(name: str) -> str:
    return ARCHIVE.sub("", OTHER_ARCHIVES.sub("", name))


def _tree(entries: list[Entry]) -> Tree:
    tree = defaultdict(list)
    for entry in entries:
        if entry.parts and not is_clutter(entry.parts[0]):
            tree[entry.parts[0]].append(entry)
    return dict(sorted(tree.items()))


def _below(entries: list[Entry]) -> list[Entry]:
    return [entry._replace(parts=entry.parts[1:]) for entry in entries if entry.parts[1:]]


def _students_level(name: str, entries: list[Entry]) -> Tree:
    """Go down through the folders around the class, to where each name is one student's."""
    tree = _tree(entries)
    if _is_download(tree):
        return tree
    holders = [top for top, inside in tree.items() if _holds_code(inside)]
    people = [top for top in holders if top.lower() not in PARTS_OF_WORK]
    if "lessons" in holders:  # A workspace may have the student's own scripts beside it.
        people = [top for top in people if any(map(_may_hold_tasks, tree[top]))]
    if not people and (holders or any(top.endswith(".py") for top in tree)):
        return {name: [entry._replace(parts=(name, *entry.parts)) for entry in entries]}
    if len(tree) == 1 and people and len(entries[0].parts) < 20:
        inner = _students_level(people[0], _below(tree[people[0]]))
        parcels = [first for first, *_ in inner.values() if first.is_archive or first.parts[1:]]
        if _is_download(inner) or len(parcels) > 1:
            return inner
    return tree


def _may_hold_tasks(entry: Entry) -> bool:
    return entry.is_archive or is_task_file(entry.parts[-1])


def _holds_code(entries: list[Entry]) -> bool:
    return any(e.is_archive or (e.parts[1:] and e.parts[-1].endswith(".py")) for e in entries)


def _is_download(tree: Tree) -> bool:
    return any(map(MOODLE.fullmatch, tree)) or _is_canvas(tree)


def _is_canvas(tree: Tree) -> bool:
    """Go by the majority, because one name such as `ann_2026_11_final.zip` may fit by chance."""
    holders = [top for top, inside in tree.items() if _holds_code(inside)]
    fitting = [top for top in tree if CANVAS.fullmatch(top)]
    return len(fitting) > len(set(holders) - set(fitting))


def _sort_out(tree: Tree, graded: Collection[int]) -> Intake:
    canvas = _is_canvas(tree)
    stems = Counter(map(_without_ending, tree))
    students: dict[tuple[str, str], tuple[Submission, list[Entry]]] = {}
    unplaced = []
    for top, entries in tree.items():
        is_folder = any(e.parts[1:] or not (e.open or e.is_link) for e in entries)
        if found := MOODLE.fullmatch(top):
            student = Submission(found["name"], "moodle", found["id"])
            entries = _renamed(entries, found["file"])
        elif canvas and (found := CANVAS.fullmatch(top)):
            student = Submission(found["name"] or "anonymous", "canvas", found["id"])
            student.late = bool(found["late"])
            entries = _renamed(entries, found["file"] or found["typed"], int(found["upload"] or 0))
        elif top in ("..", "/"):
            unplaced += [f"{entry.path} leaves the archive's folder." for entry in entries]
            continue
        elif is_folder:
            student, entries = Submission(top), _below(entries)
        elif entries[0].is_archive or OTHER_ARCHIVES.search(top):
            name = _without_ending(top)
            student = Submission(name if name and stems[name] == 1 else top)
        else:
            kind = "a link, which is not followed" if entries[0].is_link else "a loose file"
            unplaced.append(f"{top} is {kind}. Each student needs a folder or zip of their own.")
            continue
        known, files = students.setdefault((student.name, student.id), (student, []))
        known.late |= student.late
        files += entries

    names = Counter(_bare(student) for student, _ in students.values())
    for student, entries in students.values():
        fill_in(student, entries, graded)
        if names[_bare(student)] > 1 and not student.id:
            text = "Another submission has nearly the same name. Each was graded on its own."
            student.flags.append(Flag("files", text))
    return Intake([student for student, _ in students.values()], unplaced)


def _bare(student: Submission) -> str:
    return plain(_without_ending(student.name))


def _renamed(entries: list[Entry], name: str, upload: int = 0) -> list[Entry]:
    """Put back the name that the student gave a file."""
    start = (name,) if name else ()
    renamed = [entry._replace(parts=start + entry.parts[1:], upload=upload) for entry in entries]
    return [entry for entry in renamed if entry.parts]
