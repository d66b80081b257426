"""Turn a download from Canvas or Moodle, or a folder with everyone's work, into submissions."""

from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from course.curriculum import Curriculum, Key
from course.grading.intake import layouts
from course.grading.intake.archives import (
    UNREADABLE,
    guessed_name,
    in_zip,
    open_zip,
    unless_disk_is_full,
)
from course.grading.intake.entries import (
    ARCHIVE,
    Entry,
    Refused,
    in_folder,
    is_clutter,
    is_packed,
    single_file,
    without_ending,
)
from course.grading.intake.handed_in import Flag, Submission
from course.grading.intake.layouts import LAYOUTS, Layout
from course.grading.intake.placing import NOT_LESSONS, fill_in, is_python, is_task_file
from course.grading.intake.unpacking import Unpacker
from course.spelling import plain
from game.errors import UserError

Tree = dict[str, list[Entry]]
"""Entries by the first part of their paths."""


class Intake(NamedTuple):
    """Everyone who was found, and a sentence about each thing that is nobody's."""

    submissions: list[Submission]
    unplaced: list[str]
    layout: Layout
    garbled: str | None = None
    """A name in the zip that may need another `encoding`."""


def read_class(
    path: Path,
    course: Curriculum,
    graded: Collection[Key] | None = None,
    *,
    layout: Layout | None = None,
    known_ids: Collection[str] = (),
    leave_out: Collection[Path] = (),
    encoding: str | None = None,
) -> Intake:
    """Read a folder, an archive or one Python file.

    The `layout` is recognised unless it is given. `known_ids` are those of a Canvas gradebook, and
    `leave_out` may be inside `path`, and is nobody's work. `encoding` is for a zip's names.
    """
    garbled = None
    with ExitStack() as cleanup:
        if path.is_dir():
            name, entries = path.resolve().name, list(in_folder(path.resolve(), leave_out))
        elif is_python(path.name, course):
            name, entries = path.stem, [single_file(path)]
        else:
            name = without_ending(path.name)
            entries, garbled = _in_archive(path, encoding, cleanup)
        sorter = _Sorter(course, graded, layout, known_ids)
        intake = sorter.sort_out(sorter.students_level(name, entries))
    if layout in ("canvas", "moodle") and not any(one.system for one in intake.submissions):
        raise UserError(f"Nothing in {path} is named as in {LAYOUTS[intake.layout]}.")
    if not intake.submissions:
        raise UserError(
            f"{path} has no submissions. It should be a download from Canvas or Moodle, "
            "or hold a folder or zip for each student."
        )
    return intake._replace(garbled=garbled)


def _in_archive(
    path: Path, encoding: str | None, cleanup: ExitStack
) -> tuple[list[Entry], str | None]:
    try:
        if ARCHIVE.search(path.name) and path.suffix.lower() != ".zip":
            file = cleanup.enter_context(path.open("rb"))
            return list(Unpacker(cleanup).untar(path.name, file)), None
        archive = cleanup.enter_context(open_zip(path, encoding))
        return list(in_zip(archive)), guessed_name(archive)
    except Refused as reason:
        raise UserError(f"{reason} Unpack it, and grade the folder.") from None
    except UNREADABLE as error:
        unless_disk_is_full(error)
        raise UserError(
            f"{path} is not a folder, a Python file, or a zip or tar that can be read."
        ) from None


