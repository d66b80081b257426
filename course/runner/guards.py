"""The surroundings in which a student's code runs: no keyboard, no window and no reference."""

import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from course.mount import PREFIX
from course.problems import Forbidden
from course.runner.stopwatch import Stopwatch

KEPT_CHARACTERS = 2_000
KEPT_LINES = 15
FLOOD = 100_000

SLEEP_SHARE = 2 / 3
"""So a task with 2 seconds may sleep for 3."""

HEADLESS = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}


class Printed(io.TextIOBase):
    """Takes any amount of printed text, and keeps the end of it."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.tail = ""
        self.total = 0
        self.buffer = _PrintedBytes(self)

    def write(self, text: str) -> int:
        """Keep the newest text."""
        self.total += len(text)
        self.tail += text[-KEPT_CHARACTERS:]
        if len(self.tail) > 2 * KEPT_CHARACTERS:
            self.tail = self.tail[-KEPT_CHARACTERS:]
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Do nothing. Students on Windows are often told to call this, or to wrap `buffer`."""

    def take(self) -> str:
        """Return the last lines printed since the previous call."""
        kept = "".join(self.tail[-KEPT_CHARACTERS:].splitlines(keepends=True)[-KEPT_LINES:])
        if self.total > FLOOD:
            kept = f"(A flood of prints: is a print inside a loop? Here is the end.)\n{kept}"
        elif self.total > len(kept):
            kept = f"(Only the end is shown.)\n{kept}"
        self.tail, self.total = "", 0
        return kept


class _PrintedBytes(io.RawIOBase):
    def __init__(self, printed: Printed) -> None:
        self._printed = printed

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._printed.write(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        """Stay open: a wrapper that is thrown away closes what it wraps."""


class _NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise Forbidden(
            "Your code calls input(), but nobody is there to type. "
            "A task gets everything that it needs from its parameters."
        )

    readline = read


def _no_exit(status: int = 0) -> NoReturn:
    raise Forbidden(
        "Your code calls os._exit(), which would end the whole game at once. "
        "To leave a function, use return."
    )


def _no_debugger(*args: object, **kwargs: object) -> NoReturn:
    raise Forbidden(
        "Your code calls breakpoint(), but there is no debugger during a check. "
        "Use print here: what it prints is shown."
    )


@contextmanager
def unattended(printed: Printed, stopwatch: Stopwatch) -> Iterator[None]:
    """Catch what is printed, and refuse whatever waits for a person or ends the process.

    Sleep only counts against the time: nobody is there to watch the pause.
    """
    saved = sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook, os._exit
    sleep, depth = time.sleep, sys.getrecursionlimit()
    vars(time)["sleep"] = lambda seconds: stopwatch.spend(max(0, seconds) * SLEEP_SHARE)
    sys.stdin, sys.stdout, sys.stderr = _NoKeyboard(), printed, printed
    sys.breakpointhook, os._exit = _no_debugger, _no_exit
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook, os._exit = saved
        vars(time)["sleep"] = sleep
        sys.setrecursionlimit(depth)


@contextmanager
def isolated(package: str) -> Iterator[None]:
    """Hide every stage already imported outside `package`, and keep pygame off the screen."""
    hidden = {
        name: sys.modules.pop(name)
        for name in list(sys.modules)
        if name.startswith((PREFIX, "solutions", "lessons")) and name.partition(".")[0] != package
    }
    environment = {name: os.environ.get(name) for name in HEADLESS}
    os.environ.update(HEADLESS)
    try:
        yield
    finally:
        sys.modules.update(hidden)
        for name, value in environment.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
