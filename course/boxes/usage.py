"""Measure another process from outside."""

import sys

from course.boxes.limits import GRACE, Limits

POLL = 0.1
"""The seconds between two samples."""


class Usage:
    """What a process has used since it was first looked at.

    Time is counted in polls, so that closing a laptop's lid uses none.
    """

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.cpu = self.asleep = self.wall = 0.0
        self.memory = 0
        self._cpu_before: float | None = None

    def sample(self, may_sleep: bool = False) -> None:
        """Add what was used since the last poll."""
        import psutil  # Most checks are over before the first poll.

        self.wall += POLL
        try:
            process = psutil.Process(self.pid)
            status, cpu = process.status(), sum(process.cpu_times()[:2])
            self.memory = process.memory_info().rss
        except psutil.Error:
            status, cpu = psutil.STATUS_DEAD, self._cpu_before or 0.0
        step = 0.0 if self._cpu_before is None else cpu - self._cpu_before
        self._cpu_before = cpu
        self.cpu += step
        # Only Linux tells a sleeping process from one that is waiting for a processor.
        awake = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        is_asleep = status not in awake if sys.platform == "linux" else step < POLL / 100
        if is_asleep and not may_sleep:
            self.asleep += POLL
        elif not is_asleep and sys.platform != "linux":
            self.asleep = 0.0  # Or short waits on a busy computer would add up to a timeout.

    def has_waited_beyond(self, limits: Limits) -> bool:
        """Return whether it has taken too long, though not by using the processor."""
        return self.asleep > limits.sleep_seconds + GRACE or self.wall > limits.wall_seconds
