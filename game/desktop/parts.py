"""The pieces of real pygame that the stages' `desktop.py` files supply."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame.joystick import JoystickType

from game.actions import Binding, Button, Press
from game.geometry import Box
from game.sound import Cue

GetEvents = Callable[[], list[pygame.Event]]
DoFrame = Callable[[list[pygame.Event], float], None]
CutAtlas = Callable[[pygame.Surface, Mapping[str, Box]], dict[str, pygame.Surface]]
PlayCues = Callable[[Sequence[Cue], float, Callable[[str], pygame.Sound]], bool]


@dataclass(frozen=True)
class Desktop:
    """A stage's device code. What no stage so far has supplied is None."""

    open_window: Callable[[str, tuple[int, int]], pygame.Window]
    run_loop: Callable[[pygame.Window, pygame.Clock, int, GetEvents, DoFrame], None]
    read_key: Callable[[pygame.Event, Mapping[int, Binding]], Press | None] | None = None
    read_gamepad: Callable[[JoystickType, Mapping[int, Button]], set[Button]] | None = None
    cut_atlas: CutAtlas | None = None
    play_cues: PlayCues | None = None
