"""Drawing the map, and not drawing it more often than it changes."""

from collections.abc import Iterable, Sequence

from game.canvas import Canvas
from game.chunks import CHUNK_TILES, chunk_key
from game.errors import NotWrittenYet
from game.geometry import TILE_SIZE, Box, Cell
from game.steps import TilePainter
from game.world import World

from .grid import cell_box, tile_at


def draw_tile(canvas: Canvas, world: World, col: int, row: int) -> None:
    """Draw the tile in one cell of `world.terrain`, with `canvas.rect(box, color)`.

    Fill the cell with the `color` of the tile's `kind`. Then draw each patch of the kind's
    `pattern`, in order. A patch has a `color`, and a `box` that is measured from the top left
    corner of the cell.
    """
    raise NotWrittenYet("draw_tile")


def draw_cells(
    canvas: Canvas,
    world: World,
    cells: Iterable[Cell],
    above: bool,
    painters: Sequence[TilePainter],
) -> None:
    """Draw those of `cells` that belong to one layer of the map.

    Each cell is a `(col, row)`. It belongs to this layer if its tile's `kind.above` equals
    `above`: True for the treetops, which are drawn over the tanks, and False for the ground.
    Draw a cell by calling each of `painters` in order, as `paint(canvas, world, col, row)`.
    """
    raise NotWrittenYet("draw_cells")


def forget_changed(canvas: Canvas, world: World) -> None:
    """Make the canvas forget its pictures of the map wherever the map has changed.

    The map is remembered in chunks of `CHUNK_TILES` by `CHUNK_TILES` cells: columns 0 to 12 are
    chunk column 0, columns 13 to 25 are chunk column 1, and likewise for rows. Each chunk has
    two pictures, with the keys `chunk_key(world.terrain, chunk_col, chunk_row, above)` for
    `above` False and True.

    For every `(col, row)` in the set `world.terrain.changed`, call `canvas.forget(key)` for both
    pictures of its chunk, and forget no others. Leave the set empty.
    """
    raise NotWrittenYet("forget_changed")
