"""A menu that fills the screen and stands still, and so can be remembered as one picture."""

from functools import partial

from game.canvas import Canvas
from game.screen import SCREEN
from game.screens.menu import Item, Menu


class Page(Menu):
    """`draw_page` is called only when a button changes. Draw whatever else changes in `draw`."""

    def draw_at_rest(self, canvas: Canvas, items: list[Item]) -> None:
        looks = tuple((item.label, item.box, item.value, item.locked) for item in items)
        canvas.picture((self, looks), SCREEN, partial(super().draw_at_rest, items=items), True)
