"""One running box, as the judge sees it: a process that answers each line with a line."""

import contextlib
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO, NamedTuple, NoReturn, Protocol

from course.boxes.limits import GRACE, MEGABYTE, Limits
from course.boxes.usage import POLL, Usage
from course.problems import Problem

MAX_LINE = 8 * MEGABYTE
SECONDS_PER_EXCHANGE = 0.001
"""The box's side of a message is not the student's time. It takes a small part of this."""

TOO_SLOW = Problem(
    "timeout",
    "Your code ran for too long and was stopped. It is probably in an endless loop, "
    "or waiting for something that never happens.",
)
TOO_BIG = Problem(
    "error", "Your code used too much memory and was stopped. Does a list grow without end?"
)
CRASHED = Problem(
    "error",
    "Python itself ended while your code was running, so this task got no result. "
    "Does the code end or crash the process, as os._exit() and os.abort() do?",
)


class Contents(NamedTuple):
    """All that a box can see, besides Python and `game`."""

    home: Path
    """A scratch folder with the student's files."""
    earlier: Sequence[Path]
    """Folders of the course's own code."""
    modules: Sequence[str]
    """Modules that are worth importing before the box starts."""
    in_slow_motion: bool = False
    """Whether a box that counts fuel should count lines too, to find where a loop is."""


class Box:
    """`stop` ends the process. A thread watches it, and ends it when it passes a limit."""

    has_pygame = True
    ran_out_of_fuel = False

    def __init__(
        self, pipes: tuple[IO[bytes], IO[bytes]], pid: int, stop: Callable[[], None], limits: Limits
    ) -> None:
        self.ended: Problem | None = None
        """Why the box is gone, once it is."""
        self._reader, self._writer = pipes
        self._pid, self._stop, self._limits = pid, stop, limits
        self._usage = Usage(pid)
        self._exchanges = 0
        self._is_waiting = False
        self._closed = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    def path_inside(self, folder: Path) -> str:
        """Return what the box calls a folder of its contents."""
        return str(folder)

    def renew(self, share: float = 1) -> None:
        """Give the box the time for one more task, or that `share` of it."""
        self._usage, self._exchanges = Usage(self._pid), 0

    def exchange(self, line: str) -> str:
        """Send a line and return the answer. Raises a `Problem` if there will never be one."""
        answer = b""
        self._exchanges += 1
        self._is_waiting = True
        if not self.ended:
            with contextlib.suppress(OSError):
                self._writer.write(line.encode() + b"\n")
                self._writer.flush()
                answer = self._reader.readline(MAX_LINE)
        self._is_waiting = False
        if not answer.endswith(b"\n"):
            self.give_up(TOO_BIG if len(answer) == MAX_LINE else CRASHED)
        return answer.decode(errors="replace")

    def give_up(self, problem: Problem) -> NoReturn:
        """End the box, and raise the first reason that there was for that."""
        self._end(problem)
        assert self.ended
        raise Problem(self.ended.status, self.ended.message)

    def close(self) -> None:
        """End the box, and let go of it."""
        self._closed.set()
        self._watchdog.join()
        self._release()

    def _release(self) -> None:
        self._end(CRASHED)
        for pipe in (self._reader, self._writer):
            with contextlib.suppress(OSError):
                pipe.close()

    def _end(self, problem: Problem) -> None:
        if not self.ended:
            self.ended = problem
            self._stop()

    def _watch(self) -> None:
        waiting_for = None
        while not self._closed.wait(POLL):
            usage, limits = self._usage, self._limits
            # A box that waits for the judge is asleep through no fault of its own.
            usage.sample(may_sleep=not self._is_waiting or waiting_for != self._exchanges)
            waiting_for = self._exchanges
            cpu = usage.cpu - SECONDS_PER_EXCHANGE * self._exchanges
            if usage.memory > limits.memory_mb * MEGABYTE:
                self._end(TOO_BIG)
            elif cpu > limits.cpu_seconds + GRACE or usage.has_waited_beyond(limits):
                self._end(TOO_SLOW)


class Boxes(Protocol):
    """Starts boxes of one kind, one after another. Each is new, and has seen no other's code."""

    def start(self, contents: Contents) -> Box:
        """Return a box that waits for its first line."""

    def close(self) -> None:
        """Stop whatever was kept ready."""
