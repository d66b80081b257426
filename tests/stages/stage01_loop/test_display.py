"""Checkers for `fit_window` and `field_to_screen` in `display.py`."""

import pytest

from course.kit import expect, fail, task
from game.geometry import Box, Point
from game.screen import Fit


def expect_fit(code, size, expected, advice, mistakes=()):
    situation = f"How does the 288 by 216 screen fit in a window of {size[0]} by {size[1]}?"
    expect(code.fit_window(*size), expected, situation, advice, mistakes=mistakes)


def expect_scale(code, size, expected, advice, mistakes=()):
    yours = code.fit_window(*size)
    situation = f"At what scale is the 288 by 216 screen in a window of {size[0]} by {size[1]}?"
    if not isinstance(yours, Fit):
        fail(f"fit_window{size} returned {yours!r}.", "Return a `Fit(scale, left, top)`.")
    expect(yours.scale, expected, situation, advice, mistakes=mistakes)


@task("fit_window")
def test_a_window_of_exactly_twice_the_size(code):
    advice = "The scale says how many window pixels one pixel of the screen covers."
    expect_scale(code, (576, 432), 2, advice, [(16, "That is in eighths. Divide it by 8 again.")])
    advice = "The screen fills this window, because it is magnified. There is no room to spare."
    expect_fit(code, (576, 432), Fit(2, 0, 0), advice)


@task("fit_window")
@pytest.mark.parametrize("size", [(864, 432), (576, 648)])
def test_the_tighter_side_decides(code, size):
    advice = "The screen has to fit both across and down, so the smaller of the two scales wins."
    expect_scale(code, size, 2, advice)


@task("fit_window")
def test_the_scale_is_rounded_down_to_eighths(code):
    mistakes = [
        (820 / 288, "That fits, but it is not a whole number of eighths, so seams would show."),
        (2, "That is rounded down to a whole number. Count in eighths, and round those down."),
        (
            2.875,
            "That is too large for the window. The scale is rounded down, and `round` may go up.",
        ),
    ]
    advice = "Find how many whole eighths there are in the largest scale that fits."
    expect_scale(code, (820, 700), 2.75, advice, mistakes)


@task("fit_window")
def test_the_screen_is_in_the_middle(code):
    mistakes = [
        (Fit(2.75, 8, 6), "That is all of the spare room. Half of it goes on each side."),
        (Fit(2.75, 3, 4), "`left` comes from the width, and `top` from the height."),
    ]
    advice = "The spare room is the window's size, less the screen's size at the rounded scale."
    expect_fit(code, (800, 600), Fit(2.75, 4, 3), advice, mistakes)


@task("fit_window")
def test_margins_are_rounded_down(code):
    advice = "The spare room is an odd number of pixels. Round each half down."
    expect_fit(code, (583, 435), Fit(2, 3, 1), advice)


@task("fit_window")
@pytest.mark.parametrize("size", [(30, 20), (800, 1), (40, 30)])
def test_a_tiny_window_still_has_a_scale(code, size):
    advice = "However small the window, the scale stops at one eighth. At 0 the game would vanish."
    expect_scale(code, size, 1 / 8, advice)


@task("fit_window")
def test_the_margins_go_by_the_smallest_scale_too(code):
    situation = "A window is 800 by 1, so the scale is one eighth. What is `left`?"
    advice = "`left` is half of the room that is spare beside the screen, at the scale you return."
    expect(code.fit_window(800, 1).left, 382, situation, advice)


@task("fit_window")
def test_any_window(code, rng):
    for _ in range(40):
        width, height = rng.randint(36, 4000), rng.randint(27, 2200)
        # Each eighth of scale takes up 36 by 27 window pixels.
        eighths = min(width // 36, height // 27)
        expected = Fit(eighths / 8, (width - 36 * eighths) // 2, (height - 27 * eighths) // 2)
        advice = "The scale is the most whole eighths that fit, and both margins go by that scale."
        expect_fit(code, (width, height), expected, advice)


def expect_on_screen(code, point, corner, expected, advice, mistakes=(), size=(208, 208)):
    yours = code.field_to_screen(Point(*point), Box(*corner, *size))
    situation = (
        f"The view's top left corner is at {corner} on the field, and `FIELD_AREA` begins at "
        f"(4, 4) on the screen. Where on the screen is the field's {point}?"
    )
    mistakes = [(Point(*wrong), words) for wrong, words in mistakes]
    expect(yours, Point(*expected), situation, advice, mistakes=mistakes)


@task("field_to_screen")
def test_the_field_begins_inside_the_border(code):
    mistakes = [
        ((30, 50), "The field does not begin at the corner of the screen, but at `FIELD_AREA`."),
        ((26, 46), "The border pushes the field right and down, so add `FIELD_AREA`'s corner."),
    ]
    advice = "With the view at (0, 0), a point only moves by the corner of `FIELD_AREA`."
    expect_on_screen(code, (30, 50), (0, 0), (34, 54), advice, mistakes)


@task("field_to_screen")
def test_the_view_has_moved(code):
    mistakes = [
        ((214, 74), "When the view moves right, things slide left on the screen. Subtract it."),
        ((114, 54), "The view has moved. Measure the point from the view's top left corner."),
    ]
    advice = "Measure the point from the view's corner: x from its x, and y from its y."
    expect_on_screen(code, (110, 50), (100, 20), (14, 34), advice, mistakes)


@task("field_to_screen")
def test_nothing_is_magnified(code):
    advice = (
        "This view is smaller than `FIELD_AREA`. Nothing is magnified, so only its corner counts."
    )
    expect_on_screen(code, (110, 50), (100, 20), (14, 34), advice, size=(104, 52))


@task("field_to_screen")
def test_any_point_in_any_view(code, rng):
    for _ in range(30):
        x, y = corner = rng.randint(-100, 900) / 2, rng.randint(-100, 900) / 2
        across, down = rng.randint(-200, 600) / 2, rng.randint(-200, 600) / 2
        advice = "The same sum works for halves of a pixel, and for points that are out of view."
        expect_on_screen(code, (x + across, y + down), corner, (4 + across, 4 + down), advice)
