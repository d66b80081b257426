"""Keeps the second half of a double click from pressing whatever has appeared under it."""

from math import dist

from game.engine.mouse import LEFT_BUTTON
from game.engine.program import Inputs
from game.geometry import Point
from game.timing import TICKS_PER_SECOND

DOUBLE_CLICK_TICKS = TICKS_PER_SECOND * 2 // 5
WOBBLE = 3


class DoubleClicks:
    """Remembers, for a moment, where the click was that brought up a new screen."""

    def __init__(self) -> None:
        self.ticks_left = 0
        self._spot = Point(0, 0)

    def note(self, inputs: Inputs) -> None:
        """Be told that these inputs have changed the screen."""
        if LEFT_BUTTON in inputs.clicks and inputs.pointer:
            self._spot, self.ticks_left = inputs.pointer, DOUBLE_CLICK_TICKS

    def sift(self, inputs: Inputs) -> None:
        """Take out of `inputs` what the mouse does on that same spot."""
        if self.ticks_left > 0:
            self.ticks_left -= 1
            if inputs.pointer and dist(inputs.pointer, self._spot) <= WOBBLE:
                inputs.pointer = None
                inputs.clicks = [button for button in inputs.clicks if button != LEFT_BUTTON]
