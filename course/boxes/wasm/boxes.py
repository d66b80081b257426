"""Start wasm boxes."""

import contextlib
import json
import subprocess
from pathlib import Path

from course.boxes.box import CRASHED, TOO_SLOW, Box, Contents
from course.boxes.limits import MEGABYTE, Limits
from course.boxes.processes import ROOT, start_python
from course.problems import Problem

FUEL_PER_SECOND = 75 * 10**9
"""For each second that `tanks check` allows. Fuel counts instructions, and so is the same anywhere.

A second of a plain loop in native Python comes to about a third of this.
"""
SLOW_MOTION_SHARE = 1 / 5
GAME_INSIDE = "/0/game"
"""Where componentize-py had `game` when the box was built. Its levels and font are read there."""
BOT_DRIVER = "course.runner.drivers.bot_seat"
"""A bot needs none of those files, and the ladder is among them."""
HOST_MB = 200
"""What the host needs for itself."""
ENDED, OUT_OF_FUEL = "!ended", "!out of fuel"
LAST_WORDS = (ENDED, OUT_OF_FUEL)
"""What the host says when a box is gone."""


class WasmBoxes:
    """Each box is a new instance, in a process that is kept for the next."""

    def __init__(self, limits: Limits, compiled: Path) -> None:
        self._limits, self._compiled = limits, compiled
        self._host = self._new_host()

    def start(self, contents: Contents) -> Box:
        """Return a box that waits for its first line."""
        if self._host.poll() is not None:
            self.close()
            self._host = self._new_host()
        return WasmBox(self._host, contents, self._limits)

    def close(self) -> None:
        """Stop the host."""
        self._host.kill()
        with contextlib.suppress(OSError):
            self._host.__exit__(None, None, None)

    def _new_host(self) -> subprocess.Popen[bytes]:
        memory = self._limits.memory_mb * MEGABYTE
        return start_python("course.boxes.wasm.host", str(self._compiled), str(memory))


class WasmBox(Box):
    """It speaks through the host, whose `host.py` describes the lines."""

    has_pygame = False

    def __init__(self, host: subprocess.Popen[bytes], contents: Contents, limits: Limits) -> None:
        def stop() -> None:
            if not self._has_returned:
                host.kill()
                host.wait()

        assert host.stdin and host.stdout
        self._contents, self._seconds = contents, limits.cpu_seconds
        self._has_begun = self._has_returned = False
        self._fuel = ""
        # Fuel stops a loop. The watchdog is for what uses none, such as waiting.
        outer = limits._replace(
            cpu_seconds=limits.wall_seconds, memory_mb=limits.memory_mb + HOST_MB
        )
        super().__init__((host.stdout, host.stdin), host.pid, stop, outer)

    def path_inside(self, folder: Path) -> str:
        """Return what the box calls a folder of its contents."""
        home = self._contents.home
        if folder.is_relative_to(home):
            return "/" + ("home" / folder.relative_to(home)).as_posix()
        return f"/course/{folder.name}"

    def renew(self, share: float = 1) -> None:
        """Give the box the fuel for one more task, or that `share` of it."""
        super().renew()
        self._fuel = str(self._fuel_for(share))

    def exchange(self, line: str) -> str:
        """Send a line and return the answer. Raises a `Problem` if there will never be one."""
        if self._has_begun:
            line, self._fuel = f"{self._fuel} {line}", ""
        else:
            self._has_begun = True
            home, earlier, modules, in_slow_motion = self._contents
            folders = {self.path_inside(folder): str(folder) for folder in (home, *earlier)}
            if BOT_DRIVER not in modules:
                folders[GAME_INSIDE] = str(ROOT / "game")
            first = json.dumps([self.path_inside(home), self._seconds, in_slow_motion, line])
            line = json.dumps([FUEL_PER_SECOND, folders, first])
        answer = super().exchange(line)
        if answer.startswith(LAST_WORDS):
            self._has_returned = True
            self.ran_out_of_fuel = answer.startswith(OUT_OF_FUEL)
            self.give_up(TOO_SLOW if self.ran_out_of_fuel else CRASHED)
        return answer

    def _fuel_for(self, share: float) -> int:
        share *= SLOW_MOTION_SHARE if self._contents.in_slow_motion else 1
        return int(FUEL_PER_SECOND * self._seconds * share)

    def _release(self) -> None:
        """Keep the host and its pipes for the next box."""
        if self._has_begun and not self.ended:
            with contextlib.suppress(Problem):
                self._has_returned = super().exchange("").startswith(LAST_WORDS)
        self._end(CRASHED)
