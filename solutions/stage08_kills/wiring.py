"""Stage 8, wired up: bullets hit tanks and each other, and the dead leave at the end."""

from dataclasses import replace
from functools import partial

from game.look.key_panel import draw_border, key_panel
from game.players import end_without_players
from game.shapes import draw_tank_status
from game.steps import Layers, each_effect, each_enemy, each_tank, hit_handlers
from game.tanks import count_down

from ..stage02_map.wiring import draw_forest
from ..stage03_input.wiring import draw_tanks
from ..stage04_collisions.wiring import move
from ..stage05_shooting.bullet_shape import draw_bullets
from ..stage05_shooting.flight import fly_bullets, stop_at_walls
from ..stage05_shooting.guns import fire_guns
from ..stage06_tile_damage.damage import damage_tiles
from ..stage06_tile_damage.wiring import BACKGROUND
from ..stage07_enemy_ai import wiring as stage7
from ..stage07_enemy_ai.wandering import pull_trigger
from .combat import hit_tanks, remove_dead
from .crossfire import cancel_bullets
from .explosions import draw_effect, update_effects

HIT_HANDLERS = hit_handlers(hit_tanks, stop_at_walls, damage_tiles, cancel_bullets)

ACTORS = [
    draw_tanks,
    each_tank(draw_tank_status),
    draw_bullets,
    draw_forest,
    each_effect(draw_effect),
]

CARTRIDGE = replace(
    stage7.CARTRIDGE,
    stage=8,
    title="Kills",
    tick=[
        count_down,
        stage7.top_up,
        each_enemy(stage7.roam),
        each_enemy(pull_trigger),
        move,
        fire_guns,
        partial(fly_bullets, handlers=HIT_HANDLERS),
        update_effects,
        remove_dead,
        end_without_players,
    ],
    layers=Layers(BACKGROUND, ACTORS, interface=[draw_border, key_panel(8)]),
)
