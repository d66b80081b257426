"""Stage 2, wired up: the square slides over the ground and under the trees."""

from collections.abc import Iterable

from game.canvas import Canvas
from game.chunks import in_chunks
from game.classic.demo import draw_letters, flip_base_wall
from game.geometry import Cell
from game.shapes import draw_base
from game.steps import if_written
from game.terrain import Terrain
from game.world import World

from ..stage01_loop import wiring as stage1
from .grid import build_tiles
from .painting import draw_cells, draw_tile, forget_changed


def load_map(world: World) -> None:
    world.terrain = Terrain(build_tiles(world.level.rows))


def draw_map(canvas: Canvas, world: World, cells: Iterable[Cell], above: bool) -> None:
    draw_cells(canvas, world, cells, above, world.rules.tile_painters)


draw_ground = in_chunks(if_written(draw_map, otherwise=draw_letters), above=False)
draw_forest = in_chunks(draw_map, above=True)

CARTRIDGE = (
    stage1.CARTRIDGE.using(stage=2, topic="The map")
    .with_setup(load_map, before="add_block")
    .with_step(flip_base_wall)
    .with_tile_painter(draw_tile)
    .swap("draw_floor", draw_ground)
    .with_painter(forget_changed, before=draw_ground)
    .with_painter(draw_base, after=draw_ground)
    .with_painter(draw_forest, after="draw_blocks")
)
