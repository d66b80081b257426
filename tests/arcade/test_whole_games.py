"""Each mode, from the title to victory and to defeat."""

from dataclasses import replace
from functools import partial

import pytest

from game.actions import Button
from game.errors import NotWrittenYet
from game.events import Event
from game.geometry import Direction, Point
from game.level import Mode
from game.levels import campaign, format_level
from game.scenes import Scene
from game.screens.arcade import Arcade
from game.screens.title import PATIENCE, SHOWCASE
from game.storage.store import Store
from game.world import Outcome
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

from .seat import YARD, Seat, full_campaign


def stored():
    return Store(report=pytest.fail)


def sit_down_to_win(mode, level):
    """Return a seat at which two bots have just won a level. They may need a few goes."""
    stored().reach(mode, level)
    stored().set(difficulty="easy", players=2)
    for seed in range(12):
        seat = Seat(seed=seed)
        seat.click("Play", mode.title())
        seat.tap("Enter")
        seat.play()
        if seat.world.outcome is Outcome.WON:
            return seat
    pytest.fail(f"The bots never won {mode} level {level}.")


@pytest.mark.parametrize("mode", Mode)
def test_from_the_title_to_victory(mode):
    seat = sit_down_to_win(mode, len(full_campaign(mode)))
    assert seat.game.scene is Scene.TALLY
    seat.go_on()
    assert seat.game.scene is Scene.VICTORY
    points = sorted((player.score for player in seat.world.players if player.score), reverse=True)
    seat.go_on()
    for name in ["Ada Wes", "Юра"][: len(points)]:
        assert seat.game.scene is Scene.NAME_ENTRY
        seat.type(name)
        seat.go_on()
    assert seat.game.scene is Scene.SCORES
    table = [(line.name, line.points) for line in stored().scores.value[mode]]
    assert table == list(zip(["ADA WES", "ЮРА"], points, strict=False)) != []
    seat.click("Play again")
    assert (seat.world.level.number, seat.world.players[0].score) == (1, 0)


@pytest.mark.parametrize("mode", Mode)
def test_from_the_title_to_defeat(mode):
    stored().reach(mode, len(full_campaign(mode)))
    for seed in range(12):
        seat = Seat(seed=seed)
        seat.click("Play", mode.title(), "Difficulty")
        seat.click(str(len(campaign(mode))))
        # On an expedition nobody comes for a player who stays at home.
        seat.play(bots=mode is Mode.EXPEDITION)
        if seat.world.outcome is Outcome.LOST:
            break
    seat.go_on()
    assert seat.game.scene is Scene.GAME_OVER
    while seat.game.scene is not Scene.TITLE:
        if seat.game.scene is Scene.NAME_ENTRY:
            seat.tap("Enter")
        seat.wait(30)
        seat.frame()
        seat.tap("Escape")
    assert seat.game.playthrough is None


@pytest.mark.parametrize("mode", Mode)
def test_players_carry_on_to_the_next_level_and_can_continue_there_later(mode):
    seat = sit_down_to_win(mode, 1)
    standings = [(player.score, player.lives) for player in seat.world.players]
    assert stored().reached(mode) == 2
    seat.go_on()
    assert (seat.game.scene, seat.world.level.number) == (Scene.INTRO, 2)
    assert [(player.score, player.lives) for player in seat.world.players] == standings

    later = Seat()
    later.tap("Enter", "Enter", "Enter")
    assert later.world.level == campaign(mode)[1]
    assert [stored().reached(other) for other in Mode if other is not mode] == [1, 1]


def test_a_level_that_is_not_reached_cannot_be_started():
    seat = Seat()
    seat.click("Play", "Classic", "2")
    assert seat.game.scene is Scene.TITLE


def test_a_gamepad_alone_gets_through_a_game_and_spells_a_name():
    seat = Seat()
    seat.pad(Button.FIRE, Button.FIRE, Button.FIRE, Button.FIRE)
    seat.play(900)
    seat.pad(Button.PAUSE, *[Button.DOWN] * 4, Button.FIRE)
    seat.wait(15)
    seat.pad(Button.RIGHT, Button.FIRE)
    assert seat.game.scene is Scene.NAME_ENTRY
    seat.pad(Button.DOWN, Button.FIRE, Button.LEFT, Button.FIRE, Button.FIRE, Button.BUILD)
    seat.pad(Button.UP, Button.FIRE)
    assert [line.name for line in stored().scores.value[Mode.CLASSIC]] == ["KJ"]


def test_a_mouse_alone_builds_a_turret_and_pauses():
    seat = Seat()
    seat.click("Play", "Defence", "1")
    seat.click_at(Point(100, 100))
    for y in range(20, 200, 20):
        seat.click_at(Point(100, y))
    assert seat.world.turrets
    seat.click_at(Point(250, 10))
    assert seat.game.scene is Scene.PAUSED


def test_closing_the_window_keeps_a_high_score():
    seat = Seat()
    seat.tap("Enter", "Enter", "Enter")
    seat.play(900)
    points = seat.world.players[0].score
    seat.game.ask_to_quit()
    seat.game.close()
    assert [line[:2] for line in stored().scores.value[Mode.CLASSIC]] == [("PLAYER 1", points)]


