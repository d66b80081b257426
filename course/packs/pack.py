"""A pack's folder as a `Unit`, and a curriculum with such units in it."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from course.curriculum import Curriculum, Unit
from course.curriculum.installed import files_under
from course.curriculum.own_files import read_files
from course.curriculum.tasks import Manifest
from course.curriculum.units import Shelf
from course.packs import contents, papers
from course.packs.description import STUDENTS, TEACHERS, Description, Value, read_description
from game.errors import UserError

MAX_FILES = 500
MAX_MEGABYTES = 20


@dataclass(frozen=True, kw_only=True)
class Pack(Unit):
    """The teacher's folder, or a student's copy of it, whose `reference` is only the starter.

    All the papers of one exam are equal: they share their tasks and their checkers.
    """

    home: Path
    digest: str
    description: Description = field(repr=False, compare=False)
    values: Mapping[str, Value] = field(repr=False, compare=False)
    has_hidden: bool = False
    runs_hidden: bool = False

    @cached_property
    def manifest(self) -> Manifest:
        return Manifest(self.description.title, self.description.tasks)

    @property
    def label(self) -> str:
        return f"pack {self.key}"

    @property
    def reference(self) -> Path:
        return self.shelf.references

    @property
    def checkers(self) -> Path:
        return self.shelf.checkers

    @property
    def checker_files(self) -> list[Path]:
        inside = [path.relative_to(self.checkers) for path in super().checker_files]
        return [self.checkers / p for p in inside if self.runs_hidden or not contents.is_hidden(p)]

    @property
    def lesson(self) -> Path:
        return self.home / contents.LESSON

    @property
    def is_playable(self) -> bool:
        return False

    @property
    def edition(self) -> str:
        return f"{self.digest} {sorted(self.values.items())}"

    @property
    def constants(self) -> Mapping[str, Value]:
        return self.values

    @property
    def with_hidden_checks(self) -> "Pack | None":
        return replace(self, runs_hidden=True) if self.has_hidden and not self.runs_hidden else None

    @property
    def is_exam(self) -> bool:
        """Whether it has constants that differ for each student."""
        return bool(self.description.choices)

    def paper_of(self, student: str) -> "Pack":
        """Return the pack with one student's constants."""
        return replace(self, values=papers.draw(self.folder, self.description.choices, student))

    def as_written_in(self, work: Path) -> "Pack":
        """Return the paper that a folder's files say they are, where nobody knows better."""
        _, student = papers.heading_in(read_files(self, work / self.folder).values())
        return self.paper_of(student) if student else self


def read_pack(home: Path, course: Curriculum) -> Pack:
    """Return the pack in a teacher's folder, ready to be added to `course`."""
    if home.suffix.lower() == ".zip" or (home / STUDENTS).is_file():
        raise UserError(
            f"{home} is the students' copy, which has no solution and no hidden checks. "
            f"Give the folder with {TEACHERS} in it."
        )
    if not home.is_dir():
        raise UserError(f"There is no folder {home}. `tanks pack new NAME` starts a pack.")
    if not (home / TEACHERS).is_file():
        near = next(home.glob("[Pp]ack.*"), None)
        advice = f"Rename {near.name}." if near else "`tanks pack new NAME` starts a pack."
        raise UserError(f"{home} has no {TEACHERS}. {advice}")
    pack = _read(home / TEACHERS, home / contents.SOLUTION, course)
    contents.require_sound_checks(home, pack.tasks)
    contents.require_no_own_classes(home)
    require_own_names(pack, course)
    return pack


def read_students_copy(home: Path, course: Curriculum) -> Pack:
    """Return the pack in a folder that `adding` has unpacked."""
    return _read(home / STUDENTS, home / contents.STARTER, course)


def with_packs(course: Curriculum, homes: Iterable[Path]) -> Curriculum:
    """Return the course, and after it the teacher's packs in these folders."""
    for home in homes:
        if not any(pack.home == home.resolve() for pack in packs_in(course)):
            course = Curriculum((*course, read_pack(home, course)))
    return course


def packs_in(units: Iterable[Unit]) -> list[Pack]:
    """Return those that are packs."""
    return [unit for unit in units if isinstance(unit, Pack)]


def require_own_names(pack: Pack, course: Curriculum) -> None:
    """Hints, marks and loose files all find a task by its name alone."""
    for unit in course:
        if pack.folder in (unit.key, unit.folder):
            raise UserError(f"The name {pack.folder} is taken, by {unit.title!r}. Choose another.")
        if shared := {task.name for task in unit.tasks} & {task.name for task in pack.tasks}:
            raise UserError(
                f"Both {pack.label} and {unit.label} have a task called {min(shared)}. "
                "The pack needs another name for it."
            )


def files_of(home: Path) -> dict[str, bytes]:
    """Return all the files that belong to a pack, by their paths in it."""
    folders = (contents.SOLUTION, contents.STARTER, contents.CHECKS, contents.PICTURES)
    paths = [home / name for name in (TEACHERS, STUDENTS, contents.LESSON)]
    paths += [home / name / path for name in folders for path in files_under(home / name)]
    paths = [path for path in paths if path.is_file()]
    require_within_limits(str(home), [path.stat().st_size for path in paths])
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in paths}


def require_within_limits(name: str, sizes: list[int]) -> None:
    """Refuse a pack whose files have these sizes, if that is too much."""
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_MEGABYTES * 2**20:
        raise UserError(
            f"{name} is too large: a pack may have {MAX_FILES} files and {MAX_MEGABYTES} MB."
        )


def _read(path: Path, code: Path, course: Curriculum) -> Pack:
    description, home = read_description(path), path.parent.resolve()
    if not 0 <= description.after <= len(course.stages):
        raise UserError(f"{path}: `after` needs a stage from 1 to {len(course.stages)}, or 0.")
    digest = hashlib.sha256(repr(files_of(home)).encode()).hexdigest()
    trees = contents.trees_in(code)
    tasks = [contents.with_file(task, trees, code) for task in description.tasks]
    contents.require_no_secrets(trees, tasks, description.choices)
    if path.name == STUDENTS:
        values = papers.draw(description.name, description.choices, description.student)
    else:
        values = {name: contents.own_value(name, trees, code) for name in description.choices}
    checks = home / contents.CHECKS
    return Pack(
        description.name,
        description.name,
        Shelf(home, home / code.name, checks, home, home),
        builds_on=course[description.after] if description.after else None,
        home=home,
        digest=digest,
        description=description._replace(tasks=tuple(tasks)),
        values=values,
        has_hidden=any(map(contents.is_hidden, files_under(checks))),
    )
