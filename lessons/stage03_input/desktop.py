"""Keyboards and gamepads, in real pygame."""

from collections.abc import Mapping
from dataclasses import replace

import pygame
from pygame.joystick import JoystickType

from game.actions import Binding, Button, Press
from game.errors import NotWrittenYet

from ..stage01_loop import desktop as stage1
from .controls import stick_button


def read_key(event: pygame.Event, keymap: Mapping[int, Binding]) -> Press | None:
    """Return the `Press(player, button, down)` that an event stands for, if any.

    Only events whose `type` is `pygame.KEYDOWN` or `pygame.KEYUP` count. Look up their `scancode`
    in `keymap` to get a binding, which has a `player` and a `button`. A scancode names a place
    on the keyboard, so the game works with any alphabet.

    Return None for every other event, and for a key that is not in `keymap`.
    """
    raise NotWrittenYet("read_key")


def read_gamepad(pad: JoystickType, padmap: Mapping[int, Button]) -> set[Button]:
    """Return the set of buttons that a gamepad is holding down now.

    - `padmap` says which of the pad's numbered buttons works which `Button`. Ask about each
      with `pad.get_button(number)`.
    - If `pad.get_numaxes()` is 2 or more it has a stick, at `pad.get_axis(0)` across and
      `pad.get_axis(1)` down.
    - If `pad.get_numhats()` is 1 or more it has a d-pad, at `x, y = pad.get_hat(0)`. Read it
      like a stick, but beware that its `y` is 1 for *up*.

    The stick and the d-pad each add their `stick_button`, unless that is None.
    """
    raise NotWrittenYet("read_gamepad")


DESKTOP = replace(stage1.DESKTOP, read_key=read_key, read_gamepad=read_gamepad)
