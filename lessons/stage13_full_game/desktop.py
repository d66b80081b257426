"""The mixer, in real pygame."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from game.errors import NotWrittenYet
from game.sound import Cue

from ..stage11_worlds import desktop as stage11


def play_cues(cues: Sequence[Cue], volume: float, load: Callable[[str], pygame.Sound]) -> bool:
    """Start every cue playing, and return True. Return False if this computer has no sound.

    If `pygame.mixer.get_init()` is None, the mixer is not open yet. Open it with
    `pygame.mixer.init()`, which raises `pygame.error` when there is no sound device. Then keep
    channel 0 free of effects, with `pygame.mixer.set_reserved(1)`.

    For each cue, get the sound with `load(cue.name)` and call its `set_volume(volume)`. An effect
    starts on any free channel, with `sound.play()`. A `cue.jingle` starts with
    `pygame.mixer.Channel(0).play(sound)`, which cuts off the jingle before it.
    """
    raise NotWrittenYet("play_cues")


DESKTOP = replace(stage11.DESKTOP, play_cues=play_cues)
