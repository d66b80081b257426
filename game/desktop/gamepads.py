"""The gamepads that are plugged in, which may change at any time."""

import pygame
from pygame.joystick import JoystickType

from game.actions import Button, Press
from game.desktop.parts import Desktop
from game.engine.console import Console

# PlayStation and Switch pads have no hat: they report their d-pad and Start as these buttons.
WITHOUT_A_HAT = {
    6: Button.PAUSE,
    11: Button.UP,
    12: Button.DOWN,
    13: Button.LEFT,
    14: Button.RIGHT,
}


class Gamepads:
    """Gives each player a pad, and reports its buttons to the console as they change."""

    def __init__(self, console: Console, desktop: Desktop) -> None:
        self._console = console
        self._read = desktop.read_gamepad
        self._pads: list[JoystickType | None] = [None, None]
        self._held: list[set[Button]] = [set(), set()]

    def plug_in(self, device_index: int) -> None:
        """Give a new pad to the first player without one."""
        if None not in self._pads:
            return
        try:
            pad = pygame.joystick.Joystick(device_index)
        except pygame.error:
            return  # It was pulled out again before its event was read.
        if pad not in self._pads:
            self._pads[self._pads.index(None)] = pad

    def unplug(self, instance_id: int) -> None:
        """Forget a pad. The other player keeps theirs."""
        self._pads = [
            None if pad and pad.get_instance_id() == instance_id else pad for pad in self._pads
        ]

    def poll(self) -> None:
        """Report every button that has gone down or come up since the last frame."""
        if not (any(self._pads) or any(self._held)):
            return
        for player, pad in enumerate(self._pads):
            held = self._buttons(player, pad) if pad else set()
            for button in sorted(held ^ self._held[player]):
                self._console.press(Press(player, button, down=button in held))
            self._held[player] = held

    def _buttons(self, player: int, pad: JoystickType) -> set[Button]:
        if self._read is None:
            return set()
        padmap = self._console.program.controls.padmap(player)
        if pad.get_numhats() == 0:
            padmap = WITHOUT_A_HAT | padmap
        present = {number: padmap[number] for number in padmap if number < pad.get_numbuttons()}
        return self._console.attempt(self._read, pad, present) or set()
