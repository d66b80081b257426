"""Checkers for `tank_shape.py`."""

import pytest

from course.kit import PixelCanvas, add_tank, expect_picture, scene, task
from game.actions import Action
from game.geometry import DIRECTIONS, Box
from game.kinds import ENEMY_KINDS
from game.shapes import tank_patches

UP, RIGHT, DOWN, LEFT = DIRECTIONS


def picture(tank, area, facing, corner):
    """Draw the tank by measuring each patch from its middle: so far ahead, so far to the right."""
    canvas = PixelCanvas(area)
    for box, color in tank_patches(tank):
        ahead, aside = 8 - box.centre.y, box.centre.x - 8
        x = corner[0] + 8 + ahead * facing.dx - aside * facing.dy
        y = corner[1] + 8 + ahead * facing.dy + aside * facing.dx
        w, h = (box.h, box.w) if facing.dx else (box.w, box.h)
        canvas.rect(Box(x - w / 2, y - h / 2, w, h), color)
    return canvas


def expect_tank(code, tank, advice, mistakes=()):
    """`mistakes` has the facing and the corner of each wrong picture, and the advice for it."""
    x, y, _, _ = tank.shown
    situation = f"A tank faces {tank.facing.name} and is shown at ({x:g}, {y:g})."
    if tank.box != tank.shown:
        situation += f" Its `box` is at ({tank.box.x:g}, {tank.box.y:g})."
    # The tank's own square makes the clearest picture. The wider look finds stray paint.
    for area in (tank.shown, tank.shown.grown(4)):
        yours, expected = PixelCanvas(area), picture(tank, area, tank.facing, (x, y))
        code.draw_tank(yours, tank)
        wrong = ((picture(tank, area, way, corner), words) for way, corner, words in mistakes)
        expect_picture(yours, expected, situation, advice, mistakes=wrong)


def tank_at(x, y, facing, kind=None):
    return add_tank(scene("."), x, y, facing, kind)


@task("draw_tank")
def test_a_tank_in_the_corner_that_faces_up(code):
    turned = "It points right. A tank that faces up needs no turn at all."
    advice = "Draw every patch as it is, in order and in its own `color`, with `canvas.rect`."
    expect_tank(code, tank_at(0, 0, UP), advice, [(RIGHT, (0, 0), turned)])


@task("draw_tank")
def test_the_patches_go_where_the_tank_is(code):
    corner = "It is drawn at the corner of the field. Shift each patch to where the tank is shown."
    advice = "Shift every patch by the x and the y of `tank.shown`."
    expect_tank(code, tank_at(2, 1, UP), advice, [(UP, (0, 0), corner)])


@task("draw_tank")
def test_a_tank_is_drawn_between_ticks(code):
    tank = tank_at(2, 0, UP)
    tank.shown = Box(2, 1, 16, 16)
    advice = (
        "It is drawn at `tank.shown`. Its other boxes move only once a tick, so it would look "
        "jerky."
    )
    expect_tank(code, tank, advice)


@task("draw_tank")
def test_one_quarter_turn(code):
    mistakes = [
        (UP, (0, 0), "It still points up. Turn the box of each patch, and draw the turned box."),
        (LEFT, (0, 0), "It is turned the wrong way. The turn in the docstring goes clockwise."),
    ]
    advice = (
        "In a quarter turn, w and h swap too. Do you work out all four new numbers from the old "
        "ones, before you change any?"
    )
    expect_tank(code, tank_at(0, 0, RIGHT), advice, mistakes)


@task("draw_tank")
@pytest.mark.parametrize("facing", [DOWN, LEFT])
def test_several_quarter_turns(code, facing):
    once = "It is turned only once. Each quarter turn starts from the result of the one before."
    advice = "Down is two quarter turns from up, and left is three."
    expect_tank(code, tank_at(0, 0, facing), advice, [(RIGHT, (0, 0), once)])


@task("draw_tank")
def test_a_turned_tank_away_from_the_corner(code):
    advice = "The turn works only on a tank at (0, 0). Do you turn first, and shift afterwards?"
    expect_tank(code, tank_at(3, 1, RIGHT), advice)


@task("draw_tank")
def test_a_tank_that_has_yet_to_turn(code):
    tank = tank_at(0, 0, RIGHT)
    tank.action = Action(DOWN)
    expect_tank(code, tank, "It points the way that it is `facing`, though its action says DOWN.")


@task("draw_tank")
def test_any_tank_anywhere(code, rng):
    for kind, facing in zip(ENEMY_KINDS.values(), rng.sample(DIRECTIONS, 4) * 2, strict=False):
        tank = tank_at(rng.randint(0, 400), rng.randint(0, 400), facing, kind)
        tank.shown = tank.box.moved(facing, -0.5)
        advice = (
            "Every tank is drawn from its own `tank_patches`, just where it is `shown`, unrounded."
        )
        expect_tank(code, tank, advice)
