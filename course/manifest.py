"""Each stage's list of tasks, with their points and hints."""

import tomllib
from functools import cache
from typing import NamedTuple

from course.resources import MANIFESTS
from course.stages import FOLDERS
from game.errors import UserError


class Task(NamedTuple):
    """One function that the student writes."""

    name: str
    file: str
    """The file's name inside the stage's folder."""
    points: int
    hints: tuple[str, ...]
    """A question, then the approach, then an outline in words."""
    changes: tuple[str, ...] = ()
    """What a call may change: fields such as `Tank.box`, and parameters that are collections."""

    @property
    def needs_desktop(self) -> bool:
        """Whether the task uses pygame, and so cannot run in the browser."""
        return self.file == "desktop.py"


class Manifest(NamedTuple):
    """A stage and its tasks, in the order in which they are set."""

    stage: int
    title: str
    tasks: tuple[Task, ...]
    imports: tuple[tuple[str, str], ...] = ()
    """A file, and an import that its starter has for answers unlike the reference."""

    @property
    def folder(self) -> str:
        """The name of the stage's folder."""
        return FOLDERS[self.stage]

    @property
    def points(self) -> int:
        """Full marks for the stage."""
        return sum(task.points for task in self.tasks)

    def task(self, name: str) -> Task:
        """Return the task of that name."""
        return {task.name: task for task in self.tasks}[name]


@cache
def load_manifest(stage: int) -> Manifest:
    """Return the manifest of a stage, from this installation and never from a student's folder."""
    if stage not in FOLDERS:
        raise UserError(f"This installation has no tasks for stage {stage}.")
    data = tomllib.loads((MANIFESTS / f"{FOLDERS[stage]}.toml").read_text(encoding="utf-8"))
    tasks = tuple(
        Task(
            task["name"],
            task["file"],
            task["points"],
            tuple(map(_one_line, task["hints"])),
            tuple(task.get("changes", ())),
        )
        for task in data["tasks"]
    )
    imports = [(file, line) for file, lines in data.get("imports", {}).items() for line in lines]
    return Manifest(stage, data["title"], tasks, tuple(imports))


def _one_line(text: str) -> str:
    return " ".join(text.split())
