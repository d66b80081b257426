"""How things look before there are sprites: plain coloured shapes."""

from functools import cache

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, health_bar, outline
from game.entities import Tank
from game.geometry import Box
from game.palette import Color
from game.pick_ups import PICK_UPS
from game.tiles import Patch
from game.world import World


def tank_patches(tank: Tank) -> tuple[Patch, ...]:
    """Return the rectangles of a tank that faces up, in the order to draw them."""
    # The links of the treads creep along as the tank moves.
    return _tank_patches(tank.kind.color, int(tank.box.x + tank.box.y) // 2 % 2)


@cache
def _tank_patches(color: Color, tread_frame: int) -> tuple[Patch, ...]:
    dark, light = _mix(color, palette.INK), _mix(color, palette.WHITE)
    links = [Box(x, y + tread_frame, 3, 1) for x in (0, 13) for y in range(3, 15, 3)]
    return (
        Patch(Box(0, 2, 3, 14), palette.SLATE),
        Patch(Box(13, 2, 3, 14), palette.SLATE),
        *(Patch(link, palette.GREY) for link in links),
        Patch(Box(3, 4, 10, 11), color),
        Patch(Box(3, 14, 10, 1), dark),
        Patch(Box(4, 6, 8, 7), dark),
        Patch(Box(5, 7, 6, 5), light),
        Patch(Box(6, 3, 4, 3), dark),
        Patch(Box(7, 0, 2, 8), palette.WHITE),
    )


def _mix(first: Color, second: Color) -> Color:
    red, green, blue = ((a + b) // 2 for a, b in zip(first, second, strict=True))
    return red, green, blue


def draw_base(canvas: Canvas, world: World) -> None:
    """Draw the reactor that the players defend, or its remains."""
    if base := world.level.base:
        lit = not world.base_destroyed
        canvas.circle(base.centre, 7, palette.INK)
        canvas.circle(base.centre, 5.5, palette.TEAL if lit else palette.MAROON)
        canvas.circle(base.centre, 3.5, palette.FROST if lit else palette.INK)


def draw_tank_status(canvas: Canvas, tank: Tank) -> None:
    """Draw a tank's shield, boat, prize and health bar, if it has them."""
    if tank.has_boat:
        outline(canvas, tank.shown, palette.BLUE)
    if tank.shield > 0:
        outline(canvas, tank.shown.grown(1 + tank.shield // 4 % 2), palette.SKY, 0.75)
    if tank.carries_pick_up:
        canvas.circle(tank.shown.centre, 2.5, palette.RED)
    if tank.health < tank.max_health:
        bar = Box(tank.shown.x, max(0.5, tank.shown.y - 3), tank.shown.w, 1.5)
        health_bar(canvas, bar, tank.health, tank.max_health)


def draw_pick_ups(canvas: Canvas, world: World) -> None:
    """Draw each pick-up as a badge with a letter on it."""
    for pick_up in world.pick_ups:
        kind = PICK_UPS[pick_up.kind]
        draw_badge(canvas, pick_up.box, kind.letter, kind.color)


def draw_badge(canvas: Canvas, box: Box, letter: str, color: Color) -> None:
    """Draw a ring of a tank's size in the middle of `box`, with a letter in it."""
    centre = box.centre
    canvas.circle(centre, 7.5, color)
    canvas.circle(centre, 6, palette.INK)
    centred_text(canvas, letter, centre.x + 0.5, centre.y - 3.5, color)
