"""The map as a grid of tiles."""

from collections.abc import Sequence

from game.errors import NotWrittenYet
from game.geometry import TILE_SIZE, Box
from game.terrain import Terrain
from game.tiles import EDGE, TILE_TABLE, Tile

OUTSIDE = Tile(EDGE)


def build_tiles(rows: Sequence[str]) -> list[list[Tile]]:
    """Return a list of tiles for each row of letters, so that `tiles[row][col]` is one tile.

    `TILE_TABLE` gives the kind for each letter, and `Tile(kind)` makes a whole tile. Every row
    is a list of its own, even if two rows have the same letters.

    >>> [[tile.kind for tile in row] for row in build_tiles(["B.", "SW"])]
    [[BRICK, EMPTY], [STEEL, WATER]]
    """
    raise NotWrittenYet("build_tiles")


def tile_at(terrain: Terrain, col: int, row: int) -> Tile:
    """Return the tile in a column and row of `terrain.tiles`, or `OUTSIDE` if that is off the map.

    The map is `terrain.cols` wide and `terrain.rows` high, and both count from 0.
    """
    raise NotWrittenYet("tile_at")


def cell_box(col: int, row: int) -> Box:
    """Return the pixels of the field that a cell covers. A cell is `TILE_SIZE` pixels square.

    >>> cell_box(3, 1)
    Box(x=24, y=8, w=8, h=8)
    """
    raise NotWrittenYet("cell_box")
