"""Checkers for `line_of_fire` in `hunter.py`."""

from itertools import product

import pytest

from course.kit import add_tank, expect, task
from game.geometry import DIRECTIONS, Box
from game.kinds import BASIC
from game.tiles import BRICK, EMPTY, FOREST, STEEL, Power, Tile

from .duels import GIVEN, RIGHT, add_first_player, apart, centres, duel


def expect_line(code, world, tank, prey, expected, advice):
    yours = code.line_of_fire(world, tank, prey)
    swapped = (
        "That leads away from the prey. Take the hunter's centre from the prey's; y grows down."
    )
    expect(
        yours,
        expected,
        f"{centres(tank, prey)} In which direction has the hunter a shot?",
        advice,
        mistakes=[(expected.opposite, swapped)] if expected else [],
        picture=world,
    )


OPEN = """
    d d . . . . . ^ ^
    d d . . . . . ^ ^
"""


@task("line_of_fire")
def test_the_hunters_aim_is_as_given(code):
    expect((code.IN_LINE, code.FIRING_RANGE), (8, 80), "What are IN_LINE and FIRING_RANGE?", GIVEN)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_a_prey_straight_ahead_can_be_shot(code, way):
    advice = "The prey is in line, in range and in the open. The hunter need not be facing it."
    expect_line(code, *duel(OPEN, way), way, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize("side", [1, -1])
def test_it_must_be_in_line(code, way, side):
    text = """
        . . . . . . .
        . . . . . . .
        d d . . . ^ ^
        d d . . . ^ ^
        . . . . . . .
        . . . . . . .
    """
    advice = "The prey is exactly `IN_LINE` to one side, and that is still in line."
    expect_line(code, *duel(text, way, prey=(0, 8 * side)), way, advice)
    advice = "The prey is more than `IN_LINE` to one side, and either side counts."
    expect_line(code, *duel(text, way, prey=(0, 8.5 * side)), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_it_must_be_in_range(code, way):
    text = """
        d d . . . . . . . . ^ ^ .
        d d . . . . . . . . ^ ^ .
        . . . . . . . . . . . . .
    """
    advice = (
        "The prey is exactly `FIRING_RANGE` along the direction of the shot, which is in range."
    )
    expect_line(code, *duel(text, way), way, advice)
    advice = "The range counts along the direction of the shot only, and not diagonally."
    expect_line(code, *duel(text, way, prey=(0, 8)), way, advice)
    advice = "The prey is further than `FIRING_RANGE`, which holds in all four directions."
    expect_line(code, *duel(text, way, prey=(0.5, 0)), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize("between", ["..S..", "S....", "....S", "..{.."])
def test_steel_in_the_lane_blocks_the_shot(code, way, between):
    text = f"""
        d d . . . . . ^ ^
        d d {between} ^ ^
    """
    advice = (
        "There is steel under the lane, and half a tile counts too. Does your lane start at "
        "whichever centre is further up or left? A box's size is never negative."
    )
    expect_line(code, *duel(text, way), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_other_walls_and_other_steel_do_not_count(code, way):
    text = """
        . . . S S S S S S . . .
        S d d B W F I E E ^ ^ S
        S d d B W F I E E ^ ^ S
        . . . S S S S S S . . .
    """
    advice = (
        "Only steel blocks a shot: no other tile does, not even the base. And it counts only under "
        "the lane, which runs from centre to centre."
    )
    expect_line(code, *duel(text, way), way, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize("side", [1, -1])
def test_the_lane_is_as_wide_as_a_bullet(code, way, side):
    text = """
        . . . S . . .
        d d . . . ^ ^
        d d . . . ^ ^
        . . . S . . .
    """
    advice = "The lane only touches the steel. It is `BULLET_SIZE` wide, half of that on each side."
    expect_line(code, *duel(text, way, hunter=(0, 6 * side)), way, advice)
    advice = "The edge of the lane is on steel. It is `BULLET_SIZE` wide, centred on the hunter."
    expect_line(code, *duel(text, way, hunter=(0, 6.5 * side)), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_the_lane_ends_level_with_the_preys_centre(code, way):
    text = """
        d d . . . S .
        d d . . ^ ^ .
        . . . . ^ ^ .
    """
    advice = "The steel begins where the lane ends, level with the prey's centre."
    expect_line(code, *duel(text, way), way, advice)
    advice = (
        "The lane runs until it is level with the prey's centre, and so just reaches the steel."
    )
    expect_line(code, *duel(text, way, prey=(0.5, 0)), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize("row", [1, 2])
def test_steel_in_a_far_corner_of_the_lane_counts(code, way, row):
    rows = [". . . . . .", "d d . . . .", "d d . . . .", ". . . . . ."]
    rows[row] = "d d . . S ."
    for taken in (2, 3) if row == 1 else (0, 1):
        rows[taken] = rows[taken][:-3] + "^ ^"
    advice = "Steel is under just one corner of the lane, and every tile under the lane counts."
    expect_line(code, *duel("\n".join(rows), way), None, advice)


@task("line_of_fire")
def test_steel_blocks_the_strongest_gun(code):
    world, tank, prey = duel("d d . S . ^ ^ \n" * 2, RIGHT)
    tank.gun.power = Power.CUTTING
    advice = "Steel under the lane leaves no shot, even for a gun that could break it."
    expect_line(code, world, tank, prey, None, advice)


@task("line_of_fire")
def test_other_tanks_and_forest_do_not_count(code):
    world, tank, prey = apart(48, 0, y=24)
    add_first_player(world, 8, 0)
    add_tank(world, 32, 24, kind=BASIC)
    for col, row in product((7, 8), (3, 4)):
        world.terrain.put(col, row, Tile(FOREST))
    advice = "Only the given `prey` and steel matter: not other tanks, and not the forest over it."
    expect_line(code, world, tank, prey, RIGHT, advice)


@task("line_of_fire")
def test_random_standoffs(code, rng):
    for way in DIRECTIONS * 6:
        along, across = rng.randint(32, 180) / 2, rng.randint(-20, 20) / 2
        dx, dy = (along * way.dx, across) if way.dx else (across, along * way.dy)
        world, tank, prey = apart(dx, dy, rng.randint(0, 16) / 2, rng.randint(0, 16) / 2)
        clear, (x, y) = along <= 80 and abs(across) <= 8, tank.box.centre
        cells = list(product(range(world.terrain.cols), range(world.terrain.rows)))
        for col, row in rng.sample(cells, 6):
            cell = Box(8 * col, 8 * row, 8, 8).centre
            gaps = [max(abs(cell.x - a), abs(cell.y - b)) for a, b in ((x, y), prey.box.centre)]
            kind = rng.choice([STEEL, STEEL, BRICK]) if min(gaps) >= 12 else EMPTY
            world.terrain.put(col, row, Tile(kind))
            ahead = (cell.x - x) * way.dx + (cell.y - y) * way.dy
            aside = cell.y - y if way.dx else cell.x - x
            clear &= not (kind is STEEL and -4 < ahead < along + 4 and abs(aside) < 6)
        advice = (
            "There is a shot if the prey is in line and in range, with no steel under the lane."
        )
        expect_line(code, world, tank, prey, way if clear else None, advice)
