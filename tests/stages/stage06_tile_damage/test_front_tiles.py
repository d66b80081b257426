"""Checkers for `front_tiles` in `damage.py`."""

import pytest

from course.kit import draw_cells, expect, fail, task
from game.geometry import DIRECTIONS, Box

from .rules import DOWN, LEFT, RIGHT, UP, front_edge


def expect_front(code, box, direction, expected, advice, mistakes=()):
    listed = [tuple(cell) for cell in code.front_tiles(box, direction)]
    yours = set(listed)
    situation = f"{box} is moving {direction.name}. Which cells are under its front edge?"
    expect(
        yours,
        expected,
        situation,
        advice,
        mistakes=mistakes,
        draw=lambda some: draw_cells(some, around=yours | expected),
    )
    if len(listed) > len(yours):
        fail(
            f"{situation} You returned {listed}.",
            "A cell is listed more than once, so one bullet would hit it twice.",
        )
    if not all(isinstance(number, int) for cell in listed for number in cell):
        fail(
            f"{situation} You returned {listed}.",
            "Columns and rows are used as indexes, so they must be ints. `tiles_under` gives ints.",
        )


@task("front_tiles")
@pytest.mark.parametrize(
    "direction, front",
    [
        (UP, {(0, 0), (1, 0)}),
        (DOWN, {(0, 1), (1, 1)}),
        (LEFT, {(0, 0), (0, 1)}),
        (RIGHT, {(1, 0), (1, 1)}),
    ],
)
def test_two_of_four_cells_are_in_front(code, direction, front):
    under = {(0, 0), (1, 0), (0, 1), (1, 1)}
    mistakes = [
        (under, "Those are all the cells under the box. Keep only the row or column in front."),
        (
            under - front,
            "That is the back edge. Rows count downwards and columns to the right, so up and "
            "left lead to the smaller numbers.",
        ),
        *(({cell}, "That is one of the front cells. Keep all that are level.") for cell in front),
    ]
    advice = "Moving up or down, the front is a row. Moving left or right, it is a column."
    expect_front(code, Box(6, 6, 4, 4), direction, front, advice, mistakes)


@task("front_tiles")
@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("box", [Box(18, 10, 4, 4), Box(16, 8, 8, 8)])
def test_a_box_inside_one_cell_has_only_that_cell(code, box, direction):
    advice = (
        "The box is inside one cell. The front is under the box, not ahead of it, and a cell that "
        "it only touches does not count. Choose among the `tiles_under` it."
    )
    expect_front(code, box, direction, {(2, 1)}, advice)


@task("front_tiles")
def test_a_wide_box_has_cells_between_its_corners(code):
    advice = "A wide box has front cells between its two corners as well."
    expect_front(code, Box(4, 8, 16, 16), DOWN, {(0, 2), (1, 2), (2, 2)}, advice)


@task("front_tiles")
def test_any_box_in_any_direction(code, rng):
    for _ in range(60):
        x, y = rng.randint(-40, 400) / 2, rng.randint(-40, 400) / 2
        box, direction = Box(x, y, *rng.choices([4, 4, 16, 21], k=2)), rng.choice(DIRECTIONS)
        advice = "A box may be at half a pixel, or off the map. `tiles_under` copes with both."
        expect_front(code, box, direction, front_edge(box, direction), advice)
