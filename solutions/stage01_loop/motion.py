"""Moving at one speed, and moving smoothly, whatever the frame rate."""

from game.timing import MAX_CATCH_UP, TICK_SECONDS
from game.world import World


def move_blocks(world: World) -> None:
    """Move every block in `world.blocks` by one tick.

    A block goes `block.speed` pixels in `block.direction`, which is left or right. If that would
    take any of its `box` off `world.level.field`, it stays where it is for this tick, and its
    direction becomes the `opposite` one. Touching the edge is still on the field.

    A `Box` never changes, so give the block a new one: `box.moved(direction, distance)` makes it.
    """
    field = world.level.field
    for block in world.blocks:
        ahead = block.box.moved(block.direction, block.speed)
        if ahead.x < field.x or ahead.right > field.right:
            block.direction = block.direction.opposite
        else:
            block.box = ahead


def ticks_due(banked: float, elapsed: float) -> tuple[int, float]:
    """Return how many ticks to run in this frame, and the seconds left over for the next.

    `banked` is what the last frame left over, and `elapsed` is the time since then. A tick is due
    for each full `TICK_SECONDS` in the two together, and their number is an `int`. If it is more
    than `MAX_CATCH_UP`, the game has stalled: run `MAX_CATCH_UP` and leave 0 over.

    >>> ticks, left_over = ticks_due(banked=0.02, elapsed=0.05)
    >>> ticks, round(left_over, 4)
    (2, 0.0033)
    """
    ticks, left_over = divmod(banked + elapsed, TICK_SECONDS)
    if ticks > MAX_CATCH_UP:
        # Catching up in full would make this frame late too, and the next one later still.
        return MAX_CATCH_UP, 0.0
    return int(ticks), left_over


def interpolate(world: World) -> None:
    """Set where each mover in `world.movers_near(world.view)` is drawn in this frame.

    A mover's `shown` box is part of the way from its `previous` box to its `box`. `world.blend`
    says how far: 0 is at `previous`, 1 is at `box`, and 0.25 is a quarter of the way. Change
    nothing but `shown`.
    """
    for mover in world.movers_near(world.view):
        start, end = mover.previous, mover.box
        dx = (end.x - start.x) * world.blend
        dy = (end.y - start.y) * world.blend
        mover.shown = start.shifted(dx, dy)
