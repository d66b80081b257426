"""Time that passes only when the program waits, under every name that Python and pygame give it."""

from collections.abc import Callable
from typing import Any

FASTEST_FRAME_MS = 8
"""No frame is quicker than this, or a loop that never waits would see no time pass."""
PATIENCE = 100
"""A program that looks so often at a clock which stands still is waiting for it, by spinning."""
SPIN_MS = 1
EPOCH = 1_800_000_000


class VirtualClock:
    """`alarm` gives the next time at which something happens, and `ring` lets it happen."""

    def __init__(self, alarm: Callable[[], float], ring: Callable[[], None]) -> None:
        self.now = 0.0
        self._alarm, self._ring = alarm, ring
        self._looks = 0

    def wait(self, milliseconds: float) -> int:
        """Let time pass, and everything in it happen in order."""
        if milliseconds > 0:
            self._looks = 0
        self._advance(max(0, milliseconds))
        return int(milliseconds)

    def look(self) -> float:
        """Return the time in milliseconds, to a program that asks."""
        self._looks += 1
        if self._looks > PATIENCE:
            self._advance(SPIN_MS)
        return self.now

    def for_pygame(self) -> dict[str, Any]:
        """Return what takes the place of pygame's clocks."""
        clock = self

        class Clock:
            def __init__(self) -> None:
                self._last_tick, self._frame, self._work = int(clock.now), 0, 0

            def tick(self, framerate: float = 0, /) -> int:
                self._work = int(clock.look()) - self._last_tick
                clock.wait(int(1000 / framerate) - self._work if framerate else 0)
                self._frame, self._last_tick = int(clock.now) - self._last_tick, int(clock.now)
                return self._frame

            tick_busy_loop = tick

            def get_time(self) -> int:
                return self._frame

            def get_rawtime(self) -> int:
                return self._work

            def get_fps(self) -> float:
                return 1000 / self._frame if self._frame else 0.0

        return {
            "time.Clock": Clock,
            "time.get_ticks": lambda: int(self.look()),
            "time.wait": self.wait,
            "time.delay": self.wait,
        }

    def for_python(self) -> dict[str, Any]:
        """Return what takes the place of the functions of the `time` module."""

        def seconds() -> float:
            return EPOCH + self.look() / 1000

        def sleep(seconds: float) -> None:
            if seconds < 0:
                raise ValueError("sleep length must be non-negative")
            self.wait(seconds * 1000)

        clocks: dict[str, Any] = {"sleep": sleep}
        for name in ("time", "monotonic", "perf_counter"):
            clocks |= {name: seconds, f"{name}_ns": lambda: int(seconds() * 1e9)}
        return clocks

    def _advance(self, milliseconds: float) -> None:
        end = self.now + milliseconds
        self._ring()
        while (alarm := self._alarm()) <= end:
            self.now = max(self.now, alarm)
            self._ring()
        self.now = end
