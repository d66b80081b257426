"""A box that is only a separate process. It keeps the checkers apart, and guards nothing else."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from typing import IO

from course.boxes import serving
from course.boxes.box import Box, Contents
from course.boxes.limits import Limits, restrict_this_process, ticking
from course.boxes.processes import start_python, take_standard_pipes
from course.runner.stopwatch import Stopwatch
from game.storage.folder import HOME_VARIABLE


class UnconfinedBoxes:
    """Needs neither fork nor signals."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits

    def start(self, contents: Contents) -> Box:
        """Return a box that waits for its first line."""
        words = json.dumps(self._limits), str(contents.home)
        process = start_python(__name__, *words, private=True, stderr=subprocess.DEVNULL)
        assert process.stdin and process.stdout

        def stop() -> None:
            process.kill()
            process.wait()

        return Box((process.stdout, process.stdin), process.pid, stop, self._limits)

    def close(self) -> None:
        """Nothing is kept ready."""


def move_in(home: str) -> None:
    """Make a folder this process's home, and its current and temporary folder."""
    os.chdir(home)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", HOME_VARIABLE), home))
    tempfile.tempdir = home


def serve_process(
    reader: IO[bytes], writer: IO[bytes], limits: Limits, confine: Callable[[], None]
) -> None:
    """Be the inside of a box that is a process, until the judge is done with it."""

    def exchange(line: str) -> str:
        writer.write(line.encode() + b"\n")
        writer.flush()
        return reader.readline().decode()

    restrict_this_process(limits)
    confine()
    stopwatch = Stopwatch(limits.cpu_seconds)
    link = serving.prepare(exchange, reader.readline().decode(), stopwatch)
    with ticking(stopwatch):
        link.serve()


def main() -> None:
    """Be one box."""
    move_in(sys.argv[2])
    serve_process(*take_standard_pipes(), Limits(*json.loads(sys.argv[1])), lambda: None)