@dataclass
class _Sorter:
    course: Curriculum
    graded: Collection[Key] | None
    layout: Layout | None
    known_ids: Collection[str]

    def students_level(self, name: str, entries: list[Entry]) -> Tree:
        """Go down through the folders around the class, to where each name is one student's."""
        tree = _tree(entries)
        if self._is_download(tree):
            return tree
        holders = self._holders(tree)
        people = [top for top in holders if not self._is_part_of_work(top.lower())]
        if "lessons" in holders:  # A workspace may have the student's own scripts beside it.
            people = [top for top in people if any(map(self._may_hold_tasks, tree[top]))]
        if not people and (holders or any(is_python(top, self.course) for top in tree)):
            return {name: [entry._replace(parts=(name, *entry.parts)) for entry in entries]}
        if len(tree) == 1 and people and len(entries[0].parts) < 20:
            inner = self.students_level(people[0], _below(tree[people[0]]))
            parcels = [first for first, *_ in inner.values() if first.is_archive or first.parts[1:]]
            if self._is_download(inner) or len(parcels) > 1:
                return inner
        return tree

    def sort_out(self, tree: Tree) -> Intake:
        """Give each name in the tree to its student."""
        layout = self._layout_of(tree)
        uploads = layouts.uploads(layout, tree, self.known_ids)
        stems = Counter(map(without_ending, tree))
        students: dict[tuple[str, str], tuple[Submission, list[Entry]]] = {}
        unplaced = []
        for top, entries in tree.items():
            if upload := uploads.get(top):
                student = Submission(upload.name, layout, upload.id, upload.late)
                entries = _renamed(entries, upload)
            elif top in ("..", "/"):
                unplaced += [f"{entry.path} leaves the archive's folder." for entry in entries]
                continue
            elif any(e.parts[1:] or not (e.open or e.is_link) for e in entries):
                student, entries = Submission(top), _below(entries)
            elif entries[0].open and is_packed(top):
                name = without_ending(top)
                student = Submission(name if name and stems[name] == 1 else top)
            else:
                kind = "a link, which is not followed" if entries[0].is_link else "a loose file"
                unplaced.append(f"{top} is {kind}. Each student needs their own folder or zip.")
                continue
            known, files = students.setdefault((student.name, student.id), (student, []))
            known.late |= student.late
            if upload and upload.number:
                known.attachments[str(upload.number)] = upload.file
            files += entries

        names = Counter(plain(without_ending(name)) for name, _ in students)
        for student, entries in students.values():
            fill_in(student, entries, self.course, self.graded)
            if names[plain(without_ending(student.name))] > 1 and not student.id:
                text = "Another submission has nearly the same name. Each was graded on its own."
                student.flags.append(Flag("files", text))
        return Intake([student for student, _ in students.values()], unplaced, layout)

    def _layout_of(self, tree: Tree) -> Layout:
        return self.layout or layouts.recognise(tree, self._holders(tree))

    def _is_download(self, tree: Tree) -> bool:
        return bool(layouts.uploads(self._layout_of(tree), tree))

    def _holders(self, tree: Tree) -> set[str]:
        return {top for top, inside in tree.items() if any(map(self._holds_code, inside))}

    def _holds_code(self, entry: Entry) -> bool:
        return entry.is_archive or (len(entry.parts) > 1 and is_python(entry.name, self.course))

    def _is_part_of_work(self, name: str) -> bool:
        usual = name in ("lessons", "submission.zip", *NOT_LESSONS)
        return usual or bool(self.course.in_folder(name))

    def _may_hold_tasks(self, entry: Entry) -> bool:
        return entry.is_archive or is_task_file(entry.name, self.course)


def _tree(entries: list[Entry]) -> Tree:
    tree = defaultdict(list)
    for entry in entries:
        if entry.parts and not is_clutter(entry.parts[0]):
            tree[entry.parts[0]].append(entry)
    return dict(sorted(tree.items()))


def _below(entries: list[Entry]) -> list[Entry]:
    return [entry._replace(parts=entry.parts[1:]) for entry in entries if entry.parts[1:]]


def _renamed(entries: list[Entry], upload: layouts.Upload) -> list[Entry]:
    """Put back the name that the student gave a file."""
    start = (upload.file,) if upload.file else ()
    renamed = [e._replace(parts=start + e.parts[1:], upload=upload.number) for e in entries]
    return [entry for entry in renamed if entry.parts]
