"""Lays sketches out on a card, each with its title and caption."""

from collections.abc import Sequence
from math import ceil, floor

from PIL import Image, ImageDraw

from course.pictures.pen import Pen
from course.pictures.sketch import Sketch
from course.pictures.style import CARD, LINE_HEIGHT, MUTED, PADDING, TALLEST, WIDTH, font


def draw_card(panels: Sequence[Sketch], columns: int, caption_lines: int = 0) -> Image.Image:
    """Return the panels in rows of `columns`, all at one magnification."""
    room = column_width(columns)
    scale = min(min(room / panel.bounds.w, TALLEST / panel.bounds.h) for panel in panels)
    scale = floor(scale) if scale >= 2 else scale  # Whole numbers keep the game's pixels even.
    above = LINE_HEIGHT + 10 if any(panel.heading[0] for panel in panels) else 0
    middle = round(max(panel.bounds.h for panel in panels) * scale)
    below = caption_lines * LINE_HEIGHT + 10 if caption_lines else 0
    row_height = above + middle + below + PADDING

    card = Image.new("RGB", (WIDTH, PADDING + row_height * ceil(len(panels) / columns)), CARD)
    draw = ImageDraw.Draw(card)
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        centre, top = PADDING + column * (room + PADDING) + room // 2, PADDING + row * row_height
        x, y, w, _ = panel.bounds
        pen = Pen(card, (round(centre - (x + w / 2) * scale), top + above - y * scale), scale)
        for mark in panel.marks:
            mark(pen)
        title, color = panel.heading
        if font(bold=True).getlength(title) > room:
            raise ValueError(f"the title {title!r} is too long for its panel")
        draw.text((centre, top), title, color, font(bold=True), "ma")
        for number, line in enumerate(wrapped(panel.footing, room)):
            place = (centre, top + above + middle + 12 + number * LINE_HEIGHT)
            draw.text(place, line, MUTED, font(), "ma")
    return card


def column_width(columns: int) -> int:
    """Return how wide each of so many panels may be."""
    return (WIDTH - PADDING) // columns - PADDING


def wrapped(text: str, width: int) -> list[str]:
    """Return `text` as lines of at most `width` pixels."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        lines.append("")
        for word in paragraph.split():
            if lines[-1] and font().getlength(f"{lines[-1]} {word}") > width:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines
