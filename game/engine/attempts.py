"""Keeps menus and devices working while tasks are missing. Rules use `if_written` instead."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from game.errors import NotWrittenYet

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Attempts:
    """Calls tasks, and remembers which had to be skipped."""

    def __init__(self) -> None:
        self.unwritten: list[str] = []

    def __call__(self, task: Callable[[*Arguments], Result], *args: *Arguments) -> Result | None:
        """Return what `task` does. If it is not written, note that and return None."""
        try:
            return task(*args)
        except NotWrittenYet as error:
            if error.task not in self.unwritten:
                self.unwritten.append(error.task)
            return None
