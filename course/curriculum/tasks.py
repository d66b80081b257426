"""A unit's list of tasks, with their points and hints."""

import tomllib
from pathlib import Path
from typing import NamedTuple


class Task(NamedTuple):
    """One function that the student writes or, in an open unit, one behaviour."""

    name: str
    file: str
    """The file's name inside the unit's folder."""
    points: int
    hints: tuple[str, ...]
    """A question, then the approach, then an outline in words."""
    changes: tuple[str, ...] = ()
    """What a call may change: fields such as `Tank.box`, and parameters that are collections."""
    goal: str = ""
    """What a behaviour asks for. A function has its docstring instead."""
    needs: tuple[str, ...] = ()
    """The tasks that must pass before there is any sense in checking this one."""
    needs_pygame: bool = False
    """Whether nothing but the real pygame will do, which the wasm box lacks."""
    why: str = ""
    """Why the reference is written as it is. `tanks compare` shows it."""
    needs_files: bool = False
    """Whether it asks for a picture or a sound, which the browser's editor cannot hold."""
    needs_time: bool = False
    """Whether its checker is a long one, which calls `code.more_time` and is never run twice."""

    @property
    def needs_desktop(self) -> bool:
        """Whether the task cannot be done in the browser."""
        return self.needs_pygame or self.needs_files or self.file == "desktop.py"


class Manifest(NamedTuple):
    """A unit's title and its tasks, in the order in which they are set."""

    title: str
    tasks: tuple[Task, ...]
    imports: tuple[tuple[str, str], ...] = ()
    """A file, and an import that its starter has for answers unlike the reference."""
    driver: str = ""
    """The module of `course.runner.drivers` through which an open unit is checked."""
    plays_as: str = ""
    """How `tanks play` runs an open unit's first file, if at all: as a "mod" or a "program"."""
    uses_build: bool = False
    """Whether it gives the Build key a use before stage 12, so that a touch screen needs one."""
    known_by: str = ""
    """A function by which an open unit's file is known when it comes under another name."""
    secret_seed: bool = False
    """Whether grading must use cases that no student can have seen, even without `--seed`."""
    meets_ladder: bool = False
    """Whether it is a bot, which grading compares with the bots that come with the game."""


def read_manifest(path: Path) -> Manifest:
    """Return what a manifest file says."""
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    tasks = tuple(
        Task(
            task["name"],
            task.get("file") or data["file"],
            task["points"],
            tuple(map(_one_line, task["hints"])),
            tuple(task.get("changes", ())),
            _one_line(task.get("goal", "")),
            tuple(task.get("needs", ())),
            data.get("needs_pygame", False),
            _one_line(task.get("why", "")),
            task.get("needs_files", False),
            data.get("needs_time", False),
        )
        for task in data["tasks"]
    )
    imports = [(file, line) for file, lines in data.get("imports", {}).items() for line in lines]
    return Manifest(
        data["title"],
        tasks,
        tuple(imports),
        driver=data.get("driver", ""),
        plays_as=data.get("plays_as", ""),
        uses_build=data.get("uses_build", False),
        known_by=data.get("known_by", ""),
        secret_seed=data.get("secret_seed", False),
        meets_ladder=data.get("meets_ladder", False),
    )


def read_place(path: Path) -> tuple[str, int]:
    """Return an open unit's key, and the stage that it comes after, without reading its tasks."""
    head = tomllib.loads(path.read_text(encoding="utf-8").partition("[[tasks]]")[0])
    return head["key"], head["builds_on"]


def _one_line(text: str) -> str:
    return " ".join(text.split())
