"""The shapes of the functions that a stage's wiring lists, and small ways to combine them."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from game.canvas import Canvas
from game.effects import Effect
from game.entities import Bullet, Player, Tank
from game.errors import NotWrittenYet
from game.geometry import Box, Direction
from game.world import World

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])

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

Hurt = Callable[[World, Tank, int, Tank | None], None]
"""Stage 8's `hurt`."""

Overlaps = Callable[[Box, Box], bool]
"""Stage 4's `overlaps`."""

AddPoints = Callable[[World, Player, int], None]
"""Stage 9's `add_points`."""


class Layers(NamedTuple):
    """The painters of a frame, from the back to the front."""

    background: Sequence[Painter]
    actors: Sequence[Painter]
    interface: Sequence[Painter]


def function_in(part: Callable[..., Any]) -> Callable[..., Any]:
    """Return the function that a part of a cartridge is named after: itself, or its `partial`'s."""
    return function_in(part.func) if isinstance(part, partial) else part


def named_after(original: Callable[..., Any], wrapper: Function) -> Function:
    """Return `wrapper`, which a cartridge will now know by the name of `original`."""
    wraps(function_in(original), updated=())(wrapper)
    return wrapper


def _nothing(*_: object) -> Any:
    return None


def note_unwritten(world: World, error: NotWrittenYet) -> None:
    """Note a task that had to be skipped, for the window to show."""
    if error.task not in world.unwritten:
        world.unwritten.append(error.task)


def if_written(
    task: Callable[[*Arguments], Result], otherwise: Callable[[*Arguments], Result] = _nothing
) -> Callable[[*Arguments], Result]:
    """Return `task`, except that `otherwise` stands in for it for as long as it is not written.

    One of its arguments is a world, in whose `unwritten` it is noted for the window to show.
    """

    def attempt(*args: *Arguments) -> Result:
        try:
            return task(*args)
        except NotWrittenYet as error:
            note_unwritten(next(arg for arg in args if isinstance(arg, World)), error)
        return otherwise(*args)

    return named_after(task, attempt)


def every(ticks: int, step: Step) -> Step:
    """Return a step that runs `step` in the first tick, and then once in so many."""

    def now_and_then(world: World) -> None:
        if (world.tick - 1) % ticks == 0:
            step(world)

    return named_after(step, now_and_then)


def each_enemy(brain: Brain) -> Step:
    """Return a step that lets `brain` decide for every enemy."""

    def step(world: World) -> None:
        for tank in world.tanks:
            if tank.player is None:
                brain(world, tank)

    return named_after(brain, step)


def each_tank(draw: Callable[[Canvas, Tank], None]) -> Painter:
    """Return a painter that calls `draw` for the tanks in and around the view."""

    def paint(canvas: Canvas, world: World) -> None:
        for tank in world.tanks_near(world.view):
            draw(canvas, tank)

    return named_after(draw, paint)


def each_effect(draw: Callable[[Canvas, Effect], None]) -> Painter:
    """Return a painter that calls `draw` for every effect."""

    def paint(canvas: Canvas, world: World) -> None:
        for effect in world.effects:
            draw(canvas, effect)

    return named_after(draw, paint)