def test_a_level_from_the_command_line_starts_at_once_and_counts_for_nothing(home):
    seat = Seat(level=YARD, players=2)
    assert (seat.game.scene, len(seat.world.players)) == (Scene.INTRO, 2)
    seat.play()
    seat.go_on()
    assert seat.game.scene is Scene.VICTORY
    seat.go_on()
    assert seat.world.level == YARD
    assert not list(home.glob("*.json"))


def test_the_players_own_levels_are_listed_and_a_broken_one_is_explained(home):
    (home / "levels").mkdir(parents=True)
    for number in range(6):
        (home / "levels" / f"yard{number}.txt").write_text(format_level(YARD), encoding="utf-8")
    (home / "levels" / "broken.txt").write_text("..X.\n....", encoding="utf-8")
    seat = Seat()
    seat.click("Play", "My levels", "broken")
    assert "broken.txt" in seat.game.notices.waiting[0]
    seat.click("Page", "yard5")
    assert seat.world.level == YARD


def test_a_partners_bullet_stuns_for_four_seconds():
    seat = Seat(level=replace(YARD, enemies=("basic",) * 2), players=2)
    seat.tap("Enter")
    seat.world.spawn_timer = 1000
    seat.wait(100)
    seat.tap("D", "Space")
    seat.wait(15)
    partner = seat.world.players[1].tank
    before = partner.box
    seat.hold("Up", 100)
    assert (partner.box, partner.alive) == (before, True)
    seat.hold("Up", 30)
    assert partner.box.y < before.y


@pytest.mark.parametrize(
    "pause", [lambda seat: seat.tap("P"), lambda seat: seat.console.lose_focus()]
)
def test_no_timer_runs_during_a_pause(pause):
    seat = Seat(level=YARD)
    seat.tap("Enter")
    seat.wait(10)
    world = seat.world
    world.freeze_timer = world.shovel_timer = 100

    def timers():
        return world.tick, world.players[0].tank.shield, world.freeze_timer, world.shovel_timer

    before = timers()
    pause(seat)
    for _ in range(100):
        seat.console.advance(1.0)
    assert seat.game.idle
    assert timers() == before
    seat.tap("N")
    assert world.tick == before[0] + 1
    seat.tap("Escape")
    seat.wait()
    assert timers()[1:] == (before[1] - 2, 98, 98)


def test_the_fire_button_that_ends_a_pause_does_not_shoot():
    seat = Seat(level=YARD)
    seat.tap("Enter", "P")
    seat.hold("Space", 5)
    assert (seat.game.scene, seat.world.event_counts[Event.SHOT]) == (Scene.PLAY, 0)
    seat.wait()
    seat.tap("Space")
    assert seat.world.event_counts[Event.SHOT] == 1


def test_restarting_a_level_takes_back_what_happened_in_it():
    seat = Seat()
    seat.tap("Enter", "Enter", "Enter")
    seat.play(900)
    assert seat.world.players[0].score > 0
    seat.tap("Escape")
    seat.click("Restart level", "Yes, restart")
    assert (seat.world.tick, seat.world.players[0].score) == (0, 0)


def test_the_debug_keys_work_unless_they_are_a_players():
    seat = Seat(level=YARD)
    seat.tap("Enter", "G", "V")
    assert seat.game.playthrough.debug.grid and seat.game.playthrough.debug.shapes
    controls = seat.game.controls
    controls = controls.with_key(controls.job_of("A"), "G").with_key(controls.job_of("E"), "P")
    seat.game.store.set(controls=controls)
    seat.wait()
    seat.tap("G", "P")
    assert seat.game.playthrough.debug.grid and seat.game.scene is Scene.PLAY
    assert seat.world.players[0].tank.facing is Direction.LEFT


def test_the_bot_plays_when_the_title_is_left_alone():
    seat = Seat()
    for mode, _ in SHOWCASE:
        seat.wait(PATIENCE + 30)
        assert seat.game.screen.program.match.world.level.mode is mode
        seat.frame()
        seat.tap("Enter")
        assert seat.showing == "Title"
    seat.wait(PATIENCE + 30)
    seat.console.lose_focus()
    assert (seat.showing, seat.game.idle) == ("Title", True)


@pytest.mark.parametrize("name", TASKS._fields)
def test_an_unwritten_task_is_named_and_stops_nothing_else(name):
    def unwritten(*args):
        raise NotWrittenYet(name)

    program = partial(Arcade, tasks=TASKS._replace(**{name: unwritten}))
    seat = Seat(replace(CARTRIDGE, program=program))
    seat.tap("Enter", "Enter", "Enter")
    if name != "next_scene":
        seat.play()
        seat.go_on()
    if name == "next_actions":
        seat.game.close()
        seat = Seat(replace(CARTRIDGE, program=program))
        seat.click("Replays")
        seat.tap("Enter", "X")
    seat.frame()
    assert seat.console.unwritten == [name]
