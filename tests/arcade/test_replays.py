"""Recording games, and playing them again."""

import json
from dataclasses import replace
from functools import partial
from importlib import import_module

import pygame
import pytest

from course.cli import main
from course.curriculum.installed import COURSE
from game.actions import IDLE
from game.desktop.offscreen import Offscreen
from game.digest import digest
from game.engine.match import Match
from game.engine.program import Launch
from game.errors import UserError
from game.events import Event
from game.geometry import Point
from game.level import Mode
from game.levels import campaign, parse_level
from game.replays import recent, recorder, saving
from game.replays.playback import replay_digest
from game.replays.replay_format import REPLAY
from game.replays.tape import Tape
from game.screen import FIELD_AREA
from game.screens.menu_keys import Verb
from game.screens.practice import program_for
from game.screens.replay_viewer import CONTROLS
from game.storage.store import Store
from game.timing import TICKS_PER_SECOND
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

from .seat import YARD, Seat, full_campaign


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my game.replay"


def record(file, level=YARD, ticks=90):
    seat = Seat(level=level, record=file)
    seat.play(ticks)
    world = seat.world
    seat.game.close()
    return digest(world)


@pytest.mark.parametrize("mode", Mode)
def test_a_two_player_game_of_several_levels_replays_to_the_same_digest(file, mode, capsys):
    Store(pytest.fail).set(difficulty="easy")
    seat = Seat(players=2, record=file)
    seat.click("Play", mode.title())
    seat.tap("Enter")
    seat.play()
    seat.go_on()
    if seat.showing != "Intro":
        seat.go_on()
        while seat.showing == "NameEntry":
            seat.tap("Enter")
        if seat.showing != "Intro":
            seat.click("Play again")
    seat.play(150)
    seat.hold("Left", 20)
    seat.click_at(Point(100, 100))
    seat.frame()
    seat.tap("Space", "E", "P", "N", "P", "W")
    expected = digest(seat.world)
    seat.game.ask_to_quit()
    assert str(file) in seat.game.close()

    assert replay_digest(file.read_bytes(), CARTRIDGE, TASKS.next_actions) == expected
    assert main(["replay", str(file), "--check", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["digest"], report["reproduces"], report["levels"]) == (expected, True, 2)


@pytest.mark.parametrize("stage", range(1, 13))
def test_an_earlier_stage_is_recorded_too(file, stage, capsys):
    seat = Seat(import_module(f"solutions.{COURSE[stage].folder}.wiring").CARTRIDGE, record=file)
    seat.hold("W", 30)
    seat.tap("Space", "D")
    seat.wait(60)
    seat.game.close()
    assert main(["replay", str(file), "--check"]) == 0
    assert capsys.readouterr().out == digest(seat.game.match.world) + "\n"


def test_every_bundled_level_survives_the_trip(file):
    for level in (level for mode in Mode for level in full_campaign(mode)):
        seat = Seat(level=level, record=file)
        seat.play(1)
        seat.game.close()
        assert REPLAY.load(file).reels[0].level == level


def test_a_replay_that_no_longer_reproduces_says_so(file, capsys):
    record(file)
    fields = json.loads(file.read_bytes())
    fields["levels"][0]["seed"] = "99"
    file.write_text(json.dumps(fields), encoding="utf-8")
    assert main(["replay", str(file), "--check"]) == 1
    assert "no longer reproduces" in capsys.readouterr().err
    with pytest.raises(UserError, match="no longer reproduces"):
        replay_digest(file.read_bytes(), CARTRIDGE, TASKS.next_actions)


@pytest.mark.parametrize("contents", [b"My essay", b'{"format": "tanchiki-replay", "version": 2}'])
@pytest.mark.parametrize("stage", ["5", "13"])
def test_recording_never_destroys_another_file(file, contents, stage, capsys):
    file.write_bytes(contents)
    assert main(["play", stage, "--record", str(file)]) == 2
    assert "already exists" in capsys.readouterr().err
    assert main(["play", stage, "--record", str(file / "inside")]) == 2
    assert file.read_bytes() == contents


def test_recording_replaces_an_old_replay_but_only_with_a_new_one(file):
    record(file, ticks=10)
    assert "Nothing was recorded" in program_for(CARTRIDGE, Launch(record=file)).close()
    assert REPLAY.load(file).reels[0].ticks == 10
    record(file, ticks=20)
    assert REPLAY.load(file).reels[0].ticks == 20


def test_a_game_that_outlasts_the_limit_keeps_a_good_beginning(file, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_TICKS", 50)
    monkeypatch.setattr(saving, "MAX_TICKS", 50)
    seat = Seat(level=YARD, record=file)
    seat.play(90)
    assert "only the first 12 hours of a level" in seat.game.close()
    assert REPLAY.load(file).reels[0].ticks == 50
    assert main(["replay", str(file), "--check"]) == 0


@pytest.mark.parametrize(("limit", "most"), [("MAX_TICKS", 50), ("MAX_REELS", 2)])
def test_a_long_game_goes_on_in_another_file_and_can_be_resumed(file, monkeypatch, limit, most):
    monkeypatch.setattr(recorder, "MAX_TICKS", 50)
    monkeypatch.setattr(saving, limit, most)
    (other := file.with_stem("my game-2")).write_bytes(b"mine")
    seat = Seat(record=file)
    seat.click("Play", "Classic", "1")
    for _ in range(4):
        seat.play(20)
        seat.game.playthrough.restart_level()
    seat.play(20)
    seat.game.playthrough.leaving, expected = True, digest(seat.world)
    assert "my game-4.replay" in seat.game.close() and other.read_bytes() == b"mine"

    recorded = [file, file.with_stem("my game-3"), file.with_stem("my game-4")]
    for files in (recorded, recent.recent_games(Store(pytest.fail))[::-1]):
        assert [len(REPLAY.load(path).reels) for path in files] == [2, 2, 1]
        assert replay_digest(files[-1].read_bytes(), CARTRIDGE, TASKS.next_actions) == expected
    later = Seat()
    later.click("Play", "Classic", "Resume level 1")
    assert digest(later.world) == expected


PEN = """
    players: 0,0
    spawns: 0,0
    enemies: 5 basic
    ..SS
    ..SS
"""


def lose_a_tank_in_a_pen(match, play):
    """The enemy that then appears on the start has nowhere to go."""
    world, player = match.world, match.world.players[0]
    player.tank, player.respawn_timer, world.tanks = None, 5 * TICKS_PER_SECOND, []
    play(20 * TICKS_PER_SECOND)
    return player


def test_enemies_that_are_penned_in_on_a_start_do_not_keep_a_player_out():
    seat = Seat(level=parse_level(PEN))
    seat.play(1, bots=False)
    match = seat.game.playthrough.match
    first_tank = match.world.players[0].tank
    player = lose_a_tank_in_a_pen(match, partial(seat.play, bots=False))
    assert player.last_tank is not first_tank and player.score == 0
    assert match.world.event_counts[Event.ENEMY_DESTROYED] == 1

    again = Match(CARTRIDGE, match.world.level, match.seed)
    tape = Tape(seat.game.playthrough.recorder.so_far()[0].runs)
    again.tick(TASKS.next_actions(tape))
    lose_a_tank_in_a_pen(again, lambda n: [again.tick(TASKS.next_actions(tape)) for _ in range(n)])
    assert digest(again.world) == digest(match.world)


def test_a_replay_of_a_blocked_start_from_release_1_stays_blocked():
    match = Match(CARTRIDGE, parse_level(PEN))
    player = lose_a_tank_in_a_pen(match, lambda n: [match.tick([IDLE]) for _ in range(n)])
    assert player.tank is None and not match.world.event_counts[Event.ENEMY_DESTROYED]


@pytest.mark.parametrize("name", ["missing.replay", "."])
def test_something_that_is_no_replay_gets_a_sentence(tmp_path, name, capsys):
    assert main(["replay", str(tmp_path / name), "--check"]) == 2
    assert str(tmp_path) in capsys.readouterr().err


def test_a_recent_game_can_be_watched_from_the_title():
    expected = record(None)
    seat = Seat()
    seat.click("Replays", "Yard")
    viewer = seat.game.screen.program
    seat.tap("Right", "Right")
    seat.wait(30)
    assert viewer.playback.finished and not viewer.playback.complaint
    assert digest(viewer.playback.match.world) == expected
    seat.frame()
    seat.tap("Enter")
    assert seat.showing == "ReplayList"


@pytest.mark.parametrize(
    ("name", "listed"),
    [("../Old: Fort?", "Old Fort"), ("Крепость 2", "Крепость 2"), ("???", "level")],
)
def test_a_recent_game_is_listed_by_its_level(name, listed):
    record(None, replace(YARD, name=name), ticks=1)
    seat = Seat()
    seat.click("Play", "Classic", "1")
    seat.play(1)
    seat.game.close()
    seat = Seat()
    seat.click("Replays")
    labels = [item.label for item in seat.game.screen.items()]
    assert labels == ["Classic 1", listed, "Keep", "Keep", "Back"]


def test_the_controls_of_a_replay_work_by_mouse_and_leave_the_field_uncovered():
    record(None, campaign(Mode.CLASSIC)[0])
    seat = Seat()
    seat.click("Replays")
    seat.tap("Enter")
    viewer = seat.game.screen.program
    seat.click_at(CONTROLS[Verb.CHOOSE][1].centre)
    assert viewer.paused
    shown = seat.frame().subsurface(FIELD_AREA)
    bare = Offscreen(1, DESKTOP.cut_atlas).frame(viewer.playback.match.draw).subsurface(FIELD_AREA)
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(bare, "RGB")


def test_a_replay_is_kept_for_good_if_just_the_name_of_its_level_is_changed(home, monkeypatch):
    monkeypatch.setattr(recent, "MOST_KEPT", 1)
    record(None, ticks=1)
    [path] = (home / "replays").iterdir()
    favourite = path.rename(path.with_name(path.name.replace("Yard", "Yard-best")))
    record(None, ticks=2)
    assert favourite.exists()


def test_only_the_oldest_of_the_games_own_replays_are_cleared_away(home, monkeypatch):
    monkeypatch.setattr(recent, "MOST_KEPT", 2)
    record(home / "replays" / "favourite.replay", ticks=1)
    newer = home / "replays" / "2001-01-01_000000000000_classic-1_abcd.replay"
    newer.write_bytes(b'{"format": "tanchiki-replay", "version": 2}')
    for ticks in (2, 3, 4):
        record(None, ticks=ticks)
    kept = recent.recent_games(Store(pytest.fail))
    assert [REPLAY.load(path).reels[0].ticks for path in kept] == [4, 3, 1]
    assert newer.with_name(newer.name + ".newer-1").exists()
