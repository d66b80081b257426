"""Keeps stages 11 and 12 playable while their tasks are not written yet."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.canvas import Canvas
from game.errors import NotWrittenYet
from game.steps import Painter, note_unwritten
from game.world import World

Thing = TypeVar("Thing")


def if_written(act: Callable[[World, Thing], None]) -> Callable[[World, Thing], None]:
    """Return `act`, except that it does nothing for as long as it is not written."""

    def attempt(world: World, thing: Thing) -> None:
        try:
            act(world, thing)
        except NotWrittenYet as error:
            note_unwritten(world, error)

    return attempt


def or_else(wanted: Sequence[Painter], plain: Sequence[Painter] = ()) -> Painter:
    """Return a painter that runs `wanted`, or `plain` if that needs a task not written yet."""

    def paint(canvas: Canvas, world: World) -> None:
        if paint not in world.show.given_up:
            try:
                for painter in wanted:
                    painter(canvas, world)
                return
            except NotWrittenYet as error:
                note_unwritten(world, error)
                world.show.given_up.add(paint)
        for painter in plain:
            painter(canvas, world)

    return paint
