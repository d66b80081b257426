"""Text for the panels, and for writing over the field."""

from game import palette
from game.canvas import Canvas
from game.font import CHAR_WIDTH
from game.palette import Color


def shadowed_text(canvas: Canvas, text: str, x: float, y: float, color: Color) -> None:
    """Write a line that can be read on any ground."""
    canvas.text(text, x + 1, y + 1, palette.INK)
    canvas.text(text, x, y, color)


def right_text(canvas: Canvas, text: str, right: float, y: float, color: Color) -> None:
    """Write a line that ends at x = `right`."""
    canvas.text(text, right - len(text) * CHAR_WIDTH + 1, y, color)
