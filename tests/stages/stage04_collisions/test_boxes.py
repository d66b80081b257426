"""Checkers for `boxes.py`."""

from collections.abc import Iterator
from itertools import product

import pytest

from course.kit import a_or_an, draw_boxes, draw_cells, expect, fail, task
from game.geometry import Box


def cells(cols, rows):
    return set(product(cols, rows))


def expect_cells(code, box, expected, advice, mistakes=()):
    result = code.tiles_under(box)
    if isinstance(result, Iterator):
        fail(
            f"The cells under {box} came back as {a_or_an(type(result).__name__)}.",
            "That can be looped over only once, and later stages look twice. Return a list.",
        )
    listed = [tuple(cell) for cell in result]
    yours = set(listed)
    situation = f"Which cells does {box} cover?"
    expect(
        yours,
        expected,
        situation,
        advice,
        mistakes=[
            *mistakes,
            ({(row, col) for col, row in expected}, "A cell is (col, row): the column is first."),
        ],
        draw=lambda some: draw_cells(some, around=yours | expected),
    )
    if len(listed) > len(yours):
        fail(situation, "You have the right cells, but some are listed more than once.")
    if not all(isinstance(number, int) for cell in listed for number in cell):
        fail(
            f"The cells under {box} came back as {listed}.",
            "Columns and rows are used as indexes, so they must be ints. `//` on a float "
            "gives a float.",
        )


@task("tiles_under")
def test_a_tank_on_the_grid_covers_four_tiles(code):
    expect_cells(
        code,
        Box(8, 0, 16, 16),
        cells([1, 2], [0, 1]),
        "A tile is 8 pixels wide, so x from 8 to 24 is columns 1 and 2.",
        mistakes=[
            (
                cells([1, 2, 3], [0, 1, 2]),
                "You have one column and one row too many. The box ends at x = 24, exactly where "
                "column 3 begins. Is touching a tile the same as covering it?",
            ),
            ({(1, 0)}, "That is only the cell under the top left corner. The box covers more."),
        ],
    )


@task("tiles_under")
def test_half_a_pixel_further_it_covers_another_column(code):
    expect_cells(
        code,
        Box(8.5, 0, 16, 16),
        cells([1, 2, 3], [0, 1]),
        "Any part of a cell counts, however thin.",
        mistakes=[
            (
                cells([1, 2], [0, 1]),
                "The box ends at x = 24.5, half a pixel into column 3, so that edge has to be "
                "rounded up. Do you take 1 off it? That works only for whole pixels. Do you use "
                "`//`? That has already rounded down, so `ceil` needs `/`.",
            ),
            (cells([1, 3], [0, 1]), "Those are the corners. What about the cells between them?"),
        ],
    )


@task("tiles_under")
def test_a_box_may_stick_out_of_the_map(code):
    expect_cells(
        code,
        Box(-0.5, -4, 16, 16),
        cells([-1, 0, 1], [-1, 0, 1]),
        "Left of the map the columns are negative, and above it the rows are.",
        mistakes=[
            (
                cells([0, 1], [0, 1]),
                "The cells off the map are missing. Do you leave them out, or use int()? It rounds "
                "towards zero, so int(-0.5) is 0.",
            )
        ],
    )


@task("tiles_under")
def test_boxes_of_any_size_anywhere(code, rng):
    for _ in range(60):
        x, y = rng.randint(-40, 500) / 2, rng.randint(-40, 500) / 2
        box = Box(x, y, rng.choice([0.5, 4, 8, 16, 27]), rng.choice([0.5, 4, 8, 16, 27]))
        # Expected values come from the rule, by brute force: visit every half pixel.
        cols = {half // 16 for half in range(int(2 * box.x), int(2 * box.right))}
        rows = {half // 16 for half in range(int(2 * box.y), int(2 * box.bottom))}
        advice = (
            "Every cell that the box covers any part of counts. Not every box is a tank, or square."
        )
        expect_cells(code, box, cells(cols, rows), advice)


def expect_overlap(code, a, b, expected, advice):
    for first, second in ((a, b), (b, a)):
        expect(
            code.overlaps(first, second),
            expected,
            f"Do a = {first} and b = {second} overlap?",
            advice,
            picture=lambda first=first, second=second: draw_boxes(a=first, b=second),
        )


TANK = Box(16, 16, 16, 16)


@task("overlaps")
def test_boxes_that_share_a_corner_area_overlap(code):
    advice = "They share the area marked #. Each box starts before the other ends, on both axes."
    expect_overlap(code, TANK, Box(24, 24, 16, 16), True, advice)


@task("overlaps")
@pytest.mark.parametrize("other", [Box(40, 20, 16, 16), Box(20, 40, 16, 16)])
def test_being_level_on_one_axis_is_not_enough(code, other):
    advice = "They are level on one axis but apart on the other. An overlap needs both axes."
    expect_overlap(code, TANK, other, False, advice)


@task("overlaps")
@pytest.mark.parametrize("other", [Box(32, 16, 16, 16), Box(16, 32, 16, 16), Box(32, 32, 4, 4)])
def test_touching_is_not_overlapping(code, other):
    advice = (
        "They only touch: one ends exactly where the other begins. Is it < or <= that you need?"
    )
    expect_overlap(code, TANK, other, False, advice)


@task("overlaps")
@pytest.mark.parametrize("other", [Box(31.5, 16, 16, 16), Box(16, 31.5, 16, 16)])
def test_half_a_pixel_is_enough(code, other):
    advice = "They share half a pixel, and that counts. Do you round, or take 1 off?"
    expect_overlap(code, TANK, other, True, advice)


@task("overlaps")
@pytest.mark.parametrize("other", [TANK, Box(22, 22, 4, 4), Box(8, 22, 32, 4)])
def test_no_corner_need_be_inside_the_other_box(code, other):
    advice = "They share some area. A box can overlap another with no corner inside it."
    expect_overlap(code, TANK, other, True, advice)


@task("overlaps")
def test_pairs_of_any_size_anywhere(code, rng):
    def halves(start, length):
        return set(range(int(2 * start), int(2 * (start + length))))

    for _ in range(100):
        a, b = (
            Box(rng.randint(-20, 20) / 2, rng.randint(-20, 20) / 2, *rng.sample([1, 4, 9, 16], 2))
            for _ in range(2)
        )
        shared = halves(a.x, a.w) & halves(b.x, b.w) and halves(a.y, a.h) & halves(b.y, b.h)
        advice = "Each box has a width and a height of its own. Is each used in the right place?"
        expect_overlap(code, a, b, bool(shared), advice)
