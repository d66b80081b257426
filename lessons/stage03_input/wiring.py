"""Stage 3, wired up: a tank that drives anywhere on the field, even through walls."""

from dataclasses import replace
from functools import partial

from game.look.key_panel import draw_border, key_panel
from game.players import flip_view, place_players
from game.shapes import draw_base
from game.steps import Layers, each_tank
from game.tanks import on_the_field, turn_on_the_spot

from ..stage01_loop.motion import interpolate
from ..stage02_map import wiring as stage2
from ..stage02_map.painting import forget_changed
from .controls import set_button, stick_button, take_action
from .driving import move_tanks
from .tank_shape import draw_tank

draw_tanks = each_tank(draw_tank)

CARTRIDGE = replace(
    stage2.CARTRIDGE,
    stage=3,
    title="Input",
    setup=[stage2.load_map, place_players],
    tick=[partial(move_tanks, fits=on_the_field, turn=turn_on_the_spot)],
    before_drawing=[flip_view, interpolate],
    layers=Layers(
        background=[forget_changed, stage2.draw_ground, draw_base],
        actors=[draw_tanks, stage2.draw_forest],
        interface=[draw_border, key_panel(3)],
    ),
    set_button=set_button,
    take_action=take_action,
    stick_button=stick_button,
)
