"""The geometry of collisions. Boxes that only touch do not overlap."""

from math import ceil, floor

from game.errors import NotWrittenYet
from game.geometry import TILE_SIZE, Box, Cell


def tiles_under(box: Box) -> list[Cell]:
    """Return the `(col, row)` of every cell that `box` covers any part of, once each, in any order.

    Touching a cell's edge is not covering it. The box may be at half a pixel, and it may stick
    out of the map, where columns and rows are negative or too large: return those cells too.

    >>> tiles_under(Box(8, 0, 16, 8))
    [(1, 0), (2, 0)]
    >>> tiles_under(Box(8.5, 0, 16, 8))
    [(1, 0), (2, 0), (3, 0)]
    """
    raise NotWrittenYet("tiles_under")


def overlaps(a: Box, b: Box) -> bool:
    """Return whether two boxes share any area. Touching along an edge or at a corner does not.

    >>> overlaps(Box(0, 0, 16, 16), Box(15.5, 0, 16, 16))
    True
    >>> overlaps(Box(0, 0, 16, 16), Box(16, 0, 16, 16))
    False
    """
    raise NotWrittenYet("overlaps")
