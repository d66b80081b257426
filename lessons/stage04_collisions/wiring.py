"""Stage 4, wired up: the same driving as before, with a real test of where a tank fits."""

from functools import partial

from game.steps import if_written
from game.tanks import fits, turn_on_the_spot

from ..stage03_input import wiring as stage3
from .obstacles import clear_of_tanks, clear_of_walls
from .turning import turn_and_snap

snap = partial(turn_and_snap, fits=fits)

CARTRIDGE = (
    stage3.CARTRIDGE.using(stage=4, topic="Collisions")
    .without("on_the_field")
    .with_fits(clear_of_walls, clear_of_tanks)
    .using(turn=if_written(snap, otherwise=turn_on_the_spot))
)
