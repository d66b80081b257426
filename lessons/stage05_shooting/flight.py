"""A bullet's flight, in steps too small to jump over anything."""

from collections.abc import Sequence
from math import ceil

from game.entities import Bullet
from game.errors import NotWrittenYet
from game.events import Event
from game.geometry import Box
from game.steps import HitHandler
from game.world import World

from ..stage02_map.grid import tile_at
from ..stage04_collisions.boxes import tiles_under

LONGEST_STEP = 2


def fly(world: World, bullet: Bullet, handlers: Sequence[HitHandler]) -> None:
    """Move a bullet `bullet.speed` pixels in its `direction`, testing it all along the way.

    To test it, call every one of `handlers` in order, as `handle(world, bullet)`. Call them all,
    even if one of them stops the bullet by setting its `alive` to False.

    - A `fresh` bullet is first tested where it is, in case it was fired point-blank. After that
      it is no longer fresh. Any other bullet has been tested there already, and is not again.
    - Then it moves in steps of at most `LONGEST_STEP` pixels, and is tested after each.
    - A bullet that is not `alive` takes no more steps.
    """
    raise NotWrittenYet("fly")


def fly_bullets(world: World, handlers: Sequence[HitHandler]) -> None:
    """Let every bullet in `world.bullets` `fly` for one tick, in order, using `handlers`.

    Skip any that is no longer `alive` when its turn comes. When all have flown, `world.bullets`
    holds only those that are still alive, in their old order.
    """
    raise NotWrittenYet("fly_bullets")


def stop_at_walls(world: World, bullet: Bullet) -> None:
    """Stop a bullet if the `kind` of any tile under its `box` `stops_bullets`.

    To stop it, set its `alive` to False and call `world.announce(Event.WALL_HIT, bullet.box)`,
    once however many tiles it touches. Off the map counts as a wall, which `tile_at` sees to.
    If there is no wall, change nothing.
    """
    raise NotWrittenYet("stop_at_walls")
