"""Stage 3, wired up: a tank that drives anywhere on the field, even through walls."""

from functools import partial

from game.players import flip_view, place_players
from game.steps import each_tank
from game.tanks import fits, on_the_field, turn, turn_on_the_spot

from ..stage02_map import wiring as stage2
from .controls import set_button, stick_button, take_action
from .driving import move_tanks
from .tank_shape import draw_tank

move = partial(move_tanks, fits=fits, turn=turn)

CARTRIDGE = (
    stage2.CARTRIDGE.using(stage=3, topic="Input")
    .using(set_button=set_button, take_action=take_action, stick_button=stick_button)
    .without("flip_base_wall")
    .swap("add_block", place_players)
    .swap("move_blocks", move)
    .swap("draw_blocks", each_tank(draw_tank))
    .with_fits(on_the_field)
    .using(turn=turn_on_the_spot)
    .with_frame_step(flip_view, before="interpolate")
)
