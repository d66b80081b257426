"""Workshop w4: teleporters. README.md says what to make. How is up to you."""

from dataclasses import dataclass

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.geometry import Box
from game.tanks import fits
from game.world import World

# Begin with a painter, as in `def draw_pads(canvas: Canvas, world: World) -> None:`.


def extend(game: Cartridge) -> Cartridge:
    """Return stage 4's game, with your steps and painters added."""
    return game
