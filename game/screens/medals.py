"""How medals look, and what each is for."""

from game import palette
from game.canvas import Canvas
from game.geometry import Box
from game.modes import GameMode
from game.storage.records import Medal

METALS = {
    Medal.BRONZE: (palette.CLAY, palette.MAROON),
    Medal.SILVER: (palette.SILVER, palette.SLATE),
    Medal.GOLD: (palette.GOLD, palette.RUST),
}
"""The face and its pips. Each has one more than the last, for those who see no colour."""


def draw_medal(canvas: Canvas, medal: Medal, x: float, y: float) -> None:
    """Draw a medal in 7 by 9 pixels."""
    if not medal:
        return
    face, engraving = METALS[medal]
    for ribbon in (Box(1, 0, 2, 1), Box(4, 0, 2, 1), Box(2, 1, 3, 1)):
        canvas.rect(ribbon.shifted(x, y), palette.BLUE)
    for disc in (Box(2, 2, 3, 7), Box(1, 3, 5, 5), Box(0, 4, 7, 3)):
        canvas.rect(disc.shifted(x, y), face)
    for pip in range(medal):
        canvas.rect(Box(x + 4 - medal + 2 * pip, y + 5, 1, 1), engraving)


def next_goal(medal: Medal, mode: GameMode) -> str:
    """Return what earns the medal after this one, in at most 22 characters."""
    if medal is Medal.BRONZE:
        return "Silver: let none past" if mode.has_convoys else "Silver: lose no tank"
    return {Medal.NONE: "Bronze: clear it", Medal.SILVER: "Gold: silver on Hard"}.get(medal, "")
