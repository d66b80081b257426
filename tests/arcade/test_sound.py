"""What is heard, down to pygame's mixer."""

import os
import subprocess
import sys

import pygame
import pytest

from game.desktop.speaker import Speaker, load_sound
from game.events import Event
from game.levels import parse_level
from game.sound import EFFECTS, JINGLES, LOOPS, MUSIC, SILENCE, SOUNDS, music_of
from solutions.stage13_full_game.desktop import DESKTOP

from .seat import YARD, Seat, full_campaign


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_every_event_has_a_sound_and_every_sound_a_use():
    assert set(Event) <= set(EFFECTS)
    assert sorted(EFFECTS + JINGLES + LOOPS) == sorted(path.stem for path in SOUNDS.glob("*.wav"))
    assert sorted(MUSIC) == sorted(path.stem for path in SOUNDS.glob("*.ogg"))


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
    for key in ["Enter"] * 4 + ["Escape", "Down", "Down", "Down", "Enter"] + ["Enter"] * 3:
        seat.key(key, down=True)
        seat.key(key, down=False)
        seat.console.tick()
        speaker.play()
        assert sum(loaded[name].get_num_channels() for name in JINGLES if name in loaded) <= 1
    assert {"jingle_start", "jingle_title"} <= set(loaded)
    assert loaded["jingle_start"].get_num_channels() == 1


def playing(level):
    seat = Seat(level=level)
    seat.tap("Enter")
    seat.wait(3)
    return seat


@pytest.mark.parametrize("mode", ["classic", "expedition", "defence", "versus"])
def test_each_mode_has_its_music_which_waits_while_the_game_is_paused(mode):
    seat = playing(full_campaign(mode)[0])
    assert seat.console.ambience.music == f"music_{mode}"
    seat.tap("Escape")
    assert seat.console.ambience == SILENCE
    seat.click("Options")
    assert seat.console.ambience == (f"music_{mode}", ())


def test_a_new_mode_has_music_too():
    assert music_of("hill") in MUSIC


def test_the_title_has_music_unless_that_is_off_or_the_window_is_in_the_background():
    seat = Seat()
    assert seat.console.ambience.music == "music_title"
    seat.console.lose_focus()
    assert seat.console.ambience == SILENCE
    seat.console.focused = True
    seat.click("Options")
    seat.tap("Down", *["Left"] * 6)
    assert seat.console.ambience.music == "music_title"
    seat.tap("Left")
    assert seat.console.ambience == SILENCE
    assert seat.game.volume > 0


RINK = parse_level("players: 0,0\nspawns: 176,32\nenemies: basic\n" + ("I" * 24 + "\n") * 6)


def test_a_tank_is_heard_to_drive_then_skid_then_stand():
    seat = playing(RINK)
    assert seat.console.ambience.loops == ()
    seat.hold("D", 6)
    assert seat.console.ambience.loops == ("engine",)
    seat.wait(6)
    assert seat.console.ambience.loops == ("skid",)
    seat.wait(20)
    assert seat.console.ambience.loops == ()


@pytest.mark.parametrize(("spawn", "loops"), [("0,0", ()), ("128,0", ("alarm",))])
def test_the_alarm_sounds_for_an_enemy_near_the_base(spawn, loops):
    grid = ("." * 20 + "\n") * 3 + ("." * 18 + "EE\n") * 2
    seat = playing(parse_level(f"players: 64,24\nspawns: {spawn}\nenemies: basic\n{grid}"))
    while not seat.world.enemies:
        seat.wait()
    seat.wait(3)
    assert seat.console.ambience.loops == loops


def test_the_mixer_keeps_the_music_and_the_engine_going_once_the_jingle_is_over():
    seat = playing(RINK)
    speaker = Speaker(seat.console, DESKTOP)
    speaker.play()
    speaker.play()
    assert pygame.mixer.music.get_busy()
    assert pygame.mixer.music.get_volume() == pytest.approx(0.64 * 0.49, abs=0.01)

    pygame.mixer.Channel(0).play(load_sound("jingle_start"), loops=-1)
    seat.hold("D", 6)
    speaker.play()
    assert pygame.mixer.Channel(1).get_busy()
    assert not pygame.mixer.music.get_busy()
    pygame.mixer.Channel(0).stop()
    speaker.play()
    assert pygame.mixer.music.get_busy()

    seat.tap("Escape")
    speaker.play()
    assert not pygame.mixer.music.get_busy()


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
