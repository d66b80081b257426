"""The full game's Defence: turrets that differ, selling, bonuses, and its ten maps."""

import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from benchmarks.difficulty import play
from game.actions import Action, Binding, Button
from game.bots.planner import Plan
from game.defence.arsenal import TURRET_KINDS, kind_of
from game.defence.pointing import TOOL_BUTTONS, WAVE_BUTTON
from game.difficulty import EASY, HARD, NORMAL
from game.engine.match import Match
from game.engine.mouse import RIGHT_BUTTON
from game.geometry import Point
from game.level import Mode
from game.levels import LevelError, parse_level
from game.replays.playback import replay_digest
from game.storage.settings import SETTINGS
from game.world import Outcome
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

from .seat import Seat, full_campaign

MAPS = full_campaign(Mode.DEFENCE)
SITE = Point(4 + 104, 4 + 32)


def road(*waves, turrets="rocket, frost, mortar, lance"):
    CARTRIDGE.insert()
    lines = ["mode: defence", f"turrets: {turrets}", "money: 500", "route: 8,8 200,8"]
    lines += ["players: 96,96 160,96", *(f"wave: {wave}" for wave in waves)]
    return parse_level("\n".join([*lines, *["." * 26] * 26]))


def seat_at(level, **launch):
    seat = Seat(level=level, **launch)
    seat.tap("Enter")
    seat.wait()
    return seat


def built(world):
    return [(kind_of(turret).name, turret.model.level) for turret in world.turrets]


def fight(wave, *kinds, difficulty=NORMAL):
    """Return the world after one wave has passed a row of turrets."""
    match = Match(CARTRIDGE, road(wave), difficulty=difficulty)
    for place, kind in enumerate(kinds):
        match.tick([Action(build=True, site=(10 + 2 * place, 2), order=kind)])
    match.tick([Action(order="wave")])
    while not match.world.siege.resting and not match.world.outcome:
        match.tick()
    return match.world


@pytest.mark.parametrize(
    ("wave", "answer", "others"),
    [
        ("9 mite", ["mortar"], [["rocket"], ["lance"]]),
        ("plated", ["lance", "lance"], [["rocket"] * 3, ["mortar"] * 2]),
        ("3 racer", ["frost", "rocket"], [["rocket"] * 2]),
    ],
)
def test_each_convoy_calls_for_its_turret(wave, answer, others):
    leaks = fight(wave, *answer).siege.report.leaks
    assert all(leaks < fight(wave, *other).siege.report.leaks for other in others)


@pytest.mark.parametrize("kind", TURRET_KINDS.values(), ids=TURRET_KINDS)
def test_an_upgrade_is_better_value_than_another_turret(kind):
    values = [
        model.damage / model.cooldown_ticks / sum(each.price for each in kind.models[: model.level])
        for model in kind.models
    ]
    assert all(before < after for before, after in pairwise(values))


def test_a_boss_that_gets_through_costs_five_lives():
    assert fight("boss").siege.lives == 5


def test_keys_choose_build_upgrade_and_sell():
    seat = seat_at(road("basic"))
    seat.tap("Q", "E", "E")
    assert (built(seat.world), seat.world.siege.money) == ([("frost", 2)], 440)
    seat.tap("5", "E")
    assert (built(seat.world), seat.world.siege.money) == ([], 485)


def test_each_player_has_a_tool_of_their_own():
    seat = seat_at(road("basic"), players=2)
    seat.tap("Slash", "Slash", "ShiftRight", "E")
    assert built(seat.world) == [("mortar", 1), ("rocket", 1)]


def test_the_mouse_does_it_all_and_the_replay_reproduces(tmp_path):
    seat = seat_at(road("3 mite", "basic"), record=tmp_path / "run.replay")
    seat.click_at(TOOL_BUTTONS[3].centre)
    seat.click_at(SITE)
    assert built(seat.world) == [("lance", 1)]
    seat.click_at(SITE, RIGHT_BUTTON)
    seat.click_at(TOOL_BUTTONS[2].centre)
    seat.click_at(SITE)
    assert built(seat.world) == [("mortar", 1)]
    seat.click_at(WAVE_BUTTON.centre)
    seat.click_at(WAVE_BUTTON.centre)
    seat.wait(60)
    assert seat.world.siege.report.kills == 3
    seat.game.close()
    assert replay_digest((tmp_path / "run.replay").read_bytes(), CARTRIDGE, TASKS.next_actions)


def test_fast_forward_hurries_waves_but_not_breaks():
    seat = seat_at(road("basic", "basic"))
    seat.tap("R", "R")
    start = seat.world.tick
    seat.wait(10)
    assert seat.world.tick == start + 30
    seat.wait(70)
    start = seat.world.tick
    seat.wait(10)
    assert seat.world.siege.resting and seat.world.tick == start + 10


@pytest.mark.parametrize(("wait", "reward"), [(0, 29), (600, 9), (900, 0)])
def test_calling_a_wave_early_pays_a_coin_for_each_second(wait, reward):
    seat = seat_at(road("basic"))
    seat.wait(wait)
    seat.tap("R")
    assert seat.world.siege.wave == 1
    assert (seat.world.siege.money, seat.world.players[0].score) == (500 + reward, 40 * reward)


def test_the_score_rises_with_difficulty_and_with_thrift():
    easy, normal, hard = (fight("basic", "lance", difficulty=each) for each in (EASY, NORMAL, HARD))
    wasteful = fight("basic", "lance", "lance")
    scores = [world.players[0].score for world in (easy, wasteful, normal, hard)]
    assert scores == sorted(set(scores))


def test_a_level_without_the_setting_has_no_selling_or_bonuses():
    match = Match(CARTRIDGE, replace(road("basic"), settings=()))
    for order in ("lance", "sell"):
        match.tick([Action(build=True, site=(10, 2), order=order)])
    match.tick([Action(order="wave")])
    world = match.world
    assert (built(world), world.siege.money, world.players[0].score) == ([("rocket", 1)], 60, 0)


def test_an_unknown_turret_is_refused_with_the_known_ones():
    with pytest.raises(LevelError, match="rocket, frost, mortar, lance"):
        road("basic", turrets="rocket, laser")


def test_stored_controls_gain_the_new_buttons_without_losing_a_key():
    fields = json.loads((Path(__file__).parent / "version1/settings.json").read_bytes())
    fields["controls"]["keys"][0]["fire"] = "Q"
    fields["controls"]["pads"][0] = {"fire": 2, "build": 3, "pause": 7}
    controls = SETTINGS.decode(json.dumps(fields).encode()).controls
    assert controls.job_of("Q") == Binding(0, Button.FIRE)
    assert len(controls.keymap) == 16 and len(controls.padmap(0)) == 5


def test_the_fourth_map_needs_more_than_one_kind_of_turret():
    assert play(MAPS[3], 0, NORMAL).outcome is Outcome.WON
    assert {play(MAPS[3], 0, NORMAL, Plan(kind)).outcome for kind in TURRET_KINDS} == {Outcome.LOST}


def test_the_panel_has_room_for_every_kind_in_a_wave():
    assert max(len(set(wave)) for level in MAPS for wave in level.waves) <= 4
