"""From the field to the screen, and from the screen to the window."""

from math import floor

from game.canvas import Canvas
from game.errors import NotWrittenYet
from game.geometry import TILE_SIZE, Box, Point
from game.screen import FIELD_AREA, SCREEN, Fit
from game.steps import Layers
from game.world import World


def fit_window(width: int, height: int) -> Fit:
    """Return how to show `SCREEN` as large as it fits, in the middle of a window of this size.

    The scale is rounded down to a whole number of eighths, so that a tile (`TILE_SIZE` is 8)
    covers a whole number of window pixels and no seams show. It is never less than 1/8. `left`
    and `top` are each half of the spare room, rounded down to a whole number.

    >>> fit_window(800, 600)
    Fit(scale=2.75, left=4, top=3)
    """
    raise NotWrittenYet("fit_window")


def field_to_screen(point: Point, view: Box) -> Point:
    """Return where a point of the field appears on the screen.

    `view` is the part of the field that is being shown. Its top left corner appears at the top
    left corner of `FIELD_AREA`, and nothing is magnified.

    >>> field_to_screen(Point(110, 50), view=Box(100, 0, 208, 208))
    Point(x=14, y=54)
    """
    raise NotWrittenYet("field_to_screen")


def draw_layers(canvas: Canvas, world: World, layers: Layers) -> None:
    """Draw a frame: `layers.background`, then `layers.actors`, then `layers.interface`.

    Each layer is a list of painters. Call them in order, as `paint(canvas, world)`.

    `canvas.place(origin, clip)` says where on the screen (0, 0) is, and where paint may land.
    The background and the actors are on the field: their origin is wherever the field's (0, 0)
    appears for `world.view`, and their clip is `FIELD_AREA`. The interface is on the screen:
    its origin is `Point(0, 0)` and its clip is `SCREEN`.
    """
    raise NotWrittenYet("draw_layers")
