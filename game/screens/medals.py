"""How medals look, and what each is for."""

from game import palette
from game.canvas import Canvas
from game.drawing import plate
from game.geometry import Box
from game.modes import GameMode
from game.storage.records import Medal

METALS = {
    Medal.BRONZE: (palette.CLAY, palette.MAROON),
    Medal.SILVER: (palette.WHITE, palette.GREY),
    Medal.GOLD: (palette.YELLOW, palette.ORANGE),
}
"""The face and the rim. Each also has a ribbon more than the last, for those who see no colour."""


def draw_medal(canvas: Canvas, medal: Medal, x: float, y: float) -> None:
    """Draw a medal in 7 by 9 pixels."""
    if medal:
        plate(canvas, Box(x, y + 2, 7, 7), *METALS[medal])
        for ribbon in range(medal):
            canvas.rect(Box(x + 4 - medal + 2 * ribbon, y, 1, 2), palette.RED)


def next_goal(medal: Medal, mode: GameMode) -> str:
    """Return what earns the medal after this one, in at most 22 characters."""
    if medal is Medal.BRONZE:
        return "Silver: let none past" if mode.has_convoys else "Silver: lose no tank"
    return {Medal.NONE: "Bronze: clear it", Medal.SILVER: "Gold: silver on Hard"}.get(medal, "")
