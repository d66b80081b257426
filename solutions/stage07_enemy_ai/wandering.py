"""The wanderer: an enemy with two timers and a pair of dice.

All chance comes from `world.rng`, never from the `random` module, so that a game can be replayed.
"""

from game.actions import Action
from game.entities import Tank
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
    return [
        direction
        for direction in DIRECTIONS
        if fits(world, tank, tank.box.moved(direction, SMALLEST_MOVE))
    ]


def pick_direction(world: World, tank: Tank, fits: Fits) -> Direction:
    """Return a random direction for a tank, with every candidate equally likely.

    The candidates for a `blocked` tank are its `open_directions`, so that it gets unstuck. If it
    is not blocked, or if no way is open, they are all four `DIRECTIONS`.
    """
    ways_out = open_directions(world, tank, fits) if tank.blocked else []
    return world.rng.choice(ways_out or DIRECTIONS)


def wander(world: World, tank: Tank, fits: Fits) -> None:
    """Set `tank.action` to `Action(direction)` for this tick.

    First take 1 off the tank's `turn_timer`. If that is now 0 or less, or the tank is `blocked`:
    `pick_direction`, then set `blocked` to False and the timer to a random whole number in
    `TURN_TICKS`, both ends included. Otherwise carry on the way the tank is `facing`.

    Only the action steers: do not turn or move the tank here.
    """
    direction = tank.facing
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        direction = pick_direction(world, tank, fits)
        tank.blocked = False
        tank.turn_timer = world.rng.randint(*TURN_TICKS)
    tank.action = Action(direction)


def pull_trigger(world: World, tank: Tank) -> None:
    """Make a tank ask to fire now and then.

    First take 1 off its `fire_timer`. If that is now 0 or less, replace `tank.action` with one
    that has the same `direction` and `fire=True`, and set the timer to a random whole number in
    `FIRE_TICKS`, both ends included. Otherwise leave the action as it is.
    """
    tank.fire_timer -= 1
    if tank.fire_timer <= 0:
        tank.action = Action(tank.action.direction, fire=True)
        tank.fire_timer = world.rng.randint(*FIRE_TICKS)
