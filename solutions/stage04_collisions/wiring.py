"""Stage 4, wired up: the same driving as before, with a real test of where a tank fits."""

from dataclasses import replace
from functools import partial

from game.look.key_panel import draw_border, key_panel
from game.steps import all_of
from game.tanks import turn_or_face

from ..stage03_input import wiring as stage3
from ..stage03_input.driving import move_tanks
from .obstacles import clear_of_tanks, clear_of_walls
from .turning import turn_and_snap

fits = all_of(clear_of_walls, clear_of_tanks)
turn = turn_or_face(partial(turn_and_snap, fits=fits))
move = partial(move_tanks, fits=fits, turn=turn)

CARTRIDGE = replace(
    stage3.CARTRIDGE,
    stage=4,
    title="Collisions",
    tick=[move],
    layers=stage3.CARTRIDGE.layers._replace(interface=[draw_border, key_panel(4)]),
)
