"""Two players on one field."""

from game.entities import Bullet
from game.errors import NotWrittenYet
from game.events import Event
from game.timing import TICKS_PER_SECOND
from game.world import World

from ..stage04_collisions.boxes import overlaps

STUN_TICKS = 4 * TICKS_PER_SECOND


def stun_partner(world: World, bullet: Bullet) -> None:
    """If a player's bullet `overlaps` the other player's tank, stop it and stun that tank.

    Only a bullet that is `alive` counts, and only a tank that is. Each of `world.players` has a
    `tank`, which may be None. A bullet belongs to `bullet.owner.player`, which is None for an
    enemy's. It never hits that player, even if they have a new tank by now.

    Set the bullet's `alive` to False, and call `world.announce(Event.SHIELD_HIT, tank.box)`.
    The tank loses no health. Its `stun` becomes `STUN_TICKS`, unless its `shield` is above 0 or
    it is stunned already: one more hit must not make the wait longer.
    """
    raise NotWrittenYet("stun_partner")
