"""Drawing a tile that has lost a half."""

from game import palette
from game.canvas import Canvas
from game.geometry import Box
from game.tiles import Part
from game.world import World

from ..stage02_map.grid import cell_box, tile_at


def missing_half(cell: Box, part: Part) -> Box | None:
    """Return the half of `cell` that is gone when only `part` of its tile still stands.

    The cell may be of any size. Nothing is missing from `Part.WHOLE`: return None.

    >>> missing_half(Box(16, 8, 8, 8), Part.TOP) == Box(16, 12, 8, 4)
    True
    """
    x, y, width, height = cell
    if part is Part.WHOLE:
        return None
    if part is Part.TOP:
        return Box(x, y + height / 2, width, height / 2)
    if part is Part.BOTTOM:
        return Box(x, y, width, height / 2)
    if part is Part.LEFT:
        return Box(x + width / 2, y, width / 2, height)
    return Box(x, y, width / 2, height)


def draw_damage(canvas: Canvas, world: World, col: int, row: int) -> None:
    """Paint `palette.FLOOR` over the `missing_half` of the tile in one cell, if it has one.

    The tile has just been drawn whole, so draw nothing else.
    """
    gap = missing_half(cell_box(col, row), tile_at(world.terrain, col, row).part)
    if gap is not None:
        canvas.rect(gap, palette.FLOOR)
