"""Buttons and frames, which the side panel and the dialogs share."""

from collections.abc import Callable
from typing import NamedTuple

from game import palette
from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.drawing import centred_text, outline, shortened
from game.editor.brushes import Brush
from game.editor.icons import draw_icon
from game.editor.map_painter import draw_swatch
from game.geometry import TANK_SIZE, Box
from game.palette import Color
from game.screen import SCREEN


class Widget(NamedTuple):
    """A button."""

    box: Box
    run: Callable[[], object]
    hint: str = ""
    label: str = ""
    icon: str = ""
    swatch: Brush | None = None
    color: Color = palette.SILVER
    chosen: bool = False
    has_more: bool = False
    """Whether its corner is marked, to show that it offers other brushes."""

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        box = self.box
        canvas.rect(box, palette.SLATE if hovered or self.chosen else palette.FLOOR)
        color = palette.GOLD if self.chosen else self.color
        if self.swatch:
            draw_swatch(canvas, self.swatch, Box.around(box.centre, TANK_SIZE))
        if self.icon:
            draw_icon(canvas, self.icon, box.centre, color)
        if self.label:
            label = shortened(self.label, int(box.w // CHAR_WIDTH))
            centred_text(canvas, label, box.centre.x + 0.5, box.centre.y - 3.5, color)
        if self.has_more:
            canvas.rect(Box(box.right - 8, box.bottom - 8, 8, 8), palette.INK)
            canvas.text("+", box.right - 7, box.bottom - 8, palette.WHITE)
        if self.chosen:
            outline(canvas, box, palette.GOLD)
        elif hovered:
            outline(canvas, box, palette.GREY)


def draw_frame(canvas: Canvas, box: Box, title: str) -> None:
    """Dim the screen, and draw an empty dialog on it."""
    canvas.shade(SCREEN, palette.INK, 0.65)
    canvas.rect(box.grown(1), palette.INK)
    canvas.rect(box, palette.PANEL)
    outline(canvas, box, palette.SLATE)
    title = shortened(title, int(box.w // CHAR_WIDTH) - 2)
    centred_text(canvas, title, box.centre.x, box.y + 7, palette.GOLD)
