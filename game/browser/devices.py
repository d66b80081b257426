"""Turns what the page reports of keys, gamepads and fingers into a console's presses."""

import re
from collections.abc import Sequence
from math import dist

from game.actions import Button, Press
from game.engine.console import Console
from game.engine.keys import shortcut
from game.engine.mouse import LEFT_BUTTON
from game.geometry import Point

SWIPE = 10
"""How far a finger travels before it steers and is no longer a tap, in game pixels."""

# Browsers number every pad's buttons alike. Back and Start trade places with the triggers, to
# get the numbers that they have on the desktop.
DESKTOP_NUMBERS = {6: 8, 7: 9, 8: 6, 9: 7}
D_PAD = {12: Button.UP, 13: Button.DOWN, 14: Button.LEFT, 15: Button.RIGHT}


def key_name(code: str) -> str:
    """Return the name in `game.engine.keys` for a `KeyboardEvent.code`, such as "W" for "KeyW"."""
    return re.sub(r"^(Key|Digit|Arrow)", "", code)


class Devices:
    """Remembers what each device holds down, so that every press gets its release."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._held: dict[tuple[str, int], set[Button]] = {}
        self._pad_numbers: dict[int, set[int]] = {}
        self._swipe_from: Point | None = None
        self._swiped = False

    def key(
        self, name: str, down: bool, control: bool, printed: str = "", shift: bool = False
    ) -> None:
        """Report a key of `game.engine.keys` going down or coming up, and what is printed on it."""
        if down:
            self._console.inputs.keys.append(shortcut(name, printed, shift) if control else name)
        if job := self._console.program.controls.job_of(name):
            self._hold(name, job.player, {job.button} if down else set())

    def gamepad(self, player: int, x: float, y: float, pressed: Sequence[int]) -> None:
        """Report where a pad's stick is, and all its buttons that are down."""
        numbers = {DESKTOP_NUMBERS.get(number, number) for number in pressed}
        self._console.inputs.pad_buttons += sorted(numbers - self._pad_numbers.get(player, set()))
        self._pad_numbers[player] = numbers
        padmap = D_PAD | self._console.program.controls.padmap(player)
        held = {padmap[number] for number in numbers if number in padmap}
        self._hold("gamepad", player, held | self._steering(x, y))

    def thumb(self, x: float, y: float) -> None:
        """Report a thumb on the touch pad, which is read like a stick."""
        self._hold("thumb", 0, self._steering(x, y))

    def touch_button(self, button: Button, down: bool) -> None:
        """Report one of the buttons beside the touch pad."""
        self._hold(button, 0, {button} if down else set())

    def finger(self, phase: str, at: Point) -> None:
        """Report a finger on the picture. A swipe steers until it lifts, and a tap is a click."""
        if phase == "down":
            self._swipe_from, self._swiped = at, False
        elif self._swipe_from is None:
            return
        elif phase == "move":
            start = self._swipe_from
            if (length := dist(start, at)) >= SWIPE:
                way = self._steering((at.x - start.x) / length, (at.y - start.y) / length)
                self._hold("swipe", 0, way)
                # Measuring afresh from here lets the finger turn a corner without lifting.
                self._swipe_from, self._swiped = at, True
        else:
            if phase == "up" and not self._swiped:
                self._console.inputs.pointer = at
                self._console.click(LEFT_BUTTON, down=True)
                self._console.click(LEFT_BUTTON, down=False)
            self._hold("swipe", 0, set())
            self._swipe_from = None

    def _steering(self, x: float, y: float) -> set[Button]:
        stick_button = self._console.cartridge.stick_button
        if stick_button and (x or y) and (button := self._console.attempt(stick_button, x, y)):
            return {button}
        return set()

    def _hold(self, device: str, player: int, held: set[Button]) -> None:
        for button in sorted(held ^ self._held.get((device, player), set())):
            self._console.press(Press(player, button, down=button in held))
        self._held[device, player] = held
