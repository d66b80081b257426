"""Stage 2, wired up: the square slides over the ground and under the trees."""

from dataclasses import replace
from functools import partial

from game.chunks import in_chunks
from game.classic.demo import add_block, draw_blocks, flip_base_wall, or_letters
from game.look.key_panel import draw_border, key_panel
from game.shapes import draw_base
from game.steps import Layers
from game.terrain import Terrain
from game.world import World

from ..stage01_loop import wiring as stage1
from ..stage01_loop.motion import move_blocks
from .grid import build_tiles
from .painting import draw_cells, draw_tile, forget_changed


def load_map(world: World) -> None:
    world.terrain = Terrain(build_tiles(world.level.rows))


draw_map = partial(draw_cells, painters=[draw_tile])
draw_ground = in_chunks(or_letters(draw_map), above=False)
draw_forest = in_chunks(draw_map, above=True)

CARTRIDGE = replace(
    stage1.CARTRIDGE,
    stage=2,
    title="The map",
    setup=[load_map, add_block],
    tick=[move_blocks, flip_base_wall],
    layers=Layers(
        background=[forget_changed, draw_ground, draw_base],
        actors=[draw_blocks, draw_forest],
        interface=[draw_border, key_panel(2)],
    ),
)
