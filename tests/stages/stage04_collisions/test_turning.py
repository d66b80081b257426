"""Checkers for `turning.py`."""

import pytest

from course.kit import add_tank, expect, fail, scene, task
from game.geometry import DIRECTIONS, Box
from game.kinds import BASIC

UP, RIGHT, DOWN, LEFT = DIRECTIONS


def closest_line(position, forward):
    """The rule, by brute force: the least distance wins, and then the furthest forward."""
    return min(range(-16, 320, 8), key=lambda line: (abs(line - position), -forward * line))


def expect_line(code, position, forward, expected, advice, mistakes=()):
    situation = f"Which line is nearest to {position}, when forward is {forward}?"
    expect(code.nearest_line(position, forward), expected, situation, advice, mistakes=mistakes)


@task("nearest_line")
@pytest.mark.parametrize("position, line", [(10.5, 8), (14, 16), (16, 16), (19.5, 16), (20.5, 24)])
@pytest.mark.parametrize("forward", [1, -1])
def test_the_closer_line_wins_whichever_way_is_forward(code, position, line, forward):
    advice = "The closer line wins, before or after. `forward` matters only in a tie."
    in_tiles = (line // 8, "That is the number of the line. The answer is in pixels.")
    expect_line(code, position, forward, line, advice, [in_tiles])


@task("nearest_line")
@pytest.mark.parametrize("position", [12, 20])
def test_a_tie_goes_up_when_forward_is_positive(code, position):
    advice = (
        "This is a tie, so go forward to the larger line. Do you use `round`? It sends a tie to "
        "the even number."
    )
    expect_line(code, position, 1, position + 4, advice)


@task("nearest_line")
@pytest.mark.parametrize("position", [12, 20])
def test_a_tie_goes_down_when_forward_is_negative(code, position):
    advice = "This is a tie, and with forward = -1 it goes to the smaller line."
    expect_line(code, position, -1, position - 4, advice)


@task("nearest_line")
def test_any_position(code, rng):
    for _ in range(60):
        position, forward = rng.randint(0, 600) / 2, rng.choice([1, -1])
        advice = "The lines are at 0, 8, 16 and so on, however large the map is."
        expect_line(code, position, forward, closest_line(position, forward), advice)


def expect_turn(code, start, old, new, end, advice, *, room=True, mistakes=(), kind=None):
    """Turn a tank whose corner is at `start`, and expect that corner at `end`."""
    world = scene(".")
    tank = add_tank(world, *start, old, kind)
    expected = Box(*end, 16, 16)
    situation = (
        f"{'An enemy' if kind else 'A tank'} at {start} faces {old.name} and turns {new.name}."
    )
    if not room:
        situation += " `fits` refuses the snapped box."

    wanted = world, tank

    def fits(world=None, tank=None, box=None):
        if (world, tank) != wanted or not isinstance(box, Box):
            fail(situation, "Call it as fits(world, tank, box), with those three in that order.")
        return room or box == Box(*start, 16, 16)

    code.turn_and_snap(world, tank, new, fits)
    turned = "The tank always ends up facing the new way, whether or not it snaps."
    expect(tank.facing, new, f"{situation} Which way does it face?", turned)
    mistakes = [(Box(*corner, 16, 16), words) for corner, words in mistakes]
    expect(tank.box, expected, f"{situation} Where is it?", advice, mistakes=mistakes)


@task("turn_and_snap")
@pytest.mark.parametrize("old, new, end", [(RIGHT, UP, (16, 26)), (DOWN, LEFT, (13.5, 24))])
def test_a_quarter_turn_snaps_along_the_old_facing(code, old, new, end):
    other_axis = (13.5, 24) if old is RIGHT else (16, 26)
    mistakes = [
        (other_axis, "You snapped the other coordinate. Go by the way it faced before the turn."),
        ((16, 24), "You snapped both coordinates. Only the one that it was driving along moves."),
        (
            (13.5, 26),
            "It did not snap. Do you keep the old facing before you change it? "
            "Do you store the new box in `tank.box`?",
        ),
    ]
    advice = "One coordinate goes to the nearest line, and the other stays."
    expect_turn(code, (13.5, 26), old, new, end, advice, mistakes=mistakes)


@task("turn_and_snap")
@pytest.mark.parametrize(
    "old, new, end",
    [(RIGHT, UP, (24, 20)), (LEFT, UP, (16, 20)), (DOWN, LEFT, (20, 24)), (UP, LEFT, (20, 16))],
)
def test_a_tie_snaps_the_way_the_tank_was_going(code, old, new, end):
    advice = "It is half way between two lines. Forward is the `dx` or `dy` of the old facing."
    expect_turn(code, (20, 20), old, new, end, advice)


@task("turn_and_snap")
@pytest.mark.parametrize("old", DIRECTIONS)
def test_other_turns_do_not_snap(code, old):
    advice = "Only a quarter turn snaps. A half turn does not, and nor does no turn at all."
    for new in (old.opposite, old):
        expect_turn(code, (13.5, 26), old, new, (13.5, 26), advice)


@task("turn_and_snap")
@pytest.mark.parametrize("old, new", [(RIGHT, DOWN), (UP, RIGHT)])
def test_a_blocked_snap_only_turns(code, old, new):
    advice = (
        "`fits` refuses the snapped box, so the tank stays where it is. Is that the box that you "
        "ask about?"
    )
    expect_turn(code, (13.5, 26), old, new, (13.5, 26), advice, room=False)


@task("turn_and_snap")
def test_enemies_snap_too(code):
    advice = "Every tank snaps on a quarter turn, whoever drives it."
    expect_turn(code, (13.5, 26), RIGHT, UP, (16, 26), advice, kind=BASIC)


@task("turn_and_snap")
def test_it_does_not_try_another_line(code):
    world = scene(".")
    tank = add_tank(world, 13, 24, RIGHT)
    code.turn_and_snap(world, tank, UP, lambda world, tank, box: box.x < 16)
    situation = "A tank at (13, 24) faces RIGHT and turns UP. `fits` refuses x = 16. Where is it?"
    advice = "If the nearest line is refused, it turns without moving, even if another is free."
    expect(tank.box, Box(13, 24, 16, 16), situation, advice)


@task("turn_and_snap")
def test_it_snaps_the_box_and_not_the_picture(code):
    world = scene(".")
    tank = add_tank(world, 13, 24, RIGHT)
    tank.shown = tank.previous = Box(11.5, 24, 16, 16)
    code.turn_and_snap(world, tank, UP, lambda world, tank, box: True)
    situation = "A tank has just driven RIGHT from x = 11.5 to 13, and turns UP. Where is it?"
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect(tank.box, Box(16, 24, 16, 16), situation, advice)


@task("turn_and_snap")
def test_any_turn_anywhere(code, rng):
    for _ in range(40):
        x, y = start = rng.randint(0, 400) / 2, rng.randint(0, 400) / 2
        old, new = rng.choices(DIRECTIONS, k=2)
        room = rng.random() < 0.8
        if room and (old.dx == 0) != (new.dx == 0):
            x, y = (closest_line(x, old.dx), y) if old.dx else (x, closest_line(y, old.dy))
        advice = (
            "A quarter turn snaps along the old facing, if `fits` accepts that. Any other turn "
            "leaves the box alone."
        )
        expect_turn(code, start, old, new, (x, y), advice, room=room)
