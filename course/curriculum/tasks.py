"""A unit's list of tasks, with their points and hints."""

import tomllib
from pathlib import Path
from typing import NamedTuple


class Task(NamedTuple):
    """One function that the student writes."""

    name: str
    file: str
    """The file's name inside the unit's folder."""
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
    """A unit's title and its tasks, in the order in which they are set."""

    title: str
    tasks: tuple[Task, ...]
    imports: tuple[tuple[str, str], ...] = ()
    """A file, and an import that its starter has for answers unlike the reference."""


def read_manifest(path: Path) -> Manifest:
    """Return what a manifest file says."""
    data = tomllib.loads(path.read_text(encoding="utf-8"))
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
    return Manifest(data["title"], tasks, tuple(imports))


def _one_line(text: str) -> str:
    return " ".join(text.split())
