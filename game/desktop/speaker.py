"""Passes a console's sounds to stage 13's mixer code."""

from functools import cache

import pygame

from game.desktop.parts import Desktop
from game.engine.console import Console
from game.errors import UserError
from game.sound import SOUND_FILES, SOUNDS


class Speaker:
    """Opens nothing until there is a sound to play, and gives up for good if there is no device."""

    def __init__(self, console: Console, desktop: Desktop) -> None:
        self._console = console
        self._play_cues = desktop.play_cues
        self._load = cache(load_sound)
        self._first_frame = True

    def play(self) -> None:
        """Start the sounds that are due. Call this once a frame."""
        if self._first_frame:
            self._first_frame = False  # Opening the mixer is slow, so show a picture first.
            return
        console = self._console
        cues, volume = console.take_cues(), console.program.volume
        if cues and volume > 0 and self._play_cues:
            has_sound = console.attempt(self._play_cues, cues, volume, self._load)
            if has_sound is False:
                self._play_cues = None


def load_sound(name: str) -> pygame.Sound:
    """Return one of the game's sounds. The mixer must be open."""
    path = SOUND_FILES.get(name, SOUNDS / f"{name}.wav")
    try:
        return pygame.Sound(path)
    except pygame.error as error:
        raise UserError(f"{path} cannot be played. Save it again as a WAV. ({error})") from None
