"""Which keys and gamepad buttons work which controls.

A key is named after its place on a US keyboard, whatever is printed on it, so "W" is the key
above "S" on a French or Russian keyboard too.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_uppercase
from typing import TypeVar

from game.actions import Binding, Button

Control = TypeVar("Control", str, int)

KEY_NAMES = {
    **dict(enumerate([*ascii_uppercase, *"1234567890"], start=4)),
    **dict(enumerate(["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"], start=40)),
    **dict(enumerate(["BracketLeft", "BracketRight", "Backslash"], start=47)),
    **dict(enumerate(["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"], start=51)),
    **{57 + number: f"F{number}" for number in range(1, 13)},
    **dict(enumerate(["Insert", "Home", "PageUp", "Delete", "End", "PageDown"], start=73)),
    **dict(enumerate(["Right", "Left", "Down", "Up"], start=79)),
    **{88 + place: f"Numpad{key}" for place, key in enumerate(["Enter", *"1234567890"])},
    **{224: "ControlLeft", 225: "ShiftLeft", 226: "AltLeft"},
    **{228: "ControlRight", 229: "ShiftRight", 230: "AltRight"},
}
"""The name for each scancode: the number that the USB standard gives to a key's place."""

SCANCODES = {name: scancode for scancode, name in KEY_NAMES.items()}

PAUSE_KEYS = ("P", "Escape")
FULL_SCREEN_KEY = "F11"

BINDABLE_KEYS = tuple(name for name in SCANCODES if name not in ("Escape", FULL_SCREEN_KEY))
LAST_PAD_BUTTON = 255
START_BUTTON = 7
"""Start on an Xbox pad. As the button that pauses, it stands for any pad's Start."""
DEFENCE_BUTTONS = (Button.TOOL, Button.WAVE)


def shortcut(name: str, printed: str, shift: bool) -> str:
    """Return what a key means with Ctrl held, given its name and what is printed on it."""
    # People look for the letter Z, wherever it is. A Russian keyboard has none, so go by place.
    letter = printed.upper() if len(printed) == 1 and printed.upper() in ascii_uppercase else name
    if len(letter) > 1:
        return name
    return "Ctrl+Y" if letter == "Z" and shift else f"Ctrl+{letter}"


def _default_keys() -> list[dict[Button, str]]:
    buttons = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT, Button.FIRE, Button.BUILD)
    first = ("W", "A", "S", "D", "Space", "E", "Q", "R")
    second = ("Up", "Left", "Down", "Right", "Enter", "ShiftRight", "Slash", "Period")
    return [dict(zip(buttons + DEFENCE_BUTTONS, keys, strict=True)) for keys in (first, second)]


def _default_pads() -> list[dict[Button, int]]:
    usual = {Button.FIRE: 0, Button.BUILD: 1, Button.TOOL: 2, Button.WAVE: 3}
    return [usual | {Button.PAUSE: START_BUTTON} for _ in range(2)]


@dataclass(frozen=True)
class Controls:
    """Each player's keys and pad buttons. Someone playing alone may use either player's."""

    keys: list[dict[Button, str]] = field(default_factory=_default_keys)
    pads: list[dict[Button, int]] = field(default_factory=_default_pads)

    @cached_property
    def keymap(self) -> dict[int, Binding]:
        """What each key is for, by scancode."""
        return {
            SCANCODES[name]: Binding(player, button)
            for player, keys in enumerate(self.keys)
            for button, name in keys.items()
        }

    def padmap(self, player: int) -> dict[int, Button]:
        """Return what each button of a player's gamepad is for, by number."""
        return {number: button for button, number in self.pads[player].items()}

    def job_of(self, key: str) -> Binding | None:
        """Return what a key is for, if anything."""
        return self.keymap.get(SCANCODES.get(key, 0))

    def with_key(self, job: Binding, key: str) -> "Controls":
        """Return controls in which `key` does `job`. A key that had another job swaps with it."""
        return replace(self, keys=_swapped(self.keys, self.keys[job.player][job.button], key))

    def with_pad_button(self, job: Binding, number: int) -> "Controls":
        """Like `with_key`, for a button of that player's own gamepad."""
        pads = list(self.pads)
        [pads[job.player]] = _swapped([pads[job.player]], pads[job.player][job.button], number)
        return replace(self, pads=pads)


def _swapped(
    layouts: Sequence[dict[Button, Control]], old: Control, new: Control
) -> list[dict[Button, Control]]:
    swap = {old: new, new: old}
    return [{button: swap.get(each, each) for button, each in own.items()} for own in layouts]
