"""Kills in quick succession are worth twice, three and four times their points."""

from dataclasses import dataclass

from game import palette
from game.canvas import Canvas
from game.drawing import shadowed_text
from game.engine.cartridge import Cartridge
from game.geometry import Box
from game.timing import TICKS_PER_SECOND
from game.world import World

from ..stage09_waves.score import add_points

COMBO_TICKS = 4 * TICKS_PER_SECOND
HIGHEST_MULTIPLIER = 4


@dataclass
class Combo:
    """One player's run of kills."""

    multiplier: int = 0
    ticks_left: int = 0


def extend_combos(world: World) -> None:
    """Pay the bonus. `credit_kills` pays for each kill once, as it always has."""
    for wreck in world.enemies:
        if wreck.killer and (player := wreck.killer.player):
            combo = player.state(Combo)
            combo.multiplier = min(combo.multiplier + 1, HIGHEST_MULTIPLIER)
            combo.ticks_left = COMBO_TICKS
            add_points(world, player, wreck.kind.points * (combo.multiplier - 1))


def end_combos(world: World) -> None:
    for player in world.players:
        combo = player.state(Combo)
        combo.ticks_left -= 1
        if combo.ticks_left < 0 or player.tank is None:
            combo.multiplier = 0


def draw_combos(canvas: Canvas, world: World) -> None:
    for player in world.players:
        combo = player.state(Combo)
        if player.tank and combo.multiplier > 1:
            x, y, width, _ = player.tank.shown
            y = y - 11 if y >= 11 else y + 19  # At the top of the field, it goes below the tank.
            shadowed_text(canvas, f"x{combo.multiplier}", x + 2, y, palette.YELLOW)
            canvas.rect(Box(x, y + 8, width * combo.ticks_left / COMBO_TICKS, 1), palette.ORANGE)


def extend(game: Cartridge) -> Cartridge:
    game = game.with_step(end_combos, extend_combos, after="credit_kills")
    return game.with_painter(draw_combos)
