"""Problems that are shown over any screen, such as a file that could not be saved."""

from collections import deque

from game.canvas import Canvas
from game.engine.program import Inputs
from game.geometry import Point
from game.screen import SCREEN
from game.screens.decoration import notice
from game.screens.menu_keys import go_on
from game.timing import TICKS_PER_SECOND

NOTICE_TICKS = 7 * TICKS_PER_SECOND
GLANCE_TICKS = TICKS_PER_SECOND
"""A key that comes sooner than this was meant for something else."""


class Notices:
    """Shows them one after another, each for a few seconds or until it is dismissed."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._age = 0
        self._seen: set[str] = set()

    def add(self, problem: str, only_if_new: bool) -> None:
        """Show a problem in its turn, unless it is waiting already."""
        if problem not in self.waiting and not (only_if_new and problem in self._seen):
            self.waiting.append(problem)
            self._seen.add(problem)

    def tick(self, inputs: Inputs) -> bool:
        """Drop the first notice if it has been read, and return whether that used up the input."""
        if not self.waiting:
            return False
        self._age += 1
        touched = bool(inputs.keys or inputs.pressed or inputs.clicks)
        dismissed = touched and self._age > GLANCE_TICKS
        if dismissed or self._age > NOTICE_TICKS:
            self.waiting.popleft()
            self._age = 0
        # Enter or a click must not press a button too, but a letter that is typed must not be lost.
        return dismissed and go_on(inputs)

    def hold(self) -> None:
        """Give the first notice its whole time again, since it is out of sight for now."""
        self._age = 0

    def draw(self, canvas: Canvas) -> None:
        """Draw the first notice, if there is one."""
        if self.waiting:
            canvas.place(Point(0, 0), SCREEN)
            notice(canvas, self.waiting[0])
