"""The mouse's buttons, and what it points at. A tap of a finger counts as its left button."""

from game.engine.program import Inputs
from game.geometry import Box, Point

LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN = 1, 2, 3, 4, 5


def inside(box: Box, point: Point | None) -> bool:
    """Return whether there is a point, and it is in `box`."""
    return point is not None and box.x <= point.x < box.right and box.y <= point.y < box.bottom


def clicked(inputs: Inputs, box: Box) -> bool:
    """Return whether `box` was clicked or tapped in this tick."""
    return LEFT_BUTTON in inputs.clicks and inside(box, inputs.pointer)


def wheel_turns(clicks: list[int]) -> int:
    """Return how many notches the wheel went down."""
    return clicks.count(WHEEL_DOWN) - clicks.count(WHEEL_UP)
