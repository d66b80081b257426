"""Checkers for `open_directions` and `pick_direction` in `wandering.py`."""

import pytest

from course.kit import expect, fail, task
from game.geometry import DIRECTIONS

from .chance import expect_even_odds, expect_odds
from .walls import DOWN, LEFT, RIGHT, UP, expect_unmoved, walled_in


def expect_open(code, world, tank, fits, expected, advice, note=""):
    box, facing = tank.box, tank.facing
    yours = code.open_directions(world, tank, fits)
    expect_unmoved(tank, box, facing, "This only asks. Leave `tank.box` and `tank.facing` alone.")
    if isinstance(yours, list | tuple) and sorted(map(str, yours)) == sorted(map(str, expected)):
        advice = "Those are the right directions. Return them in the order of `DIRECTIONS`."
    situation = f"{note}Which ways are open to the tank at ({box.x}, {box.y})?"
    expect(yours, expected, situation, advice, picture=world)


@task("open_directions")
@pytest.mark.parametrize("ways", [[UP, RIGHT, DOWN, LEFT], [RIGHT, LEFT], [UP], []])
def test_walls_close_some_ways(code, ways):
    advice = (
        "A way is open if `fits` accepts the tank's box moved a little that way. Every open way is "
        "listed."
    )
    expect_open(code, *walled_in(ways), ways, advice)


@task("open_directions")
def test_half_a_pixel_of_room_is_enough(code):
    world, tank, _ = walled_in([LEFT])
    gap = tank.box.shifted(-0.5, 0)
    note = "`fits` allows half a pixel to the left, and no more. "
    advice = "Any room at all makes a way open. Do you look just `SMALLEST_MOVE` ahead?"
    expect_open(code, world, tank, lambda world, tank, box: box == gap, [LEFT], advice, note)


@task("open_directions")
def test_it_asks_from_where_the_tank_is_now(code):
    world, tank, fits = walled_in([UP])
    tank.shown = tank.previous = tank.box.moved(UP, 1)
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect_open(code, world, tank, fits, [UP], advice)


@task("open_directions")
def test_any_ways_and_any_facing(code, rng):
    for _ in range(20):
        ways = [way for way in DIRECTIONS if rng.random() < 0.5]
        fields = {"facing": rng.choice(DIRECTIONS), "blocked": rng.random() < 0.5}
        advice = "Only `fits` decides, whichever way the tank faces, blocked or not."
        expect_open(code, *walled_in(ways, **fields), ways, advice)


def expect_picks(code, ways, blocked, candidates, advice):
    world, tank, fits = walled_in(ways)
    situation = f"This tank is {'blocked' if blocked else 'not blocked'}."

    def judge(odds, leeway):
        expect_even_odds(odds, leeway, candidates, situation, advice, picture=world)

    args, fields = (world, tank, fits), {"blocked": blocked}
    expect_odds(code, code.pick_direction, args, fields, lambda way: way, situation, judge)


@task("pick_direction")
def test_a_free_tank_picks_any_of_the_four(code):
    advice = "A tank that is not `blocked` picks among all four, even those with a wall in the way."
    expect_picks(code, [UP, DOWN], False, DIRECTIONS, advice)


@task("pick_direction")
@pytest.mark.parametrize("ways", [[UP, RIGHT], [RIGHT, DOWN, LEFT], [UP, DOWN, LEFT], DIRECTIONS])
def test_a_blocked_tank_picks_a_way_out(code, ways):
    advice = "A `blocked` tank picks among its `open_directions`: any of them, and no other."
    expect_picks(code, ways, True, ways, advice)


@task("pick_direction")
def test_a_trapped_tank_picks_any_of_the_four(code):
    advice = "No way is open, so the candidates are all four `DIRECTIONS`."
    try:
        expect_picks(code, [], True, DIRECTIONS, advice)
    except (IndexError, ValueError):
        fail(
            "This tank is blocked and no way is open. Your code stopped with an error.",
            "With no way open, the candidates are all four `DIRECTIONS`. Do you choose from an "
            "empty list?",
            picture=walled_in([])[0],
        )


@task("pick_direction")
def test_the_only_way_out_is_always_taken(code, rng):
    for way in rng.choices(DIRECTIONS, k=12):
        world, tank, fits = walled_in([way], blocked=True, facing=rng.choice(DIRECTIONS))
        situation = "This tank is blocked. Which direction does it pick?"
        advice = "Only one way is open, so that is the only candidate."
        expect(code.pick_direction(world, tank, fits), way, situation, advice, picture=world)
