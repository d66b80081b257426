"""Checkers for `desktop.py`."""

from contextlib import contextmanager

import pytest

from course.kit import expect, fail, faking_pygame, task
from game.sound import EFFECTS, JINGLES, Cue


class Mixer:
    """Stands in for pygame's mixer, and notes what is played."""

    def __init__(self, error, is_open, has_device):
        self.error, self.is_open, self.has_device = error, is_open, has_device
        self.reserved = int(is_open)
        self.started = []

    def get_init(self):
        return (44100, -16, 2) if self.is_open else None

    def init(self, *args, **kwargs):
        if not self.has_device:
            raise self.error("No such audio device")
        self.is_open = True

    def need_open(self):
        if not self.is_open:
            raise self.error("mixer not initialized")

    def set_reserved(self, count):
        self.need_open()
        self.reserved = count

    def channel(self, id):
        self.need_open()
        return Channel(self, id)

    def load(self, name):
        self.need_open()
        return Sound(self, name)


def expect_once(loops):
    advice = "`loops` counts the extra times. Leave it out, and the sound plays once."
    expect(loops, 0, "What is `play` given for `loops`?", advice)


class Sound:
    def __init__(self, mixer, name):
        self.mixer, self.name, self.volume = mixer, name, 1.0

    def set_volume(self, value):
        self.volume = value

    def play(self, loops=0, maxtime=0, fade_ms=0):
        expect_once(loops)
        self.mixer.started.append((self, "any channel" if self.mixer.reserved else "channel 0"))


class Channel:
    def __init__(self, mixer, number):
        self.mixer, self.number = mixer, number

    def play(self, sound, loops=0, maxtime=0, fade_ms=0):
        expect_once(loops)
        self.mixer.started.append((sound, f"channel {self.number}"))

    def stop(self):
        pass


@contextmanager
def fake_mixer(code, is_open=False, has_device=True):
    import pygame

    mixer = Mixer(pygame.error, is_open, has_device)
    fakes = {f"mixer.{name}": getattr(mixer, name) for name in ("get_init", "init", "set_reserved")}
    with faking_pygame(code, fakes | {"mixer.Channel": mixer.channel}):
        yield mixer


def check(code, cues, volume, advice, is_open=True):
    situation = f"The mixer is {'open' if is_open else 'closed'}. Play {cues} at volume {volume}."
    with fake_mixer(code, is_open) as mixer:
        try:
            result = code.play_cues(cues, volume, mixer.load)
        except mixer.error:
            fail(situation, "Open the mixer with `pygame.mixer.init()` before you use it.")
    if result is False:
        fail(
            f"{situation} This computer has sound, but False is returned.",
            "False is only for a computer with no sound device. If you catch every error, one may "
            "be a slip of your own: write `except pygame.error`, and you will see it.",
        )
    if mixer.reserved != 1:
        fail(situation, "After opening the mixer, reserve one channel for the jingles.")
    expect(
        sorted((sound.name, where) for sound, where in mixer.started),
        sorted((cue.name, "channel 0" if cue.jingle else "any channel") for cue in cues),
        f"{situation} What starts, and where?",
        advice,
    )
    volumes = [sound.volume for sound, _ in mixer.started]
    expect(volumes, [volume] * len(cues), situation, "Set the volume of every sound that you load.")
    expect(result, True, f"{situation} What is returned?", "Return True when there is sound.")


@task("play_cues")
def test_an_effect_plays_on_any_channel(code):
    check(code, [Cue("shot")], 0.5, "Load an effect by its name, and call its `play()`.")


@task("play_cues")
def test_a_jingle_plays_on_channel_0(code):
    advice = "Play a jingle on channel 0 only, so that it cuts off the one before."
    check(code, [Cue("jingle_start", True)], 0.5, advice)


@task("play_cues")
def test_the_mixer_is_opened_when_it_is_first_needed(code):
    check(code, [Cue("shot")], 1.0, "After opening the mixer, go on to play.", is_open=False)


@task("play_cues")
@pytest.mark.parametrize("cues", [[Cue("shot")], []])
def test_a_computer_with_no_sound_device_does_not_crash(code, cues):
    situation = "This computer has no sound device, so `pygame.mixer.init()` fails."
    with fake_mixer(code, has_device=False) as mixer:
        try:
            result = code.play_cues(cues, 1.0, mixer.load)
        except mixer.error:
            fail(situation, "Catch `pygame.error`, and return at once: a silent game is still fun.")
    expect(result, False, situation, "Return False, so that the game stops trying.")


@task("play_cues")
def test_nothing_to_play_is_not_having_no_sound(code):
    check(code, [], 1.0, "There are no cues, so nothing starts.")
    check(code, [], 1.0, "There are no cues, so nothing starts.", is_open=False)


@task("play_cues")
def test_a_volume_of_nothing_is_a_volume(code):
    check(code, [Cue("shot")], 0.0, "Start every cue, however quiet.")


@task("play_cues")
def test_random_cues(code, rng):
    for _ in range(20):
        cues = [Cue(name) for name in rng.sample(EFFECTS, rng.randint(0, 3))]
        cues += [Cue(name, True) for name in rng.sample(JINGLES, rng.randint(0, 1))]
        rng.shuffle(cues)
        volume = rng.randint(1, 100) / 100
        check(code, cues, volume, "Start every cue, once each.", is_open=rng.random() < 0.7)
