"""Drawing a tank that faces any of four ways."""

from game.canvas import Canvas
from game.entities import Tank
from game.errors import NotWrittenYet
from game.geometry import DIRECTIONS, TANK_SIZE, Box, Direction
from game.shapes import tank_patches


def draw_tank(canvas: Canvas, tank: Tank) -> None:
    """Draw a tank at `tank.shown`, pointing the way of `tank.facing`.

    `tank_patches(tank)` gives its rectangles in the order to draw them. Each has a `color`, and
    a `box` that is measured from the top left corner of a tank that faces up.

    `DIRECTIONS.index(tank.facing)` is the number of quarter turns clockwise from up. One such
    turn takes `Box(x, y, w, h)` to `Box(TANK_SIZE - y - h, x, h, w)`.
    """
    raise NotWrittenYet("draw_tank")
