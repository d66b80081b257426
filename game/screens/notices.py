"""Problems that are shown over any screen, such as a file that could not be saved."""

from collections import deque

from game.canvas import Canvas
from game.geometry import Point
from game.screen import SCREEN
from game.screens.look import notice
from game.timing import TICKS_PER_SECOND

NOTICE_TICKS = 7 * TICKS_PER_SECOND


class Notices:
    """Shows them one after another, each for a few seconds."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._age = 0
        self._seen: set[str] = set()

    def add(self, problem: str, only_if_new: bool) -> None:
        """Show a problem in its turn, unless it is waiting already."""
        if problem not in self.waiting and not (only_if_new and problem in self._seen):
            self.waiting.append(problem)
            self._seen.add(problem)

    def tick(self) -> None:
        """Drop the first notice once it has had its time."""
        if self.waiting:
            self._age += 1
            if self._age > NOTICE_TICKS:
                self.waiting.popleft()
                self._age = 0

    def draw(self, canvas: Canvas) -> None:
        """Draw the first notice, if there is one."""
        if self.waiting:
            canvas.place(Point(0, 0), SCREEN)
            notice(canvas, self.waiting[0])
