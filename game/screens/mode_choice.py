"""Choosing a mode."""

from functools import partial

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text
from game.geometry import Box
from game.level import Mode
from game.levels import campaign
from game.screens.decoration import button_plate, paragraph
from game.screens.guide import GOALS, Guide
from game.screens.host import Host
from game.screens.level_choice import CampaignChoice, OwnLevelChoice
from game.screens.menu import ROW, Item
from game.screens.page import Page

CARD = Box(12, 36, 84, 92)


class ModeChoice(Page):
    """A card for each of the three ways to play."""

    title = "CHOOSE A MODE"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.focus = list(Mode).index(host.store.settings.mode)

    def items(self) -> list[Item]:
        host = self.host
        cards = [
            Item(mode.title(), CARD.shifted(90 * place, 0), partial(self._choose, mode))
            for place, mode in enumerate(Mode)
        ]
        return [
            *cards,
            Item(
                "My levels",
                Box(57, 172, 84, ROW),
                lambda: host.open(OwnLevelChoice(host)),
                hint="Levels saved in the editor",
            ),
            Item("How to play", Box(147, 172, 84, ROW), lambda: host.open(Guide(host))),
            self.back_button(),
        ]

    def _choose(self, mode: Mode) -> None:
        self.host.store.set(mode=mode)
        self.host.open(CampaignChoice(self.host, mode))

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if item.box.h != CARD.h:
            super().draw_item(canvas, item, focused)
            return
        mode, box = Mode(item.label.lower()), item.box
        button_plate(canvas, box, focused)
        canvas.sprite(f"mode_{mode}", box.centre.x - 24, box.y + 9)
        color = palette.YELLOW if focused else palette.SILVER
        centred_text(canvas, item.label, box.centre.x, box.y + 64, color)
        count = len(campaign(mode))
        reached = min(self.host.store.reached(mode), count)
        centred_text(canvas, f"Level {reached}/{count}", box.centre.x, box.y + 77, palette.GREY)
        if focused:
            paragraph(canvas, GOALS[mode], Box(24, 139, 240, 30), palette.WHITE)
