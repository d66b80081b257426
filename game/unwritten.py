"""Keeps the game playable while some of its tasks are not written yet.

Such a task raises `NotWrittenYet`. Whatever can carry on without it catches that, and notes the
task's name for the window to show. Rules and painters note it in the world. Code that has no
world, such as a menu, makes its calls through `Attempts`.
"""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from game.errors import NotWrittenYet
from game.world import World

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
Thing = TypeVar("Thing")


def note_unwritten(world: World, error: NotWrittenYet) -> None:
    """Remember that a task was skipped, so that the window can name it."""
    if error.task not in world.unwritten:
        world.unwritten.append(error.task)


def if_written(act: Callable[[World, Thing], None]) -> Callable[[World, Thing], None]:
    """Return `act`, except that it does nothing for as long as it is not written."""

    def attempt(world: World, thing: Thing) -> None:
        try:
            act(world, thing)
        except NotWrittenYet as error:
            note_unwritten(world, error)

    return attempt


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
