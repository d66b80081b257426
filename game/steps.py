"""The shapes of the functions that a stage's wiring lists, and small ways to combine them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.canvas import Canvas
from game.effects import Effect
from game.entities import Bullet, Tank
from game.errors import NotWrittenYet
from game.geometry import Box, Direction
from game.unwritten import if_written, note_unwritten
from game.world import World

Step = Callable[[World], None]
"""One part of a tick."""

Painter = Callable[[Canvas, World], None]
"""One part of a frame."""

TilePainter = Callable[[Canvas, World, int, int], None]
"""Draws the cell at a column and row."""

Fits = Callable[[World, Tank, Box], bool]
"""Says whether a tank may stand at a box."""

Turn = Callable[[World, Tank, Direction], None]
"""Turns a tank to face another way."""

HitHandler = Callable[[World, Bullet], None]
"""Deals with one sort of thing that a bullet may be touching."""

Brain = Callable[[World, Tank], None]
"""Decides an enemy's action."""


class Layers(NamedTuple):
    """The painters of a frame, from the back to the front."""

    background: Sequence[Painter]
    actors: Sequence[Painter]
    interface: Sequence[Painter]


def run_steps(world: World, steps: Sequence[Step]) -> None:
    """Run steps in order. One that is not written yet is skipped."""
    for step in steps:
        try:
            step(world)
        except NotWrittenYet as error:
            note_unwritten(world, error)


def all_of(*tests: Fits) -> Fits:
    """Return a test that passes when all of `tests` do. One not written yet is left out."""

    def fits(world: World, tank: Tank, box: Box) -> bool:
        for test in tests:
            try:
                if not test(world, tank, box):
                    return False
            except NotWrittenYet as error:
                note_unwritten(world, error)
        return True

    return fits


def hit_handlers(*handlers: HitHandler) -> list[HitHandler]:
    """Return `handlers` as a list. One that is not written yet does nothing."""
    return [if_written(handler) for handler in handlers]


def tile_painters(*painters: TilePainter) -> list[TilePainter]:
    """Return `painters` as a list. One that is not written yet draws nothing."""

    def forgiving(paint: TilePainter) -> TilePainter:
        def attempt(canvas: Canvas, world: World, col: int, row: int) -> None:
            try:
                paint(canvas, world, col, row)
            except NotWrittenYet as error:
                note_unwritten(world, error)

        return attempt

    return [forgiving(paint) for paint in painters]


def every(ticks: int, step: Step) -> Step:
    """Return a step that runs `step` in the first tick, and then once in so many."""

    def now_and_then(world: World) -> None:
        if (world.tick - 1) % ticks == 0:
            step(world)

    return now_and_then


def each_enemy(brain: Brain) -> Step:
    """Return a step that lets `brain` decide for every enemy."""

    def step(world: World) -> None:
        for tank in world.tanks:
            if tank.player is None:
                brain(world, tank)

    return step


def each_tank(draw: Callable[[Canvas, Tank], None]) -> Painter:
    """Return a painter that calls `draw` for the tanks in and around the view."""

    def paint(canvas: Canvas, world: World) -> None:
        for tank in world.tanks_near(world.view):
            draw(canvas, tank)

    return paint


def each_effect(draw: Callable[[Canvas, Effect], None]) -> Painter:
    """Return a painter that calls `draw` for every effect."""

    def paint(canvas: Canvas, world: World) -> None:
        for effect in world.effects:
            draw(canvas, effect)

    return paint
