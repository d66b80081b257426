"""The gamepads that are plugged in, which may change at any time."""

import pygame
from pygame.joystick import JoystickType

from game.actions import Button, Press
from game.desktop.parts import Desktop
from game.engine.console import Console
from game.engine.keys import START_BUTTON

SDL_NAMES = {
    "start": Button.PAUSE,
    "dpup": Button.UP,
    "dpdown": Button.DOWN,
    "dpleft": Button.LEFT,
    "dpright": Button.RIGHT,
}
"""What SDL's controller mapping calls the buttons whose numbers differ from pad to pad."""


class Gamepads:
    """Gives each player a pad, and reports its buttons to the console as they change."""

    def __init__(self, console: Console, desktop: Desktop) -> None:
        self._console = console
        self._read = desktop.read_gamepad
        self._pads: list[JoystickType | None] = [None, None]
        self._layouts: list[dict[int, Button]] = [{}, {}]
        self._held: list[set[Button]] = [set(), set()]

    def plug_in(self, device_index: int) -> None:
        """Give a new pad to the first player without one."""
        if None not in self._pads:
            return
        try:
            pad, layout = pygame.joystick.Joystick(device_index), _layout(device_index)
        except pygame.error:
            return  # It was pulled out again before its event was read.
        if pad not in self._pads:
            player = self._pads.index(None)
            self._pads[player], self._layouts[player] = pad, layout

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
        padmap, layout = self._console.program.controls.padmap(player), self._layouts[player]
        start = next((number for number in layout if layout[number] is Button.PAUSE), None)
        if padmap.get(START_BUTTON) is Button.PAUSE and start is not None and start not in padmap:
            del padmap[START_BUTTON]  # On PS4 and Switch Pro pads it is a click of the left stick.
        padmap = layout | padmap
        present = {number: padmap[number] for number in padmap if number < pad.get_numbuttons()}
        return self._console.attempt(self._read, pad, present) or set()


def _layout(device_index: int) -> dict[int, Button]:
    """Return a pad's own numbers for Start and the d-pad, if SDL knows the model."""
    from pygame._sdl2 import controller  # Most games are played with no pad.

    controller.init()
    if not controller.is_controller(device_index):
        return {}
    # It is like {"start": "b6", "dpup": "h0.1"}: "b" is a button. Stage 3 reads a hat by itself.
    mapping = controller.Controller(device_index).get_mapping()
    places = {mapping.get(name, ""): button for name, button in SDL_NAMES.items()}
    return {int(place[1:]): button for place, button in places.items() if place.startswith("b")}
