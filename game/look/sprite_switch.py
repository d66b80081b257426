"""Chooses between a painter's two versions: with sprites, and with plain shapes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.canvas import Canvas
from game.errors import NotWrittenYet
from game.steps import named_after, note_unwritten
from game.world import World

AnyPainter = Callable[..., None]
"""Its first two arguments are a canvas and a world."""


@dataclass
class Unfinished:
    """The painters of sprites that ran into an unwritten task, and are not tried again."""

    painters: set[AnyPainter] = field(default_factory=set)


def draw_nothing(*_: object) -> None:
    """Stand in for the version that a painter does not have."""


def sprites_or(sprites: AnyPainter, shapes: AnyPainter) -> AnyPainter:
    """Return `sprites`, except that `shapes` paints if they are asked for, or a task is missing."""

    def paint(canvas: Canvas, world: World, *where: object) -> None:
        if not (world.shapes or (world.unwritten and sprites in world.state(Unfinished).painters)):
            try:
                return sprites(canvas, world, *where)
            except NotWrittenYet as error:
                note_unwritten(world, error)
                world.state(Unfinished).painters.add(sprites)
        return shapes(canvas, world, *where)

    return named_after(sprites if shapes is draw_nothing else shapes, paint)
