"""Drawing the map, and not drawing it more often than it changes."""

from collections.abc import Iterable, Sequence

from game.canvas import Canvas
from game.chunks import CHUNK_TILES, chunk_key
from game.geometry import Cell
from game.steps import TilePainter
from game.world import World

from .grid import cell_box, tile_at


def draw_tile(canvas: Canvas, world: World, col: int, row: int) -> None:
    """Draw the tile in one cell of `world.terrain`, with `canvas.rect(box, color)`.

    Fill the cell with the `color` of the tile's `kind`. Then draw each patch of the kind's
    `pattern`, in order. A patch has a `color`, and a `box` that is measured from the top left
    corner of the cell.
    """
    kind = tile_at(world.terrain, col, row).kind
    cell = cell_box(col, row)
    canvas.rect(cell, kind.color)
    for patch in kind.pattern:
        canvas.rect(patch.box.shifted(cell.x, cell.y), patch.color)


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
    for col, row in cells:
        if tile_at(world.terrain, col, row).kind.above == above:
            for paint in painters:
                paint(canvas, world, col, row)


def forget_changed(canvas: Canvas, world: World) -> None:
    """Make the canvas forget its pictures of the map wherever the map has changed.

    The map is remembered in chunks of `CHUNK_TILES` by `CHUNK_TILES` cells: columns 0 to 12 are
    chunk column 0, columns 13 to 25 are chunk column 1, and likewise for rows. Each chunk has
    two pictures, with the keys `chunk_key(world.terrain, chunk_col, chunk_row, above)` for
    `above` False and True.

    For every `(col, row)` in the set `world.terrain.changed`, call `canvas.forget(key)` for both
    pictures of its chunk, and forget no others. Leave the set empty.
    """
    terrain = world.terrain
    for col, row in terrain.changed:
        for above in (False, True):
            canvas.forget(chunk_key(terrain, col // CHUNK_TILES, row // CHUNK_TILES, above))
    terrain.changed.clear()
