"""Shows both players' keys and pad buttons, and lets each be changed."""

from functools import cache, partial
from typing import NamedTuple

from game import palette
from game.actions import DIRECTION_OF, Binding, Button
from game.canvas import Canvas
from game.drawing import centred_text, plate
from game.engine.keys import BINDABLE_KEYS, LAST_PAD_BUTTON, START_BUTTON, Controls
from game.engine.program import Inputs
from game.geometry import Box
from game.kinds import PLAYER_KINDS
from game.screens.decoration import MIDDLE
from game.screens.host import Host
from game.screens.menu import BACK_BOX, ROW, Item
from game.screens.page import Page

STEERING = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
ROWS = (*STEERING, Button.FIRE, Button.BUILD, Button.TOOL, Button.WAVE, Button.PAUSE)
KEY_CELL = Box(46, 52, 70, ROW)
PAD_CELL = Box(118, 52, 42, ROW)
SECOND_PLAYER = 120
"""How much further right player two's columns are."""

KEY_MARKS = {
    "Up": "↑",
    "Down": "↓",
    "Left": "←",
    "Right": "→",
    "Backquote": "`",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Slash": "/",
    "Period": ".",
}

SETTLING_TICKS = 4
"""A pad button that is still held looks like a new press of its new job. This waits that out."""


class Slot(NamedTuple):
    """One cell of the table."""

    job: Binding
    pad: bool

    @property
    def box(self) -> Box:
        """Where it is on the screen."""
        cell = PAD_CELL if self.pad else KEY_CELL
        return cell.shifted(SECOND_PLAYER * self.job.player, ROW * ROWS.index(self.job.button))


SLOTS = [
    Slot(Binding(player, button), pad)
    for player in (0, 1)
    for pad in (False, True)
    for button in ROWS
]


@cache
def key_label(name: str) -> str:
    """Return a key's name as it is shown, in at most 11 characters."""
    if name in KEY_MARKS:
        return KEY_MARKS[name]
    for side in ("Left", "Right"):
        if name.endswith(side):
            return f"{side} {name.removesuffix(side).replace('Control', 'Ctrl')}"
    return name.replace("Numpad", "Num ")


class ControlsPage(Page):
    """Choose a cell, then press the new key. A key that was in use swaps with the old one."""

    title = "CONTROLS"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._waiting: Slot | None = None
        self._settling = 0
        self._news = ""

    @property
    def _controls(self) -> Controls:
        return self.host.store.settings.controls

    def _value(self, slot: Slot) -> str | None:
        player, button = slot.job
        if slot.pad:
            number = self._controls.pads[player].get(button)
            if button is Button.PAUSE and number == START_BUTTON:
                return "Start"
            return None if number is None else f"Btn {number + 1}"
        name = self._controls.keys[player].get(button)
        return None if name is None else key_label(name)

    def items(self) -> list[Item]:
        cells = [
            Item(value, slot.box, partial(self._wait_for, slot))
            for slot in SLOTS
            if (value := self._value(slot))
        ]
        reset = Item("Restore defaults", BACK_BOX._replace(x=170, w=108), self._reset)
        return [*cells, self.back_button(), reset]

    @property
    def idle(self) -> bool:
        return self._settling == 0

    def lose_focus(self) -> None:
        self._waiting = None

    def _wait_for(self, slot: Slot) -> None:
        self._waiting, self._news = slot, ""

    def _reset(self) -> None:
        self._change(Controls(), "The usual controls are back.")

    def _change(self, controls: Controls, news: str) -> None:
        self.host.store.set(controls=controls)
        self.host.sounds.append("menu_select")
        self._waiting, self._news, self._settling = None, news, SETTLING_TICKS

    def tick(self, inputs: Inputs) -> None:
        if self._settling:
            self._settling -= 1
        elif self._waiting:
            self._listen(self._waiting, inputs)
        else:
            super().tick(inputs)

    def _listen(self, slot: Slot, inputs: Inputs) -> None:
        keys = [key for key in inputs.keys if key in BINDABLE_KEYS]
        # Some pads report their d-pad as buttons. It has to stay a d-pad.
        steering = any(button in DIRECTION_OF for button in inputs.pressed)
        numbers = [n for n in inputs.pad_buttons if n <= LAST_PAD_BUTTON and not steering]
        if slot.pad and numbers:
            taken = self._controls.padmap(slot.job.player).get(numbers[0])
            other = Binding(slot.job.player, taken) if taken else None
            self._change(self._controls.with_pad_button(slot.job, numbers[0]), _swap(slot, other))
        elif not slot.pad and keys:
            other = self._controls.job_of(keys[0])
            self._change(self._controls.with_key(slot.job, keys[0]), _swap(slot, other))
        elif "Escape" in inputs.keys or inputs.clicks or keys or inputs.pad_buttons:
            self.host.sounds.append("menu_back")
            self._waiting = None

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        for row, button in enumerate(ROWS):
            canvas.text(button.title(), 10, KEY_CELL.y + 4 + ROW * row, palette.WHITE)
        for player, kind in enumerate(PLAYER_KINDS):
            key, pad = (cell.shifted(SECOND_PLAYER * player, 0) for cell in (KEY_CELL, PAD_CELL))
            centred_text(canvas, f"PLAYER {player + 1}", (key.x + pad.right) / 2, 31, kind.color)
            centred_text(canvas, "Keyboard", key.centre.x, 42, palette.GREY)
            centred_text(canvas, "Pad", pad.centre.x, 42, palette.GREY)
        for slot in SLOTS:
            if self._value(slot) is None:
                fixed = "Stick" if slot.pad else "Esc"
                centred_text(canvas, fixed, slot.box.centre.x, slot.box.y + 4, palette.GREY)

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        if self._waiting:
            what = "pad button" if self._waiting.pad else "key"
            centred_text(canvas, f"Press the new {what}. Esc cancels.", MIDDLE, 181, palette.YELLOW)
        else:
            advice = self._news or "Choose a key or a button to change it."
            centred_text(canvas, advice, MIDDLE, 181, palette.LIME if self._news else palette.GREY)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if focused and self._waiting:
            plate(canvas, item.box, palette.GOLD, palette.YELLOW)
            centred_text(canvas, "?", item.box.centre.x, item.box.y + 4, palette.INK)
        else:
            super().draw_item(canvas, item, focused)


def _swap(slot: Slot, other: Binding | None) -> str:
    if other is None or other == slot.job:
        return ""
    return f"Swapped with player {other.player + 1}'s {other.button.title()}."
