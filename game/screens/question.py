"""Asks before doing something that cannot be undone."""

from collections.abc import Callable

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, plate
from game.engine.program import Inputs
from game.geometry import Box
from game.screens.decoration import MIDDLE, backdrop, paragraph
from game.screens.host import Host
from game.screens.menu import ROW, Item
from game.screens.page import Page

DEAF_TICKS = 10
"""Someone may still be driving and firing."""
NO_BOX = Box(MIDDLE - 96, 128, 92, ROW)


class Question(Page):
    """The focus begins on No."""

    wraps = False

    def __init__(self, host: Host, asks: str, why: str, yes: str, do: Callable[[], None]) -> None:
        super().__init__(host)
        self._asks, self._why, self._yes, self._do = asks, why, yes, do

    def items(self) -> list[Item]:
        return [
            Item("No, go back", NO_BOX, self.host.back),
            Item(self._yes, NO_BOX.shifted(100, 0), self._do),
        ]

    @property
    def idle(self) -> bool:
        return self.age > DEAF_TICKS

    def tick(self, inputs: Inputs) -> None:
        if self.age > DEAF_TICKS or inputs.clicks:
            super().tick(inputs)

    def draw_page(self, canvas: Canvas) -> None:
        backdrop(canvas)
        plate(canvas, Box(MIDDLE - 108, 60, 216, 94), palette.INK, palette.SLATE)
        centred_text(canvas, self._asks, MIDDLE, 70, palette.GOLD, size=2)
        paragraph(canvas, self._why, Box(MIDDLE - 102, 91, 204, 30), palette.SILVER)
