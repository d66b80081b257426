"""Checkers for `display.py`."""

import pytest

from course.kit import PixelCanvas, expect, fail, scene, task
from game.geometry import Box, Point
from game.screen import FIELD_AREA, SCREEN, Fit
from game.steps import Layers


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
        (2.875, "That is too large for the window. `round` may go up: always round down."),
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
def test_any_window(code, rng):
    for _ in range(40):
        width, height = rng.randint(36, 4000), rng.randint(27, 2200)
        # Each eighth of scale takes up 36 by 27 window pixels.
        eighths = min(width // 36, height // 27)
        expected = Fit(eighths / 8, (width - 36 * eighths) // 2, (height - 27 * eighths) // 2)
        advice = "Settle the scale first. Then work out both margins from that rounded scale."
        expect_fit(code, (width, height), expected, advice)


def expect_on_screen(code, point, corner, expected, advice, mistakes=()):
    yours = code.field_to_screen(Point(*point), Box(*corner, 208, 208))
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
def test_any_point_in_any_view(code, rng):
    for _ in range(30):
        x, y = corner = rng.randint(-100, 900) / 2, rng.randint(-100, 900) / 2
        across, down = rng.randint(-200, 600) / 2, rng.randint(-200, 600) / 2
        advice = "The same sum works for halves of a pixel, and for points that are out of view."
        expect_on_screen(code, (x + across, y + down), corner, (4 + across, 4 + down), advice)


class PlacedCanvas(PixelCanvas):
    """A canvas as each frame finds it, which explains a wrong call of `place`."""

    def __init__(self):
        super().__init__(Box(0, 0, 1, 1))
        self.place(Point(0, 0), SCREEN)

    def place(self, origin, clip):
        if not hasattr(origin, "x") or len(clip) != 4:
            fail(
                f"You called canvas.place({origin!r}, {clip!r}).",
                "It takes a `Point` and then a `Box`. A plain pair of numbers is not a `Point`.",
            )
        super().place(origin, clip)


def draw_frame(code, counts, corner=(0, 0)):
    """Draw layers with so many painters each, and check the order in which they paint.

    Return the layer, origin and clip of each painter.
    """
    screen, field, painted = PlacedCanvas(), scene("."), []
    field.view = Box(*corner, 208, 208)

    def painter(name):
        def paint(canvas=None, world=None):
            if canvas is not screen or world is not field:
                fail(f"You called {name} wrongly.", "Call each painter as `paint(canvas, world)`.")
            painted.append((name, Point(canvas.origin.x, canvas.origin.y), Box(*canvas.clip)))

        return paint

    names = [
        [f"{layer}[{number}]" for number in range(count)]
        for layer, count in zip(Layers._fields, counts, strict=True)
    ]
    code.draw_layers(screen, field, Layers(*([*map(painter, layer)] for layer in names)))
    yours, expected = [name for name, _, _ in painted], [name for layer in names for name in layer]
    advice = "Call every painter of every layer, once each. A name without brackets calls nothing."
    if sorted(yours) == sorted(expected):
        advice = "Later paint covers earlier paint, so go from the back to the front."
    expect(yours, expected, "Which painters are called, in which order?", advice, draw="\n".join)
    return painted


def expect_placing(code, counts, corner):
    on_field = Point(4 - corner[0], 4 - corner[1])
    for name, origin, clip in draw_frame(code, counts, corner):
        situation = f"The view's corner is at {corner}. When {name} paints, what is the canvas's"
        if name.startswith("interface"):
            advice = "The interface does not scroll. Place the canvas again before you draw it."
            expect(origin, Point(0, 0), f"{situation} origin?", advice)
            advice = "The interface may paint on the whole `SCREEN`, beside the field too."
            expect(clip, SCREEN, f"{situation} clip?", advice)
        else:
            unplaced = "Place the canvas on the field before the first painter, not after."
            mistakes = [
                (Point(0, 0), f"That is the corner of the screen. {unplaced}"),
                (
                    Point(4, 4),
                    "That is where the view's corner appears. Ask for the field's (0, 0).",
                ),
            ]
            advice = "Ask `field_to_screen` where the field's (0, 0) appears for `world.view`."
            expect(origin, on_field, f"{situation} origin?", advice, mistakes=mistakes)
            advice = "Clip the field to `FIELD_AREA`, or tanks would be drawn over the side panel."
            expect(clip, FIELD_AREA, f"{situation} clip?", advice)


@task("draw_layers")
def test_painters_are_called_from_the_back_to_the_front(code):
    draw_frame(code, (2, 2, 2))


@task("draw_layers")
@pytest.mark.parametrize("corner", [(0, 0), (100, 40)])
def test_the_field_scrolls_and_the_interface_does_not(code, corner):
    expect_placing(code, (1, 1, 1), corner)


@task("draw_layers")
def test_any_layers_in_any_view(code, rng):
    for _ in range(8):
        counts = [rng.randint(0, 4) for _ in range(3)]
        expect_placing(code, counts, (rng.randint(-40, 600) / 2, rng.randint(-40, 600) / 2))
