"""Moving at one speed, and moving smoothly, whatever the frame rate."""

from math import floor

from game.errors import NotWrittenYet
from game.geometry import Box, Direction
from game.timing import MAX_CATCH_UP, TICK_SECONDS
from game.world import World


def move_blocks(world: World) -> None:
    """Move every block in `world.blocks` by one tick.

    A block goes `block.speed` pixels in `block.direction`, which is left or right. If that would
    take any of its `box` off `world.level.field`, it stays where it is for this tick, and its
    direction becomes the `opposite` one. Touching the edge is still on the field.

    A `Box` never changes, so give the block a new one: `box.moved(direction, distance)` makes it.
    """
    raise NotWrittenYet("move_blocks")


def ticks_due(banked: float, elapsed: float) -> tuple[int, float]:
    """Return how many ticks to run in this frame, and the seconds left over for the next.

    `banked` is what the last frame left over, and `elapsed` is the time since then. A tick is due
    for each full `TICK_SECONDS` in the two together, and their number is an `int`. If it is more
    than `MAX_CATCH_UP`, the game has stalled: run `MAX_CATCH_UP` and leave 0 over.

    >>> ticks, left_over = ticks_due(banked=0.02, elapsed=0.05)
    >>> ticks, round(left_over, 4)
    (2, 0.0033)
    """
    raise NotWrittenYet("ticks_due")


def interpolate(world: World) -> None:
    """Set where each mover in `world.movers_near(world.view)` is drawn in this frame.

    A mover's `shown` box is part of the way from its `previous` box to its `box`. `world.blend`
    says how far: 0 is at `previous`, 1 is at `box`, and 0.25 is a quarter of the way. Change
    nothing but `shown`.
    """
    raise NotWrittenYet("interpolate")
