"""The side panel from stage 9 on: enemies left, lives, score and health."""

from functools import partial
from typing import NamedTuple

from game import palette
from game.canvas import Canvas
from game.drawing import health_bar
from game.entities import Player
from game.geometry import Box
from game.kinds import PLAYER_KINDS
from game.look.key_panel import LEFT
from game.screen import PANEL_AREA
from game.world import World

MOST_MARKS = 21


class Standing(NamedTuple):
    """What the panel shows of one player."""

    number: int
    lives: int
    score: int
    stars: int
    health: int
    max_health: int


def standing(player: Player) -> Standing:
    """Return the figures that the panel shows for a player."""
    tank = player.tank or player.last_tank
    health = (tank.health, tank.max_health) if tank else (0, 1)
    return Standing(player.number, player.lives, player.score, player.gun.stars, *health)


def draw_scoreboard(canvas: Canvas, world: World) -> None:
    """Draw the panel in plain shapes. It is painted afresh only when a figure changes."""
    to_come = len(world.queue) + len(world.sleepers)
    figures = (world.level.number, to_come, tuple(map(standing, world.players)))
    canvas.picture(figures, PANEL_AREA, partial(_paint, *figures), True)


def _paint(level: int, to_come: int, standings: tuple[Standing, ...], canvas: Canvas) -> None:
    canvas.rect(PANEL_AREA, palette.PANEL)
    canvas.text(f"LEVEL {level}", LEFT, 8, palette.WHITE)
    canvas.text(f"TO COME {to_come}", LEFT, 28, palette.GREY)
    for mark in range(min(to_come, MOST_MARKS)):
        row, col = divmod(mark, 7)
        canvas.rect(Box(LEFT + 9 * col, 40 + 9 * row, 6, 6), palette.SILVER)
    for each in standings:
        top, color = 90 + 62 * each.number, PLAYER_KINDS[each.number].color
        canvas.rect(Box(LEFT, top - 8, 63, 1), palette.SLATE)
        canvas.text(f"PLAYER {each.number + 1}", LEFT, top, color)
        canvas.text(f"{each.score:06}", LEFT, top + 12, palette.WHITE)
        canvas.text(f"♥ {each.lives}", LEFT, top + 24, palette.PINK)
        canvas.text("★" * each.stars, LEFT + 36, top + 24, palette.GOLD)
        if each.max_health > 1:
            health_bar(canvas, Box(LEFT, top + 38, 60, 4), each.health, each.max_health)
