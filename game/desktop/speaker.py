"""Passes a console's sounds to stage 13's mixer code, and keeps its music and loops going."""

from functools import cache

import pygame

from game.desktop.parts import Desktop
from game.engine.console import Console
from game.errors import UserError
from game.sound import LOOPS, SILENCE, Ambience, sound_file

JINGLE_CHANNEL = 0
LOOP_CHANNELS = dict(enumerate(LOOPS, start=JINGLE_CHANNEL + 1))
EFFECT_CHANNELS = 7
FADE_MILLISECONDS = 60
"""A loop that started or stopped at once would click."""
BUFFER_SAMPLES = 1024
"""23 ms, which is less than a tick. With pygame's 512, the mixer wakes 86 times a second."""


class Speaker:
    """Opens nothing until there is a sound to play, and gives up for good if there is no device."""

    def __init__(self, console: Console, desktop: Desktop) -> None:
        pygame.mixer.pre_init(buffer=BUFFER_SAMPLES)
        self._console = console
        self._play_cues = desktop.play_cues
        self._load = cache(load_sound)
        self._first_frame = True
        self._open = False
        self._sounding = SILENCE
        self._volumes = (0.0, 0.0)
        self._loaded_music = ""

    def play(self) -> None:
        """Start the sounds that are due, and stop those that are over. Call this once a frame."""
        if self._first_frame:
            self._first_frame = False  # Opening the mixer is slow, so show a picture first.
            return
        console = self._console
        cues, volume, ambience = console.take_cues(), console.program.volume, console.ambience
        wanted = cues or (not self._open and ambience != SILENCE)
        if wanted and volume > 0 and self._play_cues:
            has_sound = console.attempt(self._play_cues, cues, volume, self._load)
            if has_sound is False:
                self._play_cues = None
            elif not self._open and pygame.mixer.get_init():
                self._open = True
                pygame.mixer.set_num_channels(1 + len(LOOPS) + EFFECT_CHANNELS)
                pygame.mixer.set_reserved(1 + len(LOOPS))
        volumes = (volume, console.program.music_volume)
        if self._open and (cues or ambience != self._sounding or volumes != self._volumes):
            self._sustain(ambience, *volumes)
            self._volumes = volumes

    def _sustain(self, ambience: Ambience, volume: float, music_volume: float) -> None:
        if pygame.mixer.Channel(JINGLE_CHANNEL).get_busy():
            ambience = ambience._replace(music="")
        for number, name in LOOP_CHANNELS.items():
            if name in ambience.loops:
                self._load(name).set_volume(volume)
                if name not in self._sounding.loops:
                    channel = pygame.mixer.Channel(number)
                    channel.play(self._load(name), loops=-1, fade_ms=FADE_MILLISECONDS)
            elif name in self._sounding.loops:
                pygame.mixer.Channel(number).fadeout(FADE_MILLISECONDS)
        pygame.mixer.music.set_volume(volume * music_volume)
        if ambience.music != self._sounding.music:
            self._change_music(ambience.music)
        self._sounding = ambience

    def _change_music(self, name: str) -> None:
        if not name:
            pygame.mixer.music.pause()
        elif name == self._loaded_music:
            pygame.mixer.music.unpause()
        else:
            try:
                pygame.mixer.music.load(sound_file(name))  # It is decoded as it plays.
            except pygame.error as error:
                raise _unplayable(name, error) from None
            pygame.mixer.music.play(loops=-1)
            self._loaded_music = name


def load_sound(name: str) -> pygame.Sound:
    """Return one of the game's sounds. The mixer must be open."""
    try:
        return pygame.Sound(sound_file(name))
    except pygame.error as error:
        raise _unplayable(name, error) from None


def _unplayable(name: str, error: pygame.error) -> UserError:
    return UserError(f"{sound_file(name)} cannot be played. Save it again as a WAV. ({error})")
