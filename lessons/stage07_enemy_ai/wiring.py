"""Stage 7, wired up: enemies choose their actions, then obey the same rules as the player."""

from functools import partial

from game.steps import each_enemy, every
from game.tanks import fits
from game.timing import TICKS_PER_SECOND

from ..stage06_tile_damage import wiring as stage6
from .spawning import top_up_enemies
from .wandering import pull_trigger, wander

top_up = every(3 * TICKS_PER_SECOND, partial(top_up_enemies, count=3))
roam = partial(wander, fits=fits)

CARTRIDGE = (
    stage6.CARTRIDGE.using(stage=7, topic="Enemies")
    .with_step(top_up, after="count_down")
    .with_step(each_enemy(roam), each_enemy(pull_trigger), after=top_up)
)
