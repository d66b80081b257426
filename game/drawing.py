"""Small drawing helpers that work on any canvas."""

from game import palette
from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.geometry import Box
from game.palette import Color


def outline(canvas: Canvas, box: Box, color: Color, width: float = 1) -> None:
    """Draw a line just inside the edge of `box`."""
    x, y, w, h = box
    canvas.rect(Box(x, y, w, width), color)
    canvas.rect(Box(x, y + h - width, w, width), color)
    canvas.rect(Box(x, y, width, h), color)
    canvas.rect(Box(x + w - width, y, width, h), color)


def centred_text(
    canvas: Canvas, text: str, middle: float, y: float, color: Color, size: int = 1
) -> None:
    """Write a line of text with its middle at x = `middle`."""
    canvas.text(text, middle - len(text) * CHAR_WIDTH * size // 2, y, color, size)


def right_text(canvas: Canvas, text: str, right: float, y: float, color: Color) -> None:
    """Write a line that ends at x = `right`."""
    canvas.text(text, right - len(text) * CHAR_WIDTH + 1, y, color)


def shadowed_text(canvas: Canvas, text: str, x: float, y: float, color: Color) -> None:
    """Write a line that can be read on any ground."""
    canvas.text(text, x + 1, y + 1, palette.INK)
    canvas.text(text, x, y, color)


def shortened(text: str, most: int) -> str:
    """Return `text`, cut to `most` characters if it is longer."""
    return text if len(text) <= most else text[: most - 1] + "…"


def health_bar(canvas: Canvas, box: Box, health: int, max_health: int) -> None:
    """Draw a bar that shortens, and turns from green to red, as health runs out."""
    share = health / max_health
    color = palette.LIME if share > 0.6 else palette.GOLD if share > 0.3 else palette.RED
    canvas.rect(box.grown(0.5), palette.INK)
    canvas.rect(Box(box.x, box.y, box.w * share, box.h), color)


def banner(canvas: Canvas, area: Box, title: str, hint: str = "") -> None:
    """Write a large title, and a hint under it, on a dark band across the middle of `area`."""
    middle, y = area.centre
    canvas.shade(Box(area.x, y - 20, area.w, 40), palette.INK, 0.85)
    centred_text(canvas, title, middle, y - (13 if hint else 7), palette.GOLD, size=2)
    if hint:
        centred_text(canvas, hint, middle, y + 7, palette.SILVER)


def plate(
    canvas: Canvas, box: Box, fill: Color = palette.FLOOR, edge: Color = palette.PANEL
) -> None:
    """Draw a box with an edge and clipped corners."""
    canvas.rect(Box(box.x + 1, box.y, box.w - 2, box.h), edge)
    canvas.rect(Box(box.x, box.y + 1, box.w, box.h - 2), edge)
    canvas.rect(box.grown(-1), fill)
