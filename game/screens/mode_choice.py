"""Choosing a mode."""

from functools import partial

from game import palette
from game.art.atlas import has_sprite
from game.canvas import Canvas
from game.drawing import centred_text, plate, shortened
from game.geometry import Box
from game.level import Mode
from game.levels import campaign
from game.modes import MODES
from game.screens.arena_choice import ArenaChoice
from game.screens.daily_page import DailyPage
from game.screens.decoration import button_plate, paragraph
from game.screens.guide import Guide
from game.screens.host import Host
from game.screens.level_choice import OwnLevelChoice
from game.screens.menu import PAGE_BOX, ROW, Item
from game.screens.page import Page
from game.screens.run_choice import CampaignChoice, EndlessChoice

CARD_HEIGHT = 92
PER_PAGE = 4
WIDE = Box(12, 32, 84, CARD_HEIGHT)
NARROW = Box(5, 32, 68, CARD_HEIGHT)


class ModeChoice(Page):
    """A card for each way to play."""

    title = "CHOOSE A MODE"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.focus = list(MODES).index(host.store.settings.mode)

    def items(self) -> list[Item]:
        host = self.host
        first, gap = (WIDE, 6) if len(MODES) < PER_PAGE else (NARROW, 2)
        # Versus goes last, so that a mod's own mode is on the first page.
        names = sorted(MODES, key=lambda name: MODES[name].has_sides)
        cards = [
            Item(
                mode.title(), first.shifted((first.w + gap) * place, 0), partial(self._choose, mode)
            )
            for place, mode in enumerate(self.on_page(names, PER_PAGE))
        ]
        return [
            *cards,
            Item(
                "Endless",
                Box(57, 158, 84, ROW),
                lambda: host.open(EndlessChoice(host)),
                hint="New fields until you fall",
            ),
            Item(
                "Daily",
                Box(147, 158, 84, ROW),
                lambda: host.open(DailyPage(host)),
                hint="One level a day, the same for all",
            ),
            Item(
                "My levels",
                Box(57, 175, 84, ROW),
                lambda: host.open(OwnLevelChoice(host)),
                hint="Levels saved in the editor",
            ),
            Item("How to play", Box(147, 175, 84, ROW), lambda: host.open(Guide(host))),
            self.back_button(),
            *self.page_buttons(PAGE_BOX, len(MODES), PER_PAGE),
        ]

    def _choose(self, mode: str) -> None:
        if mode in list(Mode):  # The settings are shared with games that have no other modes.
            self.host.store.set(mode=Mode(mode))
        choice = ArenaChoice if MODES[mode].has_sides else CampaignChoice
        self.host.open(choice(self.host, mode))

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if item.box.h != CARD_HEIGHT:
            super().draw_item(canvas, item, focused)
            return
        mode, box = item.label.lower(), item.box
        button_plate(canvas, box, focused)
        if has_sprite(f"mode_{mode}"):
            canvas.sprite(f"mode_{mode}", box.centre.x - 24, box.y + 9)
        else:
            plate(canvas, Box(box.centre.x - 24, box.y + 9, 48, 48), palette.INK, palette.SLATE)
            centred_text(canvas, item.label[0], box.centre.x + 2, box.y + 19, palette.GOLD, size=4)
        color = palette.YELLOW if focused else palette.SILVER
        centred_text(canvas, shortened(item.label, 11), box.centre.x, box.y + 64, color)
        count, store = len(campaign(mode)), self.host.store
        if MODES[mode].has_sides:
            progress, color = f"{count} arenas", palette.GREY
        elif store.records.value.cleared_on(mode, count):
            progress, color = "✓ Finished", palette.LIME
        else:
            progress, color = f"Level {min(store.reached(mode), count)}/{count}", palette.GREY
        centred_text(canvas, progress, box.centre.x, box.y + 77, color)
        if focused:
            paragraph(canvas, MODES[mode].goal, Box(6, 126, 276, 30), palette.WHITE)
