"""The layout of the screen, in game pixels. A window shows it magnified."""

from typing import NamedTuple

from game.geometry import Box

SCREEN = Box(0, 0, 288, 216)
"""The whole picture."""

FIELD_AREA = Box(4, 4, 208, 208)
"""The part of the screen that shows the field."""

PANEL_AREA = Box(216, 0, 72, 216)
"""The part of the screen that shows the side panel."""

WINDOW_SIZE = (800, 600)


class Fit(NamedTuple):
    """How the screen sits in a window: its magnification, and the margins in window pixels."""

    scale: float
    left: int
    top: int
