"""The map in sprites: tiles, rippling water and the base."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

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


@dataclass(eq=False)
class Pond:
    """The water in one chunk: the box round it, and the banks of each of its cells."""

    area: Box
    banks: dict[Cell, list[Box]]


@dataclass
class Ponds:
    """The pond, if any, in each chunk that has been in view."""

    in_chunk: dict[Chunk, Pond | None] = field(default_factory=dict)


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
        _draw_water_tile(canvas, "water_0", col, row, _banks(world.level.rows, col, row))
        return
    name = kind.name
    if kind is EMPTY or kind is BASE:
        # Any scramble of the place will do, so long as the pebbles form no pattern.
        name = GROUNDS[(col * col * 7 + row * 13 + col * row * 5) % 11 % 4]
    if has_sprite(name):
        canvas.sprite(name, col * TILE_SIZE, row * TILE_SIZE)
    else:
        otherwise(canvas, world, col, row)


def _banks(rows: tuple[str, ...], col: int, row: int) -> list[Box]:
    """Return the edges of a cell of water that touch land."""
    banks = []
    for direction, bank in zip(DIRECTIONS, BANKS, strict=True):
        next_col, next_row = col + direction.dx, row + direction.dy
        on_map = 0 <= next_row < len(rows) and 0 <= next_col < len(rows[0])
        if on_map and rows[next_row][next_col] != WATER.letter:
            banks.append(bank.shifted(col * TILE_SIZE, row * TILE_SIZE))
    return banks


def _draw_water_tile(canvas: Canvas, sprite: str, col: int, row: int, banks: list[Box]) -> None:
    canvas.sprite(sprite, col * TILE_SIZE, row * TILE_SIZE)
    for bank in banks:
        canvas.rect(bank, palette.BLUE)


def draw_ripples(canvas: Canvas, world: World, frame_at: FrameAt) -> None:
    """Draw the water in view over the still map. Only the water is ever painted again."""
    if WATER not in world.terrain.kinds:
        return
    frame, ponds = frame_at(world.tick, 4, RIPPLE_TICKS, True), world.state(Ponds).in_chunk
    for chunk in _chunks_in_view(world):
        if chunk not in ponds:
            ponds[chunk] = _pond_in(world.level.rows, chunk)
        if pond := ponds[chunk]:
            canvas.picture((pond, frame), pond.area, partial(_paint_pond, world, pond, frame))


def _paint_pond(world: World, pond: Pond, frame: int, canvas: Canvas) -> None:
    sprite, tiles = f"water_{frame}", world.terrain.tiles
    for (col, row), banks in pond.banks.items():
        if tiles[row][col].kind is WATER:  # A shovel may have built on it.
            _draw_water_tile(canvas, sprite, col, row, banks)


def _pond_in(rows: tuple[str, ...], chunk: Chunk) -> Pond | None:
    left, top = chunk.col * CHUNK_TILES, chunk.row * CHUNK_TILES
    banks = {
        (col, row): _banks(rows, col, row)
        for row, letters in enumerate(rows[top : top + CHUNK_TILES], top)
        for col, letter in enumerate(letters[left : left + CHUNK_TILES], left)
        if letter == WATER.letter
    }
    if not banks:
        return None
    xs, ys = [col * TILE_SIZE for col, _ in banks], [row * TILE_SIZE for _, row in banks]
    width, height = max(xs) - min(xs) + TILE_SIZE, max(ys) - min(ys) + TILE_SIZE
    return Pond(Box(min(xs), min(ys), width, height), banks)


def draw_base_sprite(canvas: Canvas, world: World) -> None:
    """Draw the base, glowing or in ruins."""
    if base := world.level.base:
        glow = 0 if world.calm else world.tick // 15 % 2
        canvas.sprite("base_ruined" if world.base_destroyed else f"base_{glow}", base.x, base.y)
