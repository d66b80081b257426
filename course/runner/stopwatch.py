"""The time that one task may take, counted in processor time so that a busy machine is fair."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from course.problems import TooSlow

SECONDS_PER_TASK = 2.0
"""Some fifty times what the checks of a task need."""

HURRIED = 1 / 4
"""The share of that for a task which relies on one that is already known to hang."""


class Stopwatch:
    """Counts while a student's code may run. Something calls `interrupt_if_late` now and then."""

    def __init__(
        self, seconds: float = SECONDS_PER_TASK, clock: Callable[[], float] = time.process_time
    ) -> None:
        self.seconds = seconds
        self._clock = clock
        self._left = seconds
        self._since: float | None = None

    def reset(self) -> None:
        """Give a task its full time."""
        self._left = self.seconds
        self._since = None if self._since is None else self._clock()

    def hurry(self) -> None:
        """Cut the time short."""
        self._left = min(self._left, self.seconds * HURRIED)

    def spend(self, seconds: float) -> None:
        """Count time that the clock does not see."""
        self._left -= seconds
        self.interrupt_if_late()

    def count(self, on: bool) -> bool:
        """Start or stop counting, and return whether it was counting before."""
        since, self._since = self._since, None
        now = self._clock()
        if since is not None:
            self._left -= now - since
        self._since = now if on else None
        return since is not None

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Count for a while."""
        before = self.count(True)
        try:
            yield
        finally:
            self.count(before)

    def interrupt_if_late(self) -> None:
        """Raise `TooSlow` if the time is up. Call it from a signal handler."""
        if self._since is not None and self._clock() - self._since > self._left:
            raise TooSlow
