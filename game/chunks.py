"""Draws the map in big square chunks, each painted once and then remembered by the canvas."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from math import ceil

from game.canvas import Canvas
from game.errors import NotWrittenYet
from game.geometry import TILE_SIZE, Box, Cell
from game.palette import FLOOR, INK
from game.steps import Painter, note_unwritten
from game.terrain import Terrain
from game.world import World

CHUNK_TILES = 13
"""The side of a chunk, in tiles. The classic field is two chunks by two."""

CHUNK_SIZE = CHUNK_TILES * TILE_SIZE

CellsPainter = Callable[[Canvas, World, Iterable[Cell], bool], None]


def chunk_key(terrain: Terrain, chunk_col: int, chunk_row: int, above: bool) -> Hashable:
    """Return the key under which a canvas remembers one chunk's ground or its treetops."""
    return terrain, chunk_col, chunk_row, above


def in_chunks(draw_cells: CellsPainter, above: bool) -> Painter:
    """Return a painter for the chunks in view: their treetops if `above`, or else their ground."""

    def paint_chunk(world: World, chunk_col: int, chunk_row: int, canvas: Canvas) -> None:
        if not above:
            canvas.rect(_chunk_area(world.terrain, chunk_col, chunk_row), FLOOR)
        cols = _tiles_of(chunk_col, world.terrain.cols)
        rows = _tiles_of(chunk_row, world.terrain.rows)
        try:
            draw_cells(canvas, world, [(col, row) for row in rows for col in cols], above)
        except NotWrittenYet as error:
            note_unwritten(world, error)

    def paint(canvas: Canvas, world: World) -> None:
        terrain, view = world.terrain, world.view
        if not above and not _fills(terrain, view):
            canvas.rect(view, INK)
        cols = _chunks_between(view.x, view.right, terrain.cols)
        for chunk_row in _chunks_between(view.y, view.bottom, terrain.rows):
            for chunk_col in cols:
                canvas.picture(
                    chunk_key(terrain, chunk_col, chunk_row, above),
                    _chunk_area(terrain, chunk_col, chunk_row),
                    partial(paint_chunk, world, chunk_col, chunk_row),
                    not above,
                )

    return paint


def _fills(terrain: Terrain, view: Box) -> bool:
    x, y, w, h = view
    return 0 <= x <= terrain.cols * TILE_SIZE - w and 0 <= y <= terrain.rows * TILE_SIZE - h


def _chunks_between(start: float, end: float, tiles: int) -> range:
    return range(max(0, int(start // CHUNK_SIZE)), ceil(min(end, tiles * TILE_SIZE) / CHUNK_SIZE))


def _tiles_of(chunk: int, tiles: int) -> range:
    return range(chunk * CHUNK_TILES, min((chunk + 1) * CHUNK_TILES, tiles))


def _chunk_area(terrain: Terrain, chunk_col: int, chunk_row: int) -> Box:
    x, y = chunk_col * CHUNK_SIZE, chunk_row * CHUNK_SIZE
    width = min(CHUNK_SIZE, terrain.cols * TILE_SIZE - x)
    height = min(CHUNK_SIZE, terrain.rows * TILE_SIZE - y)
    return Box(x, y, width, height)
