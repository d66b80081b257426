"""What is heard, down to pygame's mixer."""

import os
import subprocess
import sys

import pygame
import pytest

from game.desktop.speaker import Speaker, load_sound
from game.events import Event
from game.sound import EFFECTS, JINGLES, SOUNDS
from solutions.stage13_full_game.desktop import DESKTOP

from .seat import YARD, Seat


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_every_event_has_a_sound_and_every_sound_a_use():
    assert set(Event) <= set(EFFECTS)
    assert sorted(EFFECTS + JINGLES) == sorted(path.stem for path in SOUNDS.glob("*.wav"))


def test_a_game_is_heard():
    seat = Seat(level=YARD)
    seat.play()
    seat.go_on()
    names = [cue.name for cues in seat.heard for cue in cues]
    assert {"shot", "spawn", "enemy_destroyed", "tally"} <= set(names)
    jingles = [name for name in names if name in JINGLES]
    assert jingles == ["jingle_start", "jingle_cleared", "jingle_victory"]


def test_jingles_never_overlap_however_quickly_the_screens_go_by(monkeypatch):
    loaded = {}
    monkeypatch.setattr(
        "game.desktop.speaker.load_sound", lambda name: loaded.setdefault(name, load_sound(name))
    )
    seat = Seat()
    speaker = Speaker(seat.console, DESKTOP)
    speaker.play()
    assert pygame.mixer.get_init() is None
    for key in ["Enter"] * 4 + ["Escape", "Up", "Enter"] + ["Enter"] * 3:
        seat.key(key, down=True)
        seat.key(key, down=False)
        seat.console.tick()
        speaker.play()
        assert sum(loaded[name].get_num_channels() for name in JINGLES if name in loaded) <= 1
    assert {"jingle_start", "jingle_title"} <= set(loaded)
    assert loaded["jingle_start"].get_num_channels() == 1


def test_the_window_runs_on_a_computer_with_no_sound_device():
    script = """
import pygame
from game.screens.practice import program_for
from game.desktop import launcher
from game.engine.program import Launch
from solutions.stage13_full_game.__main__ import CARTRIDGE, DESKTOP

game, opened, real_init = program_for(CARTRIDGE, Launch()), [], pygame.mixer.init
pygame.mixer.init = lambda: (opened.append(True), real_init())
real_tick = game.tick

def tick(inputs):
    inputs.keys.append("Enter")
    real_tick(inputs)
    game.finished = bool(game.playthrough and game.playthrough.world.tick > 3)
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    assert pygame.mixer.get_init() is None

game.tick = tick
launcher.run(CARTRIDGE, DESKTOP, game)
print(len(opened), game.scene.name)
"""
    env = os.environ | {"SDL_AUDIODRIVER": "no-such-device"}
    done = subprocess.run(
        [sys.executable, "-c", script], env=env, capture_output=True, text=True, timeout=60
    )
    assert (done.stdout, done.stderr) == ("1 PLAY\n", "")
