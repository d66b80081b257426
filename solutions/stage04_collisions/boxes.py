"""The geometry of collisions. Boxes that only touch do not overlap."""

from math import ceil, floor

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
    x, y, width, height = box
    cols = range(floor(x / TILE_SIZE), ceil((x + width) / TILE_SIZE))
    rows = range(floor(y / TILE_SIZE), ceil((y + height) / TILE_SIZE))
    return [(col, row) for row in rows for col in cols]


def overlaps(a: Box, b: Box) -> bool:
    """Return whether two boxes share any area. Touching along an edge or at a corner does not.

    >>> overlaps(Box(0, 0, 16, 16), Box(15.5, 0, 16, 16))
    True
    >>> overlaps(Box(0, 0, 16, 16), Box(16, 0, 16, 16))
    False
    """
    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h
