"""Stage 1, wired up: what happens in a tick, and what is drawn in a frame."""

from game.classic.demo import add_block, draw_blocks, draw_floor
from game.engine.cartridge import Cartridge
from game.look.key_panel import draw_border, draw_panel
from game.steps import Layers

from .display import draw_layers, fit_window
from .motion import interpolate, move_blocks, ticks_due

CARTRIDGE = Cartridge(
    stage=1,
    topic="The loop",
    setup=[add_block],
    tick=[move_blocks],
    before_drawing=[interpolate],
    layers=Layers(
        background=[draw_floor],
        actors=[draw_blocks],
        interface=[draw_border, draw_panel],
    ),
    ticks_due=ticks_due,
    fit_window=fit_window,
    draw_layers=draw_layers,
)
