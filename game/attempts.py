"""Calling a student's task that may not be written yet."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from game.errors import NotWrittenYet

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Attempts:
    """Calls tasks, and remembers which had to be skipped."""

    def __init__(self) -> None:
        self.unwritten: list[str] = []

    def __call__(
        self,
        task: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result | None:
        """Return what `task` does. If it is not written, note that and return None."""
        try:
            return task(*args, **kwargs)
        except NotWrittenYet as error:
            if error.task not in self.unwritten:
                self.unwritten.append(error.task)
            return None
