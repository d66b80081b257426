"""The wanderer: an enemy with two timers and a pair of dice.

All chance comes from `world.rng`, never from the `random` module, so that a game can be replayed.
"""

from game.actions import Action
from game.entities import Tank
from game.errors import NotWrittenYet
from game.geometry import DIRECTIONS, Direction
from game.steps import Fits
from game.world import World

from ..stage03_input.driving import SMALLEST_MOVE

TURN_TICKS = (40, 79)
FIRE_TICKS = (20, 49)


def open_directions(world: World, tank: Tank, fits: Fits) -> list[Direction]:
    """Return the directions in which a tank could move, in the order of `DIRECTIONS`.

    A direction is open if `fits(world, tank, box)` accepts the tank's box moved `SMALLEST_MOVE`
    that way. This only asks: it moves and turns nothing.
    """
    raise NotWrittenYet("open_directions")


def pick_direction(world: World, tank: Tank, fits: Fits) -> Direction:
    """Return a random direction for a tank, with every candidate equally likely.

    The candidates for a `blocked` tank are its `open_directions`, so that it gets unstuck. If it
    is not blocked, or if no way is open, they are all four `DIRECTIONS`.
    """
    raise NotWrittenYet("pick_direction")


def wander(world: World, tank: Tank, fits: Fits) -> None:
    """Set `tank.action` to `Action(direction)` for this tick.

    First take 1 off the tank's `turn_timer`. If that is now 0 or less, or the tank is `blocked`:
    `pick_direction`, then set `blocked` to False and the timer to a random whole number in
    `TURN_TICKS`, both ends included. Otherwise carry on the way the tank is `facing`.

    Only the action steers: do not turn or move the tank here.
    """
    raise NotWrittenYet("wander")


def pull_trigger(world: World, tank: Tank) -> None:
    """Make a tank ask to fire now and then.

    First take 1 off its `fire_timer`. If that is now 0 or less, replace `tank.action` with one
    that has the same `direction` and `fire=True`, and set the timer to a random whole number in
    `FIRE_TICKS`, both ends included. Otherwise leave the action as it is.
    """
    raise NotWrittenYet("pull_trigger")
