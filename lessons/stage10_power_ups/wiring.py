"""Stage 10, wired up: all the rules of the Classic mode."""

from dataclasses import replace
from functools import partial

from game.classic.navigation import Navigator, forget_old_searches
from game.moods import by_mood, change_moods
from game.pick_ups import drop_pick_ups, gifts
from game.levels.bundled import showdown_level
from game.shapes import draw_pick_ups
from game.steps import each_enemy
from game.tanks import count_down

from ..stage02_map.grid import build_tiles
from ..stage04_collisions.wiring import move
from ..stage05_shooting.flight import fly_bullets
from ..stage05_shooting.guns import fire_guns
from ..stage07_enemy_ai.wandering import pull_trigger
from ..stage07_enemy_ai.wiring import roam
from ..stage08_kills.combat import remove_dead
from ..stage08_kills.explosions import update_effects
from ..stage08_kills.wiring import ACTORS
from ..stage09_waves import wiring as stage9
from ..stage09_waves.arrivals import send_next_enemy
from ..stage09_waves.lives import lose_lives, respawn_players
from ..stage09_waves.outcome import judge_level
from ..stage09_waves.score import credit_kills
from .hunter import hunt
from .ice import slide_on_ice
from .search import spread
from .upgrades import collect_pick_ups, give_star, hold_frozen, run_shovel

navigator = Navigator(spread, build_tiles, wander=roam)
think = by_mood(
    wander=roam,
    chase=navigator.chase,
    raid=navigator.raid,
    hunt=partial(hunt, chase=navigator.chase, wander=roam),
)
collect = partial(collect_pick_ups, gifts=gifts(give_star))

CARTRIDGE = replace(
    stage9.CARTRIDGE,
    stage=10,
    title="Power-ups",
    tick=[
        count_down,
        run_shovel,
        respawn_players,
        send_next_enemy,
        change_moods,
        forget_old_searches,
        each_enemy(think),
        each_enemy(pull_trigger),
        hold_frozen,
        slide_on_ice,
        move,
        collect,
        fire_guns,
        partial(fly_bullets, handlers=stage9.HIT_HANDLERS),
        partial(drop_pick_ups, signposts=navigator.signposts),
        credit_kills,
        lose_lives,
        update_effects,
        remove_dead,
        judge_level,
    ],
    layers=stage9.CARTRIDGE.layers._replace(actors=[*ACTORS, draw_pick_ups]),
    reachable=navigator.reachable,
    signposts=navigator.signposts,
    first_level=showdown_level,
)
