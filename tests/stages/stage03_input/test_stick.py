"""Checkers for `stick_button` in `controls.py`."""

import pytest

from course.kit import expect, task
from game.actions import Button
from game.geometry import Direction

UP, RIGHT, DOWN, LEFT = Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT


def expect_stick(code, x, y, expected, advice, mistakes=()):
    situation = f"The stick is at x = {x:g}, y = {y:g}. Which button is that?"
    if expected:
        mistakes = [*mistakes, (Direction[expected.name], "Return a `Button`, not a `Direction`.")]
    expect(code.stick_button(x, y), expected, situation, advice, mistakes=mistakes)


@task("stick_button")
@pytest.mark.parametrize("x, y, button", [(1, 0, RIGHT), (0, 1, DOWN), (-1, 0, LEFT), (0, -1, UP)])
def test_pushed_all_the_way(code, x, y, button):
    advice = (
        "The stick is pushed all the way to -1, which is as far from 0 as 1 is. `abs` says how far."
    )
    if button in (RIGHT, DOWN):
        advice = "The stick is pushed all the way along one axis, so that axis decides."
    flipped = (
        UP if y > 0 else DOWN,
        "As on the screen, y grows downwards: -1 is up and 1 is down.",
    )
    expect_stick(code, x, y, button, advice, [flipped] if y else [])


@task("stick_button")
@pytest.mark.parametrize("x, y, button", [(0.6, -0.9, UP), (-0.9, 0.6, LEFT), (-0.5, 0.7, DOWN)])
def test_the_further_axis_decides(code, x, y, button):
    advice = "Both are pushed. Compare how far each is from 0, whatever its sign."
    expect_stick(code, x, y, button, advice)


@task("stick_button")
@pytest.mark.parametrize("x, y, button", [(0.7, 0.7, RIGHT), (-1, 1, LEFT), (1, -1, RIGHT)])
def test_x_wins_a_tie(code, x, y, button):
    expect_stick(code, x, y, button, "They are equally far from 0, and `x` wins a tie.")


@task("stick_button")
@pytest.mark.parametrize("x, y", [(0, 0), (0.1, -0.2), (-0.39, 0.39)])
def test_a_wobble_is_no_button(code, x, y):
    advice = "Neither x nor y, taken alone, is further from 0 than `DEAD_ZONE`. That is a wobble."
    expect_stick(code, x, y, None, advice)


@task("stick_button")
@pytest.mark.parametrize("x, y, button", [(1, 0, RIGHT), (0, 1, DOWN), (-1, 0, LEFT), (0, -1, UP)])
def test_the_edge_of_the_dead_zone(code, x, y, button):
    advice = "Exactly at `DEAD_ZONE` is not further than it, so this is still a wobble."
    expect_stick(code, 0.4 * x, 0.4 * y, None, advice)
    advice = "One axis is just beyond `DEAD_ZONE`, which is 0.4, and one is enough."
    expect_stick(code, 0.401 * x, 0.401 * y, button, advice)


@task("stick_button")
def test_any_push(code, rng):
    for _ in range(60):
        x, y = rng.randint(-100, 100) / 100, rng.randint(-100, 100) / 100
        pushes = {RIGHT: x, LEFT: -x, DOWN: y, UP: -y}
        strongest = max(pushes, key=pushes.get)
        advice = (
            "The axis that is further from 0 decides, by its sign, if it is beyond `DEAD_ZONE`."
        )
        expect_stick(code, x, y, strongest if pushes[strongest] > 0.4 else None, advice)
