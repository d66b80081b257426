"""Which tiles a bullet hits, and what is left of them."""

from game.entities import Bullet
from game.errors import NotWrittenYet
from game.events import Event
from game.geometry import Box, Cell, Direction
from game.tiles import EMPTY, Part, Power, Tile
from game.world import World

from ..stage02_map.grid import cell_box, tile_at
from ..stage04_collisions.boxes import tiles_under


def front_tiles(box: Box, direction: Direction) -> list[Cell]:
    """Return the cells under the front edge of a box that is moving in `direction`, in any order.

    Of all the `tiles_under` the box, those are the ones in the row or column that is furthest
    that way. List each of them once.

    >>> front_tiles(Box(6, 6, 4, 4), Direction.UP)
    [(0, 0), (1, 0)]
    """
    raise NotWrittenYet("front_tiles")


def half_left(direction: Direction) -> Part:
    """Return the half of a whole tile that survives a bullet flying in `direction`.

    The bullet takes the half that is nearest to the shooter. The halves are `Part.LEFT`,
    `Part.RIGHT`, `Part.TOP` and `Part.BOTTOM`.
    """
    raise NotWrittenYet("half_left")


def after_hit(tile: Tile, direction: Direction, power: Power) -> Tile:
    """Return what a tile becomes when a bullet with this direction and power hits it.

    - If `power` is less than the `broken_by` of the tile's `kind`, it stays as it is.
    - Otherwise a wall (a kind that `stops_bullets`) whose `part` is `Part.WHOLE` keeps its kind,
      and has only its `half_left`.
    - Anything else is gone, which is `Tile(EMPTY)`: half a wall, hit from any side, or forest.
    """
    raise NotWrittenYet("after_hit")


def damage_tiles(world: World, bullet: Bullet) -> None:
    """Hit every one of a bullet's `front_tiles` with its `direction` and `power`.

    This runs just after `stop_at_walls`, so a bullet that has met a wall is no longer `alive`. One
    that is still alive damages nothing, unless its power is `Power.CUTTING`, which mows down
    forest as it flies.

    For each tile that `after_hit` changes, and no others, call `world.terrain.put(col, row, tile)`
    and `world.announce(Event.TILE_DAMAGED, box)` with the `cell_box` of that tile.
    """
    raise NotWrittenYet("damage_tiles")
