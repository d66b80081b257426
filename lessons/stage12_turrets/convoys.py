"""Convoys: tanks that follow a route, and stop for nothing."""

from math import sqrt

from game.defence.model import Fate, Record
from game.entities import Tank
from game.errors import NotWrittenYet
from game.events import Event
from game.geometry import TANK_SIZE, Box, Point, towards
from game.world import World


def step_towards(start: Point, goal: Point, reach: float) -> Point:
    """Return where you end up after moving at most `reach` pixels from `start` to `goal`.

    Go in a straight line. Land exactly on `goal` when it is within reach, so that callers can test
    arrival with `==`. `start` may be `goal` already, and `reach` may be 0.

    Measure with `sqrt`. It gives the same last digit on every computer, which a replay needs.

    >>> step_towards(Point(0, 0), Point(30, 40), reach=5)
    Point(x=3.0, y=4.0)
    """
    raise NotWrittenYet("step_towards")


def follow_route(world: World, tank: Tank) -> None:
    """Move a convoy's tank for one tick, through whatever is in the way.

    It heads for the point `tank.route[tank.waypoint]`. If it has run out of waypoints, do nothing.

    - Unless the centre of its `box` is on that point already, set its `facing` with
      `towards(dx, dy)`, from its centre to the point.
    - Its centre takes one `step_towards` the point, of `tank.kind.speed` pixels. Its new box is
      `Box.around(centre, TANK_SIZE)`.
    - If it is now on the point, add 1 to its `waypoint`. It goes no further in this tick.
    """
    raise NotWrittenYet("follow_route")


def count_leaks(world: World) -> None:
    """Charge for each of `world.enemies` that is `alive` and has passed its last waypoint.

    Such a tank's `waypoint` is the length of its `route`. It has reached the base, which is called
    a leak. For each one:

    - take 1 off `world.siege.lives`, but never go below 0;
    - add `Record(wave, Fate.LEAKED, 0)` to the siege's `log`, with the siege's `wave`;
    - call `world.announce(Event.LEAK, box)` with its box;
    - set its `health` to 0, so that rockets give up on it;
    - remove it from `world.tanks` at once, so that nobody is paid for it.
    """
    raise NotWrittenYet("count_leaks")
