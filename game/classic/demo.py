"""Something to watch in the first two stages, before there is a tank to drive."""

from collections.abc import Iterable

from game import palette
from game.base import base_wall
from game.canvas import Canvas
from game.entities import Block
from game.geometry import TANK_SIZE, TILE_SIZE, Box, Cell
from game.tiles import BRICK, EMPTY, STEEL, Tile
from game.timing import TICKS_PER_SECOND
from game.world import World


def add_block(world: World) -> None:
    """Put a square at the left edge of the field, half way down the view."""
    y = world.view.centre.y - TANK_SIZE / 2
    world.blocks.append(Block(Box(0, y, TANK_SIZE, TANK_SIZE)))


def draw_floor(canvas: Canvas, world: World) -> None:
    """Fill the view with the colour of bare ground."""
    canvas.rect(world.view, palette.FLOOR)


def draw_blocks(canvas: Canvas, world: World) -> None:
    """Draw the sliding squares."""
    for block in world.blocks:
        canvas.rect(block.shown, palette.ORANGE)
        canvas.rect(block.shown.grown(-1.5), palette.GOLD)


def draw_letters(canvas: Canvas, world: World, cells: Iterable[Cell], above: bool) -> None:
    """Show the map as letters, for as long as the tasks that draw it are not written."""
    for col, row in cells:
        kind = world.terrain.tiles[row][col].kind
        if kind is not EMPTY:
            x, y = col * TILE_SIZE, row * TILE_SIZE
            canvas.rect(Box(x, y, TILE_SIZE, TILE_SIZE), kind.color)
            canvas.text(kind.letter, x + 1.5, y + 0.5, palette.WHITE)


def flip_base_wall(world: World) -> None:
    """Swap the wall around the base between steel and brick, so that the map has a change."""
    if world.tick % TICKS_PER_SECOND == 0:
        kind = STEEL if world.tick // TICKS_PER_SECOND % 2 else BRICK
        for col, row in base_wall(world):
            world.terrain.put(col, row, Tile(kind))
