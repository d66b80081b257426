"""Bullets against tanks."""

from game.entities import Bullet, Tank
from game.errors import NotWrittenYet
from game.events import Event
from game.world import World

from ..stage04_collisions.boxes import overlaps


def hurt(world: World, tank: Tank, damage: int, attacker: Tank | None) -> None:
    """Take `damage` off the `health` of a living tank, and announce one event at its `box`.

    - If its `shield` is above 0, it loses nothing. Announce `Event.SHIELD_HIT`.
    - If it has health left afterwards, announce `Event.TANK_HURT`.
    - Otherwise its health is 0, never less, and its `killer` is `attacker`. Announce
      `Event.ENEMY_DESTROYED` if it `is_enemy`, or else `Event.PLAYER_DESTROYED`.

    Do not remove it from the world: that waits until the end of the tick.
    """
    raise NotWrittenYet("hurt")


def hit_tanks(world: World, bullet: Bullet) -> None:
    """If a bullet `overlaps` a tank of the other side, stop the bullet and `hurt` that tank.

    The tank takes the bullet's `damage`, and the attacker is its `owner`. A bullet hurts one tank
    at most, and none if it has been stopped already.

    It passes through tanks that are no longer `alive`, and through its own side: those whose
    `is_enemy` is the same as its owner's. `world.tanks_near(box)` gives the tanks worth testing.
    """
    raise NotWrittenYet("hit_tanks")


def remove_dead(world: World) -> None:
    """Leave only the tanks that are `alive` in `world.tanks`, in their old order.

    If a dead tank has a `player`, set that player's `tank` to None.
    """
    raise NotWrittenYet("remove_dead")
