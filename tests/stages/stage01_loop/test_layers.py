"""Checkers for `draw_layers` in `display.py`."""

import pytest

from course.kit import PixelCanvas, expect, fail, scene, task
from game.geometry import Box, Point
from game.screen import FIELD_AREA, SCREEN
from game.steps import Layers


class PlacedCanvas(PixelCanvas):
    """A canvas as each frame finds it, which explains a wrong call of `place`."""

    def __init__(self):
        super().__init__(Box(0, 0, 1, 1))
        self.place(Point(0, 0), SCREEN)

    def place(self, origin, clip):
        if not hasattr(origin, "x") or isinstance(origin, Box) or len(clip) != 4:
            fail(
                f"You called canvas.place({origin!r}, {clip!r}).",
                "It takes a `Point` and then a `Box`. A plain pair of numbers is not a `Point`, "
                "and nor is the view: `field_to_screen` gives the origin.",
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
    layers = Layers(*([*map(painter, layer)] for layer in names))
    code.draw_layers(screen, field, layers)
    expect(
        [len(layer) for layer in layers],
        list(counts),
        "How many painters has each layer afterwards?",
        "The same layers are drawn in every frame, so they must stay as they are. Do you use `+=` "
        "or `extend`? They change a list, even under another name.",
    )
    yours, expected = [name for name, _, _ in painted], [name for layer in names for name in layer]
    advice = "Every painter of every layer is called once. Does each call have its brackets?"
    if sorted(yours) == sorted(expected):
        advice = "Later paint covers earlier paint, so go from the back to the front."
    expect(yours, expected, "Which painters are called, in which order?", advice, draw="\n".join)
    return painted


def expect_placing(code, counts, corner):
    on_field = Point(4 - corner[0], 4 - corner[1])
    for name, origin, clip in draw_frame(code, counts, corner):
        situation = f"The view's corner is at {corner}. When {name} paints, what is the canvas's"
        if name.startswith("interface"):
            advice = (
                "The interface does not scroll: its origin is `Point(0, 0)`, wherever the view is."
            )
            expect(origin, Point(0, 0), f"{situation} origin?", advice)
            advice = "The interface may paint on the whole `SCREEN`, beside the field too."
            expect(clip, SCREEN, f"{situation} clip?", advice)
        else:
            unplaced = (
                "Do you place the canvas before the first painter, with the origin that "
                "`field_to_screen` gives?"
            )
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
@pytest.mark.parametrize("counts", [(0, 1, 1), (1, 0, 1), (0, 0, 1)])
def test_a_layer_may_be_empty(code, counts):
    expect_placing(code, counts, (100, 40))


@task("draw_layers")
def test_any_layers_in_any_view(code, rng):
    for _ in range(8):
        counts = [rng.randint(0, 4) for _ in range(3)]
        expect_placing(code, counts, (rng.randint(-40, 600) / 2, rng.randint(-40, 600) / 2))
