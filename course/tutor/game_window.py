"""The student's game, running beside `tanks learn`."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from course.curriculum import Unit
from course.wording import printable


class GameWindow:
    """At most one game at a time, in a process of its own, so that checking carries on."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the session)

    def open(self, stage: Unit, work: Path) -> None:
        """Start the stage, in place of the game that is running."""
        self.close()
        self._errors.seek(0)
        self._errors.truncate()
        play = ["play", str(stage.key), "--mine", "--work", str(work)]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", "-m", "course", *play],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=self._errors,
        )

    def ending(self) -> str | None:
        """If the game has just ended, return what went wrong, or "" if nothing did."""
        if self._process is None or (status := self._process.poll()) is None:
            return None
        self._process = None
        if status == 0:
            return ""
        self._errors.seek(0)
        lines = self._errors.read().decode(errors="replace").strip().splitlines()
        return printable("\n".join(lines[-8:]), 1500) or "The game stopped."

    def close(self) -> None:
        """Stop the game, if it is running."""
        if self._process:
            self._process.terminate()  # It saves the score and the replay first.
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(3)
            self._process.kill()
            self._process.wait()
            self._process = None
