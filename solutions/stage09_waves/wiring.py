"""Stage 9, wired up: arrivals first, then the fight, then the reckoning."""

from dataclasses import replace
from functools import partial

from game.look.key_panel import draw_border
from game.look.scoreboard import draw_scoreboard
from game.players import place_players
from game.steps import each_enemy, hit_handlers
from game.tanks import count_down

from ..stage02_map.wiring import load_map
from ..stage04_collisions.wiring import move
from ..stage05_shooting.flight import fly_bullets
from ..stage05_shooting.guns import fire_guns
from ..stage07_enemy_ai.wandering import pull_trigger
from ..stage07_enemy_ai.wiring import roam
from ..stage08_kills import wiring as stage8
from ..stage08_kills.combat import remove_dead
from ..stage08_kills.explosions import update_effects
from .arrivals import line_up_enemies, send_next_enemy
from .lives import lose_lives, respawn_players
from .outcome import hit_base, judge_level
from .score import credit_kills

HIT_HANDLERS = stage8.HIT_HANDLERS + hit_handlers(hit_base)

CARTRIDGE = replace(
    stage8.CARTRIDGE,
    stage=9,
    title="Waves",
    setup=[load_map, place_players, line_up_enemies],
    tick=[
        count_down,
        respawn_players,
        send_next_enemy,
        each_enemy(roam),
        each_enemy(pull_trigger),
        move,
        fire_guns,
        partial(fly_bullets, handlers=HIT_HANDLERS),
        credit_kills,
        lose_lives,
        update_effects,
        remove_dead,
        judge_level,
    ],
    layers=stage8.CARTRIDGE.layers._replace(interface=[draw_border, draw_scoreboard]),
)
