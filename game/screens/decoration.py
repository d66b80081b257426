"""The pieces that every screen is drawn from."""

from textwrap import wrap

from game import palette
from game.art.font import CHAR_WIDTH, LINE_HEIGHT
from game.canvas import Canvas
from game.drawing import centred_text, plate
from game.geometry import Box
from game.palette import Color
from game.screen import SCREEN

MIDDLE = SCREEN.centre.x


def backdrop(canvas: Canvas) -> None:
    """Fill the screen with the title's night sky, dimmed so that words stand out."""
    canvas.picture("backdrop", SCREEN, _paint_backdrop, True)


def _paint_backdrop(canvas: Canvas) -> None:
    # Each copy covers all but the stars of the one before. Only the last gets down to the dusk.
    for x, y in ((0, 0), (-120, 53), (168, 53), (0, 106)):
        canvas.sprite("title_scene", x, y)
    canvas.shade(SCREEN, palette.INK, 0.55)


def heading(
    canvas: Canvas, text: str, y: float = 10, color: Color = palette.GOLD, size: int = 2
) -> None:
    """Write large letters with a shadow, in the middle of the screen."""
    centred_text(canvas, text, MIDDLE + 1, y + 1, palette.MAROON, size)
    centred_text(canvas, text, MIDDLE, y, color, size)


def button_plate(canvas: Canvas, box: Box, focused: bool) -> None:
    """Draw the plate of a button, lit up if it has the focus."""
    if focused:
        plate(canvas, box, palette.PANEL, palette.GOLD)
    else:
        plate(canvas, box)


def paragraph(canvas: Canvas, text: str, box: Box, color: Color) -> None:
    """Write as much of `text` as fits, in the middle of `box`."""
    rows = int(box.h // (LINE_HEIGHT + 1))
    lines = wrap(text, int(box.w // CHAR_WIDTH), max_lines=rows, placeholder="…")
    top = box.y + (rows - len(lines)) * (LINE_HEIGHT + 1) // 2
    for row, line in enumerate(lines):
        centred_text(canvas, line, box.centre.x, top + row * (LINE_HEIGHT + 1), color)


def notice(canvas: Canvas, text: str) -> None:
    """Show a problem across the top of the screen."""
    height = (LINE_HEIGHT + 1) * min(8, len(wrap(text, 44)))
    plate(canvas, Box(6, 4, SCREEN.w - 12, height + 8), palette.MAROON, palette.RED)
    paragraph(canvas, text, Box(12, 9, 44 * CHAR_WIDTH, height), palette.WHITE)
