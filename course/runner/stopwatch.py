"""The time that one task may take, counted in processor time so that a busy machine is fair."""

import time

from course.problems import TooSlow

SECONDS_PER_TASK = 2.0
"""Some fifty times what the checks of a task need."""


class Stopwatch:
    """The engine starts and stops it. Something outside calls `interrupt_if_late` now and then."""

    def __init__(self, seconds: float = SECONDS_PER_TASK) -> None:
        self.seconds = seconds
        self._started: float | None = None
        self._allowed = seconds

    def start(self) -> None:
        """Give a task its full time."""
        self._allowed = self.seconds
        self._started = time.process_time()

    def hurry(self) -> None:
        """Cut the time short: the task relies on one that is already known to hang."""
        self._allowed = self.seconds / 4

    def expire(self) -> None:
        """End the task's time now, as when it has been asleep for too long."""
        self._allowed = -1.0
        self.interrupt_if_late()

    def stop(self) -> None:
        """Interrupt nothing until the next `start`."""
        self._started = None

    def interrupt_if_late(self) -> None:
        """Raise `TooSlow` if the time is up. Call it from a signal handler."""
        if self._started is not None and time.process_time() - self._started > self._allowed:
            raise TooSlow
