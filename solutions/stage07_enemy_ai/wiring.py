"""Stage 7, wired up: enemies choose their actions, then obey the same rules as the player."""

from dataclasses import replace
from functools import partial

from game.entities import Tank
from game.look.key_panel import draw_border, key_panel
from game.steps import each_enemy, every
from game.tanks import count_down
from game.timing import TICKS_PER_SECOND
from game.world import World

from ..stage04_collisions.wiring import fits, move
from ..stage05_shooting.flight import fly_bullets
from ..stage05_shooting.guns import fire_guns
from ..stage06_tile_damage import wiring as stage6
from .spawning import top_up_enemies
from .wandering import pull_trigger, wander

top_up = every(3 * TICKS_PER_SECOND, partial(top_up_enemies, count=3))


def roam(world: World, tank: Tank) -> None:
    wander(world, tank, fits)


CARTRIDGE = replace(
    stage6.CARTRIDGE,
    stage=7,
    title="Enemies",
    tick=[
        count_down,
        top_up,
        each_enemy(roam),
        each_enemy(pull_trigger),
        move,
        fire_guns,
        partial(fly_bullets, handlers=stage6.HIT_HANDLERS),
    ],
    layers=stage6.CARTRIDGE.layers._replace(interface=[draw_border, key_panel(7)]),
)
