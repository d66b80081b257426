"""Drawing a tile that has lost a half."""

from game import palette
from game.canvas import Canvas
from game.errors import NotWrittenYet
from game.geometry import TILE_SIZE, Box
from game.tiles import Part
from game.world import World

from ..stage02_map.grid import cell_box, tile_at


def missing_half(cell: Box, part: Part) -> Box | None:
    """Return the half of `cell` that is gone when only `part` of its tile still stands.

    The cell may be of any size. Nothing is missing from `Part.WHOLE`: return None.

    >>> missing_half(Box(16, 8, 8, 8), Part.TOP) == Box(16, 12, 8, 4)
    True
    """
    raise NotWrittenYet("missing_half")


def draw_damage(canvas: Canvas, world: World, col: int, row: int) -> None:
    """Paint `palette.FLOOR` over the `missing_half` of the tile in one cell, if it has one.

    The tile has just been drawn whole, so draw nothing else.
    """
    raise NotWrittenYet("draw_damage")
