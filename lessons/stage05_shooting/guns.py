"""Firing: where a bullet appears, and when a tank may have another."""

from game.entities import Bullet, Tank
from game.errors import NotWrittenYet
from game.events import Event
from game.geometry import BULLET_SIZE, TANK_SIZE, Box, Direction, Point
from game.world import World


def muzzle_box(tank: Tank) -> Box:
    """Return the box of a bullet that `tank` has just fired.

    It is `BULLET_SIZE` pixels square, and its centre is the middle of the front edge of
    `tank.box`: half of it is inside the tank and half sticks out. For a tank at (16, 32) that is
    `facing` up, that is `Box(22, 30, 4, 4)`.
    """
    raise NotWrittenYet("muzzle_box")


def may_fire(world: World, tank: Tank) -> bool:
    """Return whether a tank is able to fire now, whether or not it wants to.

    Its `reload` must be 0, and it must have fewer than `tank.gun.limit` bullets in the air. Those
    are the bullets in `world.bullets` that are `alive` and have this tank as their `owner`.
    """
    raise NotWrittenYet("may_fire")


def fire_guns(world: World) -> None:
    """Fire one bullet from every tank whose `action.fire` is set and that `may_fire`.

    Add `Bullet(box, direction, owner, speed, power, damage)` to `world.bullets`. It starts at the
    muzzle, flies the way the tank is facing, and has the `speed`, `power` and `damage` of
    `tank.gun`. Then set the tank's `reload` to its gun's `reload_ticks`, and call
    `world.announce(Event.SHOT, box)` with the bullet's box.
    """
    raise NotWrittenYet("fire_guns")
