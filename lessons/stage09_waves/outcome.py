"""The base, and winning and losing."""

from game.entities import Bullet
from game.errors import NotWrittenYet
from game.events import Event
from game.timing import TICKS_PER_SECOND
from game.world import Outcome, World

from ..stage04_collisions.boxes import overlaps

VICTORY_DELAY = 2 * TICKS_PER_SECOND


def hit_base(world: World, bullet: Bullet) -> None:
    """Destroy the base if a bullet's `box` overlaps it, whoever fired the bullet.

    The base is the box `world.level.base`, which is None on a level without one. Set
    `world.base_destroyed` to True and call `world.announce(Event.BASE_DESTROYED, box)` with the
    base's box. It falls only once.

    The base is also a wall, so `stop_at_walls` has just stopped any bullet that touches it.
    """
    raise NotWrittenYet("hit_base")


def judge_level(world: World) -> None:
    """Set `world.outcome` when the level is over. Once it is not None, change nothing.

    - It is `Outcome.LOST` if `world.base_destroyed`, or if none of `world.players` has any `lives`.
    - Otherwise, if `world.queue` and `world.enemies` are both empty, add 1 to
      `world.quiet_ticks`. It is `Outcome.WON` when that reaches `VICTORY_DELAY`.
    """
    raise NotWrittenYet("judge_level")
