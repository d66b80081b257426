"""Looking ahead: would a tank fit at the place it is about to take?"""

from game.entities import Tank
from game.errors import NotWrittenYet
from game.geometry import Box
from game.tiles import WATER, Tile
from game.world import World

from ..stage02_map.grid import tile_at
from .boxes import overlaps, tiles_under


def can_enter(tank: Tank, tile: Tile) -> bool:
    """Return whether a tank may drive onto a tile.

    It may unless the tile's `kind.stops_tanks`. The one exception is that a tank that `has_boat`
    may enter `WATER`. Half a tile stops a tank just as a whole one does.
    """
    raise NotWrittenYet("can_enter")


def clear_of_walls(world: World, tank: Tank, box: Box) -> bool:
    """Return whether `tank` can enter every tile of `world.terrain` under `box`.

    `box` is where the tank would like to be, not where it is. Off the map counts as a wall,
    which `tile_at` sees to. This only asks: it moves nothing.
    """
    raise NotWrittenYet("clear_of_walls")


def clear_of_tanks(world: World, tank: Tank, box: Box) -> bool:
    """Return whether `box` overlaps the `box` of no tank other than `tank` itself.

    `world.tanks_near(box)` gives the tanks that are worth testing. This only asks: it moves
    nothing.
    """
    raise NotWrittenYet("clear_of_tanks")
