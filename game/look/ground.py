"""The map in sprites: tiles, rippling water and the base."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from game import palette
from game.art.atlas import has_sprite
from game.canvas import Canvas
from game.chunks import CHUNK_TILES, Chunk, chunk_key, chunks_in
from game.geometry import DIRECTIONS, TILE_SIZE, Box, Cell
from game.steps import TilePainter
from game.tiles import BASE, EMPTY, WATER
from game.world import World

FrameAt = Callable[[int, int, int, bool], int]

GROUNDS = ("ground_0", "ground_1", "ground_2", "ground_3")
RIPPLE_TICKS = 10
BANKS = (Box(0, 0, 8, 1), Box(7, 0, 1, 8), Box(0, 7, 8, 1), Box(0, 0, 1, 8))
"""The edge of a tile in each of `DIRECTIONS`."""


@dataclass
class MapLook:
    """How the remembered pictures of the map were painted."""

    shapes: bool = False


def forget_other_look(canvas: Canvas, world: World) -> None:
    """Have the map painted afresh after a change between sprites and shapes."""
    look = world.state(MapLook)
    if look.shapes != world.shapes:
        look.shapes = world.shapes
        for chunk_col, chunk_row, _ in _chunks_in_view(world):
            for above in (False, True):
                canvas.forget(chunk_key(world.terrain, chunk_col, chunk_row, above))


def _chunks_in_view(world: World) -> tuple[Chunk, ...]:
    return chunks_in(world.view, world.terrain.cols, world.terrain.rows)


def draw_tile_sprite(
    canvas: Canvas, world: World, col: int, row: int, otherwise: TilePainter
) -> None:
    """Draw the tile in one cell as a sprite, if it has one."""
    kind = world.terrain.tiles[row][col].kind
    if kind is WATER:
        _draw_water_tile(canvas, world, col, row, 0)
        return
    name = kind.name
    if kind is EMPTY or kind is BASE:
        # Any scramble of the place will do, so long as the pebbles form no pattern.
        name = GROUNDS[(col * col * 7 + row * 13 + col * row * 5) % 11 % 4]
    if has_sprite(name):
        canvas.sprite(name, col * TILE_SIZE, row * TILE_SIZE)
    else:
        otherwise(canvas, world, col, row)


def _draw_water_tile(canvas: Canvas, world: World, col: int, row: int, frame: int) -> None:
    x, y, rows = col * TILE_SIZE, row * TILE_SIZE, world.level.rows
    canvas.sprite(f"water_{frame}", x, y)
    for direction, bank in zip(DIRECTIONS, BANKS, strict=True):
        next_col, next_row = col + direction.dx, row + direction.dy
        on_map = 0 <= next_row < len(rows) and 0 <= next_col < len(rows[0])
        if on_map and rows[next_row][next_col] != WATER.letter:
            canvas.rect(bank.shifted(x, y), palette.BLUE)


def draw_ripples(canvas: Canvas, world: World, frame_at: FrameAt) -> None:
    """Draw the water in view over the still map. Only the water is ever painted again."""
    if WATER not in world.terrain.kinds:
        return
    frame = frame_at(world.tick, 4, RIPPLE_TICKS, True)
    for area, cells in _ponds(world.level.rows, _chunks_in_view(world)):
        paint = partial(_paint_pond, world, cells, frame)
        canvas.picture((world.terrain, area, frame), area, paint)


def _paint_pond(world: World, cells: list[Cell], frame: int, canvas: Canvas) -> None:
    for col, row in cells:
        # A shovel may have built on it.
        if world.terrain.tiles[row][col].kind is WATER:
            _draw_water_tile(canvas, world, col, row, frame)


@lru_cache(maxsize=4)
def _ponds(rows: tuple[str, ...], chunks: tuple[Chunk, ...]) -> list[tuple[Box, list[Cell]]]:
    """Return the cells of water in each chunk that has any, and the box round them."""
    ponds = []
    for chunk_col, chunk_row, _ in chunks:
        left, top = chunk_col * CHUNK_TILES, chunk_row * CHUNK_TILES
        cells = [
            (col, row)
            for row, letters in enumerate(rows[top : top + CHUNK_TILES], top)
            for col, letter in enumerate(letters[left : left + CHUNK_TILES], left)
            if letter == WATER.letter
        ]
        if cells:
            xs, ys = [col * TILE_SIZE for col, _ in cells], [row * TILE_SIZE for _, row in cells]
            width, height = max(xs) - min(xs) + TILE_SIZE, max(ys) - min(ys) + TILE_SIZE
            ponds.append((Box(min(xs), min(ys), width, height), cells))
    return ponds


def draw_base_sprite(canvas: Canvas, world: World) -> None:
    """Draw the base, glowing or in ruins."""
    if base := world.level.base:
        glow = 0 if world.calm else world.tick // 15 % 2
        canvas.sprite("base_ruined" if world.base_destroyed else f"base_{glow}", base.x, base.y)
