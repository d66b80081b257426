"""What a lesson's editor may ask of the course."""

import signal
import sys
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from course.browser.preview import Preview
from course.browser.work import Work, lay_out, starters
from course.browser.zips import unpack
from course.checking.engine import check_stage
from course.checking.plan import prepare
from course.checking.verdicts import Verdict
from course.curriculum.installed import COURSE
from course.runner.stopwatch import SECONDS_PER_TASK, Stopwatch
from course.submission import pack
from game.browser.calls import Json, Service

SECONDS = 1.5 * SECONDS_PER_TASK
"""A browser is slower than a desktop, and counts the time that other programs take, too."""


class CourseService(Service):
    """Checks and previews a reader's work. The page ends the worker if this stops answering."""

    def __init__(self) -> None:
        self._folder = Path(mkdtemp())
        self._stopwatch = Stopwatch(SECONDS)
        self._verdicts: Iterator[Verdict] = iter(())
        self._preview: Preview | None = None
        sys.dont_write_bytecode = True  # Two edits within a second would look the same to Python.
        # The worker raises this signal several times a second while Python runs.
        signal.signal(signal.SIGINT, lambda *_: self._stopwatch.interrupt_if_late())

    def prepare(self, stage: int) -> None:
        """Do the slow part of a stage's first check, none of which is the reader's code."""
        prepare(COURSE[stage])
        starters(stage)
        # Loading the game's own modules must not count against the time of a preview.
        import_module(f"solutions.{COURSE[stage].folder}.wiring")

    def begin_check(self, stage: int, work: Work, done: Sequence[Json]) -> None:
        """Get ready to judge every task that needs no desktop and has no verdict in `done`."""
        folder = self._folder / "checked"
        lay_out(work, [stage], folder)
        self._verdicts = check_stage(
            COURSE[stage],
            folder,
            only=[task.name for task in COURSE[stage].tasks if not task.needs_desktop],
            done=[Verdict(**verdict) for verdict in done],
            stopwatch=self._stopwatch,
        )

    def next_verdict(self) -> Json:
        """Judge one more task."""
        if self._preview:
            self._preview.undo()
        return next(self._verdicts)._asdict()

    def begin_preview(self, stage: int, own: Sequence[int], work: Work) -> None:
        """Start a stage, with the reader's code for the stages in `own`."""
        if self._preview:
            self._preview.close()
        folder = self._folder / "previewed"
        lay_out(work, own, folder)
        self._preview = Preview(stage, own, folder, self._stopwatch)

    def frame(self, seconds: float, events: Sequence[Sequence[Any]]) -> Json:
        """Return the preview's next frame."""
        assert self._preview
        return self._preview.frame(seconds, events)

    def pack(self, work: Work) -> str:
        """Return the zip to hand in, in base 64."""
        folder = self._folder / "packed"
        lay_out(work, range(1, len(COURSE.stages) + 1), folder)
        return b64encode(pack(COURSE, folder)).decode()

    def unpack(self, name: str, contents: str) -> Json:
        """Return the work in a file that is given in base 64, and remarks on it."""
        work, remarks = unpack(name, b64decode(contents))
        return {"files": work, "remarks": remarks}
