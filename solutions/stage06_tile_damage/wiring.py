"""Stage 6, wired up: one more hit handler, and one more tile painter."""

from dataclasses import replace
from functools import partial

from game.chunks import in_chunks
from game.look.key_panel import draw_border, key_panel
from game.shapes import draw_base
from game.steps import Layers, hit_handlers, tile_painters
from game.tanks import count_down

from ..stage02_map.painting import draw_cells, draw_tile, forget_changed
from ..stage02_map.wiring import draw_forest
from ..stage03_input.wiring import draw_tanks
from ..stage04_collisions.wiring import move
from ..stage05_shooting import wiring as stage5
from ..stage05_shooting.bullet_shape import draw_bullets
from ..stage05_shooting.flight import fly_bullets, stop_at_walls
from ..stage05_shooting.guns import fire_guns
from .damage import damage_tiles
from .rubble import draw_damage

HIT_HANDLERS = hit_handlers(stop_at_walls, damage_tiles)

draw_map = partial(draw_cells, painters=tile_painters(draw_tile, draw_damage))
BACKGROUND = [forget_changed, in_chunks(draw_map, above=False), draw_base]

CARTRIDGE = replace(
    stage5.CARTRIDGE,
    stage=6,
    title="Tile damage",
    tick=[
        count_down,
        move,
        fire_guns,
        partial(fly_bullets, handlers=HIT_HANDLERS),
    ],
    layers=Layers(
        background=BACKGROUND,
        actors=[draw_tanks, draw_bullets, draw_forest],
        interface=[draw_border, key_panel(6)],
    ),
)
