"""A line of news or advice, across the foot of the field."""

from game import palette
from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.drawing import centred_text
from game.geometry import Box
from game.palette import Color
from game.screen import FIELD_AREA


def draw_caption(canvas: Canvas, text: str, color: Color) -> None:
    """Write at most 33 characters on a dark strip. This is for a painter of the interface."""
    middle, width = FIELD_AREA.centre.x, len(text) * CHAR_WIDTH + 8
    strip = Box(middle - width / 2, FIELD_AREA.bottom - 13, width, 12)
    canvas.shade(strip, palette.INK, 0.8)
    centred_text(canvas, text, middle, strip.y + 2, color)
