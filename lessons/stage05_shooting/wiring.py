"""Stage 5, wired up: tanks move, then guns fire, then bullets fly."""

from dataclasses import replace
from functools import partial

from game.look.key_panel import draw_border, key_panel
from game.shapes import draw_base
from game.steps import Layers, hit_handlers
from game.tanks import count_down

from ..stage02_map.painting import forget_changed
from ..stage02_map.wiring import draw_forest, draw_ground
from ..stage03_input.wiring import draw_tanks
from ..stage04_collisions import wiring as stage4
from .bullet_shape import draw_bullets
from .flight import fly_bullets, stop_at_walls
from .guns import fire_guns

CARTRIDGE = replace(
    stage4.CARTRIDGE,
    stage=5,
    title="Shooting",
    tick=[
        count_down,
        stage4.move,
        fire_guns,
        partial(fly_bullets, handlers=hit_handlers(stop_at_walls)),
    ],
    layers=Layers(
        background=[forget_changed, draw_ground, draw_base],
        actors=[draw_tanks, draw_bullets, draw_forest],
        interface=[draw_border, key_panel(5)],
    ),
)
