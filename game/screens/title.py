"""The title screen, which lets the bot play when it is left alone."""

import sys
from itertools import cycle

from game import palette
from game.art.atlas import SPRITE_FILES
from game.canvas import Canvas
from game.drawing import centred_text, plate, right_text, shortened
from game.engine.cartridge import USUAL_TITLE
from game.engine.program import Inputs
from game.geometry import Box
from game.level import Mode
from game.screens.controls import ControlsPage
from game.screens.decoration import MIDDLE, heading
from game.screens.high_scores import ScoreTable
from game.screens.host import Host
from game.screens.menu import Item, column
from game.screens.options import OptionsPage
from game.screens.page import Page
from game.screens.program_screens import Attract, EditorScreen
from game.timing import TICKS_PER_SECOND

PATIENCE = 15 * TICKS_PER_SECOND
SETTLING_TICKS = TICKS_PER_SECOND // 2
"""A window that opens under a resting mouse is told that it moved. That must choose nothing."""
SHOWCASE = [(Mode.CLASSIC, 5), (Mode.EXPEDITION, 1), (Mode.CLASSIC, 13), (Mode.DEFENCE, 2)]
"""The levels that the bot plays, in turn."""


class Title(Page):
    """The first screen, from which all the others are reached."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._showcase = cycle(SHOWCASE)
        self._quiet_ticks = 0
        self._watched = True
        choices = {
            "Play": self._play,
            "High scores": lambda: host.open(ScoreTable(host, host.store.settings.mode)),
            "Replays": self._list_replays,
            "Level editor": lambda: host.open(EditorScreen(host)),
            "Controls": lambda: host.open(ControlsPage(host)),
            "Options": lambda: host.open(OptionsPage(host)),
        }
        if sys.platform != "emscripten":  # A web page has no window of its own to close.
            choices["Quit"] = self._quit
        self._items = column(Box(MIDDLE - 52, 71, 104, 13), choices, gap=0)
        host.sounds.append("jingle_title")

    def items(self) -> list[Item]:
        return self._items

    @property
    def idle(self) -> bool:
        return not self._watched

    def lose_focus(self) -> None:
        self._watched = False

    def go_back(self) -> None:
        if self._items[-1].label == "Quit":
            self.focus = len(self._items) - 1

    def tick(self, inputs: Inputs) -> None:
        if self.age < SETTLING_TICKS and not inputs.clicks:
            inputs.pointer = None
        if inputs.keys or inputs.pressed or inputs.pointer:
            self._quiet_ticks, self._watched = 0, True
        elif self._watched:
            self._quiet_ticks += 1
        if self._quiet_ticks > PATIENCE:
            self._quiet_ticks = 0
            self.host.open(Attract(self.host, *next(self._showcase)))
        else:
            super().tick(inputs)

    def _play(self) -> None:
        from game.screens.mode_choice import ModeChoice  # The title shows sooner without.

        self.host.open(ModeChoice(self.host))

    def _list_replays(self) -> None:
        from game.screens.replay_list import ReplayList  # Likewise.

        self.host.open(ReplayList(self.host))

    def _quit(self) -> None:
        self.host.finished = True

    def draw_page(self, canvas: Canvas) -> None:
        canvas.sprite("title_scene", 0, 0)
        title = self.host.cartridge.title
        if title == USUAL_TITLE or "logo" in SPRITE_FILES:
            canvas.sprite("logo", 32, 20)
        else:
            size = min(max(46 // max(len(title), 1), 1), 4)
            heading(canvas, shortened(title, 46), 40 - 4 * size, size=size)
        hint = "Tap to choose" if self.host.touch else "Arrows, Enter, or click"
        right_text(canvas, hint, 281, 205, palette.GREY)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        box = item.box
        if focused:
            plate(canvas, box, palette.PANEL, palette.GOLD)
            canvas.sprite(f"player1_right_{self.age // 4 % 2}", box.x - 20, box.y - 1.5)
        color = palette.YELLOW if focused else palette.SILVER
        centred_text(canvas, item.label, MIDDLE, box.y + 3, color)
