"""The rules of a round, and that neither side has an advantage."""

from dataclasses import replace
from random import Random

import pytest

from game.actions import IDLE, Action
from game.engine.match import Match
from game.entities import PickUp
from game.geometry import DIRECTIONS, Box, Direction, Point
from game.levels import LevelError, campaign, format_level, parse_level
from game.levels.playability import problems
from game.levels.symmetry import opposite
from game.look.feedback import Feedback
from game.versus import rounds
from game.versus.arenas import generated
from game.versus.lookout import Lookout
from game.versus.rounds import LIVES, Result
from solutions.stage13_full_game.wiring import CARTRIDGE

UP, RIGHT, DOWN, LEFT = DIRECTIONS
FIRE = Action(fire=True)
YARD = """
    mode: versus
    players: 0,64 64,0
    spawns: 32,32
    ....EE....
    ....EE....
    ..........
    ..B....F..
    ...B.II...
    ...II.B...
    ..F....B..
    ..........
    ....EE....
    ....EE....
"""
BARE = YARD.replace("B", ".").replace("I", ".").replace("spawns: 32,32", "")


def scene(*tanks):
    match = Match(CARTRIDGE, parse_level(BARE))
    for tank, (x, y, facing) in zip(match.world.tanks, tanks, strict=False):
        tank.box, tank.facing, tank.shield = Box(x, y, 16, 16), facing, 0
    return match


def play(match, actions, ticks):
    for _ in range(ticks):
        match.tick(actions)
    return [player.lives for player in match.world.players]


@pytest.mark.parametrize("seed", range(6))
def test_exchanging_the_players_changes_nothing_for_either(seed):
    """A brawl in a small yard, played again with each tank at the other place in every list."""
    level = parse_level(YARD)
    worlds = [Match(CARTRIDGE, level, seed), Match(CARTRIDGE, level, seed)]
    lookouts = [[Lookout(match.world, side) for side in (0, 1)] for match in worlds]
    dice, wishes = Random(seed), [IDLE, IDLE]
    for _ in range(900):
        for side in (0, 1):
            if dice.random() < 0.15:
                wishes[side] = Action(dice.choice(DIRECTIONS), dice.random() < 0.7)
        for match, pair, order in zip(worlds, lookouts, (wishes, wishes[::-1]), strict=True):
            match.tick([each.action_in_world(wish) for each, wish in zip(pair, order, strict=True)])
        assert [each.look() for each in lookouts[0]] == [each.look() for each in lookouts[1][::-1]]
    assert worlds[0].world.event_counts["tank_hurt"] > 0


def test_two_tanks_that_want_the_same_ground_both_stop():
    match = scene((0, 32, RIGHT), (63, 32, LEFT))
    play(match, [Action(RIGHT), Action(LEFT)], 30)
    one, two = (tank.box for tank in match.world.tanks)
    assert one.x == 63 - two.x and one.right <= two.x


def test_shots_in_one_lane_cancel_and_shots_side_by_side_both_kill():
    assert play(scene((0, 32, RIGHT), (64, 32, LEFT)), [FIRE, FIRE], 60) == [LIVES, LIVES]
    assert play(scene((0, 32, RIGHT), (64, 40, LEFT)), [FIRE, FIRE], 60) == [LIVES - 1] * 2


def test_nobody_takes_a_pick_up_that_both_are_touching():
    match = scene((17, 32, RIGHT), (47, 32, LEFT))
    match.world.pick_ups = [PickUp("tank", Box(32, 32, 16, 16))]
    assert play(match, [], 3) == [LIVES, LIVES]
    assert play(match, [Action(LEFT), IDLE], 3) == [LIVES, LIVES + 1]


def test_a_pick_up_floats_no_points_since_there_is_no_score():
    match = scene((32, 32, UP))
    match.world.pick_ups = [PickUp("tank", Box(32, 32, 16, 16))]
    assert play(match, [], 1) == [LIVES + 1, LIVES]
    assert not match.world.state(Feedback).floaters


def test_a_base_loses_one_life_between_shields_and_none_to_its_own_side():
    assert play(scene((32, 32, UP)), [FIRE], rounds.BASE_SHIELD_TICKS) == [LIVES, LIVES - 1]
    assert play(scene((32, 32, DOWN)), [FIRE], 60) == [LIVES, LIVES]


def test_the_last_life_ends_the_round_and_then_the_lives_stand():
    match = scene((32, 32, UP), (64, 64, LEFT))
    match.world.players[1].lives = 1
    assert play(match, [FIRE, FIRE], 200)[1] == 0
    assert match.world.state(Result).winner == 0


@pytest.mark.parametrize(("lives", "winner"), [(LIVES, None), (LIVES - 1, 1)])
def test_the_clock_ends_a_round_in_which_nothing_happens(lives, winner):
    match = scene()
    match.world.tick, match.world.players[0].lives = rounds.ROUND_TICKS - 2, lives
    match.tick()
    assert not match.world.outcome
    match.tick()
    assert match.world.outcome and match.world.state(Result).winner == winner


def test_parking_on_the_other_start_is_fatal():
    match = scene((64, 0, Direction.DOWN), (64, 32, LEFT))
    play(match, [FIRE], 30)
    assert play(match, [], rounds.RETURN_TICKS + 2) == [LIVES - 1, LIVES - 1]
    assert match.world.players[1].tank


def test_every_bundled_and_generated_arena_is_fair_and_can_be_saved():
    arenas = [*campaign("versus"), *map(generated, range(40))]
    assert len({arena.rows for arena in arenas}) == len(arenas) >= 50
    for arena in arenas:
        assert problems(arena, CARTRIDGE.reachable) == [], arena.name
        assert parse_level(format_level(arena)) == arena
    assert generated(7) == generated(7)


def test_an_unfair_arena_is_told_where():
    level = parse_level(YARD)
    lopsided = parse_level(YARD.replace("..B....F..", "..S....F.."))
    for spoilt, words in [
        (lopsided, "row 4, column 3"),
        (replace(level, starts=(level.starts[0], Point(64, 8))), "the starts"),
        (replace(level, spawns=(Point(0, 0),)), "no twin"),
    ]:
        [problem] = problems(spoilt, CARTRIDGE.reachable)
        assert words in problem.sentence
    assert opposite(level, level.starts[0]) == level.starts[1]


@pytest.mark.parametrize("text", [YARD.replace("EE", "..", 2), YARD.replace("B.II", "EEEE")])
def test_an_arena_needs_two_whole_bases(text):
    with pytest.raises(LevelError, match="base"):
        parse_level(text)
