"""Draws the map in big square chunks, each painted once and then remembered by the canvas."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from game.canvas import Canvas
from game.drawing import outline
from game.geometry import TILE_SIZE, Box, Cell
from game.palette import FLOOR, INK, Color
from game.screen import FIELD_AREA
from game.steps import Painter, if_written
from game.terrain import Terrain
from game.world import World

CHUNK_TILES = 13
"""The side of a chunk, in tiles. The classic field is two chunks by two."""

CHUNK_SIZE = CHUNK_TILES * TILE_SIZE

CellsPainter = Callable[[Canvas, World, Iterable[Cell], bool], None]


class Chunk(NamedTuple):
    """A chunk's place among the chunks, and the part of the map that it covers."""

    col: int
    row: int
    area: Box


@dataclass
class Floor:
    """What a chunk is filled with before its cells are drawn."""

    color: Color = FLOOR


def chunk_key(terrain: Terrain, chunk_col: int, chunk_row: int, above: bool) -> Hashable:
    """Return the key under which a canvas remembers one chunk's ground or its treetops."""
    return terrain, chunk_col, chunk_row, above


def in_chunks(draw_cells: CellsPainter, above: bool) -> Painter:
    """Return a painter for the chunks in view: their treetops if `above`, or else their ground."""
    draw_cells = if_written(draw_cells)

    def paint_chunk(
        world: World, chunk_col: int, chunk_row: int, area: Box, canvas: Canvas
    ) -> None:
        if not above:
            canvas.rect(area, world.state(Floor).color)
        cols = _tiles_of(chunk_col, world.terrain.cols)
        rows = _tiles_of(chunk_row, world.terrain.rows)
        draw_cells(canvas, world, [(col, row) for row in rows for col in cols], above)

    def paint(canvas: Canvas, world: World) -> None:
        terrain, view = world.terrain, world.view
        if above and not any(kind.above for kind in terrain.kinds):
            return
        if not above and not _fills(terrain, view):
            _draw_surroundings(canvas, terrain)
        for col, row, area in chunks_in(view, terrain.cols, terrain.rows):
            key = chunk_key(terrain, col, row, above)
            canvas.picture(key, area, partial(paint_chunk, world, col, row, area), not above)

    paint.__name__ = "draw_forest" if above else "draw_ground"  # What a cartridge calls it.
    return paint


@lru_cache(maxsize=1)
def chunks_in(view: Box, cols: int, rows: int) -> tuple[Chunk, ...]:
    """Return the chunks in view, on a map of so many tiles. Several painters ask in each frame."""
    return _chunks(
        _chunks_between(view.x, view.right, cols),
        _chunks_between(view.y, view.bottom, rows),
        cols * TILE_SIZE,
        rows * TILE_SIZE,
    )


@lru_cache(maxsize=1)
def _chunks(across: range, down: range, width: int, height: int) -> tuple[Chunk, ...]:
    def area(x: int, y: int) -> Box:
        return Box(x, y, min(CHUNK_SIZE, width - x), min(CHUNK_SIZE, height - y))

    return tuple(
        Chunk(col, row, area(col * CHUNK_SIZE, row * CHUNK_SIZE)) for row in down for col in across
    )


def _fills(terrain: Terrain, view: Box) -> bool:
    x, y, w, h = view
    return 0 <= x <= terrain.cols * TILE_SIZE - w and 0 <= y <= terrain.rows * TILE_SIZE - h


def _draw_surroundings(canvas: Canvas, terrain: Terrain) -> None:
    """Blank what lies beyond the map, as far as any view of it reaches."""
    whole_map = Box(0, 0, terrain.cols * TILE_SIZE, terrain.rows * TILE_SIZE)
    outline(canvas, whole_map.grown(FIELD_AREA.w), INK, FIELD_AREA.w)


def _chunks_between(start: float, end: float, tiles: int) -> range:
    return range(max(0, int(start // CHUNK_SIZE)), ceil(min(end, tiles * TILE_SIZE) / CHUNK_SIZE))


def _tiles_of(chunk: int, tiles: int) -> range:
    return range(chunk * CHUNK_TILES, min((chunk + 1) * CHUNK_TILES, tiles))
