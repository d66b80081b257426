"""The units of a course, and how people name them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from course.curriculum.tasks import Manifest, Task, read_manifest, read_place
from game.errors import UserError

Key = int | str
"""What a unit is called in commands, JSON and stored results. A stage goes by its number."""


class Shelf(NamedTuple):
    """The folders that hold some units' files. In each, a unit's part is named after its folder."""

    manifests: Path
    references: Path
    checkers: Path
    lessons: Path
    notebooks: Path


@dataclass(frozen=True)
class Unit:
    """One folder of a student's work, and all that the course has for it."""

    key: Key
    folder: str
    """The folder's name, such as `stage04_collisions`."""
    shelf: Shelf = field(repr=False)
    builds_on: "Unit | None" = field(default=None, repr=False, compare=False)
    is_open: bool = False
    """Whether its tasks are behaviours, and the shape of the code is left to the student."""

    @cached_property
    def manifest(self) -> Manifest:
        """Read only when it is needed, so that a command starts quickly."""
        return read_manifest(self.shelf.manifests / f"{self.folder}.toml")

    @property
    def title(self) -> str:
        """Such as "Collisions"."""
        return self.manifest.title

    @property
    def label(self) -> str:
        """What a sentence calls it, such as "stage 4"."""
        if self.is_open:
            return f"{'workshop' if self.is_workshop else 'project'} {self.key}"
        return f"stage {self.key}" if isinstance(self.key, int) else self.key

    @property
    def is_workshop(self) -> bool:
        """Whether it is one feature, which the student's full game gains when it is finished."""
        return self.is_open and bool(re.fullmatch(r"w\d+", str(self.key)))

    @property
    def needs_pygame(self) -> bool:
        """Whether it can be checked only with the real pygame."""
        return any(task.needs_pygame for task in self.tasks)

    @property
    def tasks(self) -> tuple[Task, ...]:
        """In the order in which they are set."""
        return self.manifest.tasks

    @property
    def points(self) -> int:
        """Full marks."""
        return sum(task.points for task in self.tasks)

    def task(self, name: str) -> Task:
        """Return the task of that name."""
        return {task.name: task for task in self.tasks}[name]

    @property
    def earlier(self) -> list["Unit"]:
        """The units that this one may import, from the first on."""
        if self.is_open and self.manifest.plays_as == "program":
            return []
        return [*self.builds_on.earlier, self.builds_on] if self.builds_on else []

    @property
    def reference(self) -> Path:
        """The folder with the finished code."""
        return self.shelf.references / self.folder

    @property
    def starter(self) -> Path:
        """The folder with an open unit's starter. A stage's is made from its reference."""
        return self.shelf.manifests / self.folder

    @property
    def checkers(self) -> Path:
        """The folder with the checkers."""
        return self.shelf.checkers / self.folder

    @property
    def checker_files(self) -> list[Path]:
        """The files of checkers, in the order in which pytest takes them."""
        return sorted(filter(is_checker_file, self.checkers.rglob("*.py")))

    @property
    def with_hidden_checks(self) -> "Unit | None":
        """A teacher's pack may have more checkers, of which students learn only the outcome."""
        return None

    @property
    def constants(self) -> Mapping[str, object]:
        """In an exam, the values that differ for each student."""
        return {}

    @property
    def edition(self) -> str:
        """For a unit from outside the installation, a text that changes when a verdict might."""
        return ""

    @property
    def is_playable(self) -> bool:
        """Whether `tanks play` has anything to show of it."""
        return not self.is_open or bool(self.manifest.plays_as)

    @property
    def lesson(self) -> Path:
        """The lesson's text. Its pictures are in `img/` beside it."""
        return self.shelf.lessons / self.folder / "README.md"

    @cached_property
    def lesson_files(self) -> list[str]:
        """The names of the lesson and its pictures, which lie among the student's own files."""
        text = self.lesson.read_text(encoding="utf-8") if self.lesson.is_file() else ""
        return [self.lesson.name, *re.findall(r"\]\((img/[\w.-]+)\)", text)]

    @property
    def notebook(self) -> Path:
        """The notebook that goes with the lesson."""
        return self.shelf.notebooks / f"{self.folder}.ipynb"


@dataclass(frozen=True)
class Curriculum:
    """Units, in the order in which they are taken."""

    units: tuple[Unit, ...]

    def __iter__(self) -> Iterator[Unit]:
        return iter(self.units)

    def __getitem__(self, key: Key) -> Unit:
        for unit in self.units:
            if unit.key == key:
                return unit
        advice = " If it is a pack of yours, add --pack DIR." * isinstance(key, str)
        raise UserError(f"This installation has no tasks for stage {key}.{advice}")

    @property
    def stages(self) -> list[Unit]:
        """The numbered units. A command covers these unless it is told otherwise."""
        return [unit for unit in self.units if isinstance(unit.key, int)]

    def after(self, stage: Unit) -> list[Unit]:
        """Return the open units that a stage leads to, its workshop first."""
        return [unit for unit in self.units if unit.is_open and unit.builds_on == stage]

    def in_folder(self, name: str) -> Unit | None:
        """Return the unit whose folder has this name, if there is one."""
        return next((unit for unit in self.units if unit.folder == name), None)

    def parse(self, text: str) -> Unit:
        """Return the unit meant by `4`, `04`, `stage4`, `w4` or the path of the unit's folder."""
        name = Path(text.strip()).name.lower()
        for unit in self.units:
            if name == unit.folder or name.removeprefix("stage").lstrip("0") == str(unit.key):
                return unit
        names = ", ".join(unit.key for unit in self.units if isinstance(unit.key, str))
        raise UserError(
            f"There is no stage {text!r}. Give a number from 1 to {len(self.stages)}"
            + (f", or one of {names}." if names else ".")
        )

    def parse_list(self, text: str) -> list[Unit]:
        """Return the units meant by `4`, `4-6` or `1,3,5-7`, in order."""
        chosen: set[int] = set()
        for part in text.split(","):
            start, dash, end = part.partition("-")
            first = self.parse(start)
            last = self.parse(end) if dash else first
            span = range(self.units.index(first), self.units.index(last) + 1)
            if not span:
                raise UserError(f"The range {part!r} runs backwards. Write {last.key}-{first.key}.")
            chosen.update(span)
        return [self.units[place] for place in sorted(chosen)]


def is_checker_file(path: Path) -> bool:
    """Return whether a file is named as one that pytest collects."""
    return path.suffix == ".py" and (path.stem.startswith("test_") or path.stem.endswith("_test"))


def stages_on(shelf: Shelf) -> Iterator[Unit]:
    """Yield a stage for each manifest such as `stage04_collisions.toml`, on the one before it."""
    stage = None
    for number, path in enumerate(sorted(shelf.manifests.glob("stage*.toml")), start=1):
        stage = Unit(number, path.stem, shelf, builds_on=stage)
        yield stage


def open_units_on(shelf: Shelf, stages: Sequence[Unit]) -> list[Unit]:
    """Return a unit for each of the other manifests: the workshops, and then the projects."""
    places = {}
    for path in sorted(shelf.manifests.glob("*.toml")):
        if not path.name.startswith("stage"):
            key, after = read_place(path)
            places[Unit(key, path.stem, shelf, stages[after - 1], is_open=True)] = after
    return sorted(places, key=lambda unit: (not unit.is_workshop, places[unit]))
