"""Stage 10, wired up: all the rules of the Classic mode."""

from functools import partial

from game.classic.navigation import Navigator, forget_old_searches
from game.levels.bundled import showdown_level
from game.moods import by_mood, change_moods
from game.pick_ups import Gifts, drop_pick_ups
from game.shapes import draw_pick_ups
from game.steps import each_enemy

from ..stage02_map.grid import build_tiles
from ..stage04_collisions.obstacles import can_enter
from ..stage07_enemy_ai.wiring import roam
from ..stage09_waves import wiring as stage9
from .hunter import hunt
from .ice import slide_on_ice
from .search import spread
from .upgrades import collect_pick_ups, give_star, hold_frozen, run_shovel

navigator = Navigator(spread, build_tiles, can_enter, wander=roam)
stalk = partial(hunt, chase=navigator.chase, wander=roam)
think = by_mood(wander=roam, chase=navigator.chase, raid=navigator.raid, hunt=stalk)
collect = partial(collect_pick_ups, gifts=Gifts(give_star))
drop = partial(drop_pick_ups, signposts=navigator.signposts)

CARTRIDGE = (
    stage9.CARTRIDGE.using(stage=10, topic="Power-ups", first_level=showdown_level)
    .using(reachable=navigator.reachable, signposts=navigator.signposts)
    .with_step(run_shovel, after="count_down")
    .swap("wander", each_enemy(think))
    .with_step(change_moods, forget_old_searches, before=think)
    .with_step(hold_frozen, slide_on_ice, before="move_tanks")
    .with_step(collect, after="move_tanks")
    .with_step(drop, before="credit_kills")
    .with_painter(draw_pick_ups, before="draw_effect")
)
