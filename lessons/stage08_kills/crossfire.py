"""Bullets against bullets."""

from game.entities import Bullet
from game.errors import NotWrittenYet
from game.events import Event
from game.geometry import Box
from game.world import World

from ..stage04_collisions.boxes import overlaps


def trail(bullet: Bullet) -> Box:
    """Return the ground that a bullet has swept so far in this tick.

    That is the smallest box that holds both its `previous` box and its `box`. For a bullet that
    went from `Box(10, 20, 4, 4)` to `Box(10, 12, 4, 4)`, it is `Box(10, 12, 4, 12)`.
    """
    raise NotWrittenYet("trail")


def cancel_bullets(world: World, bullet: Bullet) -> None:
    """If a bullet's `box` overlaps the `trail` of a bullet from the other side, stop them both.

    Then call `world.announce(Event.BULLETS_CANCELLED, bullet.box)`. Bullets fly one after the
    other, so the trail is what catches two that cross during the same tick.

    Only bullets that are `alive` cancel, and each cancels one other at most. Two bullets are on
    the same side if their `owner.is_enemy` is the same. `world.bullets_near(box)` gives the
    bullets worth testing.
    """
    raise NotWrittenYet("cancel_bullets")
