"""What a mine does to the tanks around it."""

import math

from game.geometry import TILE_SIZE, Point
from game.world import World

# Students do not get these lines. Each reads their own values in the docstrings.
REACH = 24
POWER = 3


def blast_damage(distance: float) -> int:
    """Return the damage that a blast does `distance` pixels from its centre.

    That is {POWER}, less 1 for each whole tile (`TILE_SIZE` pixels) of distance, but at least 1.
    Further out than {REACH} pixels it is 0.
    """
    if distance > REACH:
        return 0
    return max(1, POWER - int(distance) // TILE_SIZE)


def hurt_by_blast(world: World, centre: Point) -> None:
    """Take the `blast_damage` from the `health` of each tank in `world.tanks`.

    Measure in a straight line, from `centre` to the centre of the tank's box. Health never falls
    below 0.
    """
    for tank in world.tanks:
        damage = blast_damage(math.dist(centre, tank.box.centre))
        tank.health = max(0, tank.health - damage)
