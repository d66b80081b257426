"""The pieces that every mode's side panel is made of."""

from collections.abc import Callable
from functools import partial

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, health_bar, right_text
from game.geometry import Box
from game.kinds import PLAYER_KINDS
from game.look.scoreboard import Standing
from game.palette import Color
from game.screen import PANEL_AREA

CARD = Box(PANEL_AREA.x + 2, 0, 66, 0)
LEFT = CARD.x + 4
RIGHT = CARD.right - 4


def show_panel(canvas: Canvas, paint: Callable[..., None], *figures: object) -> None:
    """Show the panel that `paint(*figures, canvas)` draws, afresh only when a figure changes."""
    canvas.picture((paint, figures), PANEL_AREA, partial(paint, *figures), True)


def card(canvas: Canvas, top: float, height: float, color: Color = palette.FLOOR) -> None:
    """Draw a sunken box across the panel."""
    canvas.rect(Box(CARD.x, top, CARD.w, height), color)
    canvas.rect(Box(CARD.x, top, CARD.w, 1), palette.INK)
    canvas.rect(Box(CARD.x, top, 1, height), palette.INK)
    canvas.rect(Box(CARD.x + 1, top + height - 1, CARD.w - 1, 1), palette.SLATE)
    canvas.rect(Box(CARD.right - 1, top + 1, 1, height - 1), palette.SLATE)


def heading(canvas: Canvas, label: str, value: str) -> None:
    """Start a panel, with a flag and the level's number at the top."""
    canvas.rect(PANEL_AREA, palette.PANEL)
    card(canvas, 3, 16)
    canvas.sprite("icon_flag", LEFT - 1, 7)
    canvas.text(label, LEFT + 10, 8, palette.GREY)
    right_text(canvas, value, RIGHT, 8, palette.WHITE)


def figure(canvas: Canvas, icon: str, value: object, x: float, y: float, color: Color) -> None:
    """Draw an icon with a number after it."""
    canvas.sprite(f"icon_{icon}", x, y)
    canvas.text(str(value), x + 11, y + 1, color)


def player_card(canvas: Canvas, top: float, player: Standing) -> None:
    """Draw a player's tank, lives, stars, score and health."""
    kind = PLAYER_KINDS[player.number]
    card(canvas, top, 45)
    stars = f"star{player.stars}" if player.stars else ""
    canvas.sprite(f"{kind.name}{stars}_up_0", LEFT, top + 5)
    figure(canvas, "heart", player.lives, LEFT + 24, top + 4, palette.WHITE)
    for star in range(3):
        if star < player.stars:
            canvas.sprite("icon_star", LEFT + 24 + 10 * star, top + 14)
        else:
            canvas.text("★", LEFT + 25 + 10 * star, top + 15, palette.SLATE)
    if player.max_health > 1:
        bar = Box(LEFT, top + 26, RIGHT - LEFT, 4)
        canvas.rect(bar, palette.SLATE)
        health_bar(canvas, bar, player.health, player.max_health)
        for notch in range(1, player.max_health):
            x = bar.x + round(bar.w * notch / player.max_health)
            canvas.rect(Box(x, bar.y, 1, bar.h), palette.INK)
    else:
        canvas.rect(Box(LEFT, top + 28, RIGHT - LEFT, 1), palette.PANEL)
    canvas.text(f"{player.number + 1}P", LEFT, top + 34, kind.color)
    right_text(canvas, f"{player.score:06}", RIGHT, top + 34, palette.WHITE)


def player_cards(canvas: Canvas, standings: tuple[Standing, ...], touch: bool) -> None:
    """Fill the lower part of a panel with the players, and with the keys under them."""
    for player in standings:
        player_card(canvas, 96 + 48 * player.number, player)
    key_hints(canvas, touch)


def key_hints(canvas: Canvas, touch: bool) -> None:
    """Say how to pause, at the foot of a panel. A tap there pauses."""
    if touch:
        centred_text(canvas, "Pause", CARD.centre.x, 199, palette.GREY)
        return
    canvas.text("Pause", LEFT, 199, palette.GREY)
    right_text(canvas, "Esc", RIGHT, 199, palette.SILVER)
