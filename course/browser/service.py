"""What a lesson's editor may ask of the course."""

import signal
import sys
from base64 import b64decode
from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Any

from course.browser.wiring import miswired, without
from course.browser.work import Work, files_of, lay_out, starters
from course.checking.engine import check_stage
from course.checking.plan import prepare
from course.checking.verdicts import Verdict
from course.curriculum import Unit
from course.curriculum.comparing import Comparison, compare
from course.curriculum.installed import COURSE
from course.runner import small_pytest
from course.runner.stopwatch import SECONDS_PER_TASK, Stopwatch
from game.browser.calls import Json, Service
from game.errors import UserError

if TYPE_CHECKING:
    from course.browser.preview import Preview

SECONDS = 1.5 * SECONDS_PER_TASK
"""A browser is slower than a desktop, and counts the time that other programs take, too."""


class CourseService(Service):
    """Checks and previews a reader's work. The page ends the worker if this stops answering."""

    def __init__(self) -> None:
        self._folder = Path(mkdtemp())
        self._course = COURSE
        self._stopwatch = Stopwatch(SECONDS)
        self._verdicts: Iterator[Verdict] = iter(())
        self._preview: Preview | None = None
        # Checkers need little of pytest, and importing it would take longer than checking.
        sys.modules.setdefault("pytest", small_pytest.stand_in())
        sys.dont_write_bytecode = True  # Two edits within a second would look the same to Python.
        # The worker raises this signal several times a second while Python runs.
        signal.signal(signal.SIGINT, lambda *_: self._stopwatch.interrupt_if_late())

    def add_pack(self, name: str, contents: str, student: str) -> Json:
        """Take in a teacher's zip, which is given in base 64, and describe it."""
        from course.browser.teachers_packs import described
        from course.packs import adding

        files, work = adding.unzipped(name, b64decode(contents)), self._folder / "checked"
        pack = adding.unpack(files, adding.packs_folder(work), self._course, student)
        self._course = adding.course_in(work, COURSE)
        return described(pack)

    def prepare(self, name: str) -> None:
        """Do the slow part of a unit's first check, none of which is the reader's code."""
        prepare(self._course.parse(name))
        starters(self._course.parse(name))

    def prepare_game(self, name: str) -> None:
        """Load the game's own modules, which must not count against the time of a preview."""
        from course.browser.preview import wired

        import_module(f"solutions.{wired(self._course.parse(name)).folder}.wiring")

    def upgrade(self, name: str, work: Work) -> dict[str, str]:
        """Return the files of a unit that an earlier release left, as they should now be."""
        unit = self._course.parse(name)
        files = {f"{unit.folder}/{file}": text for file, text in files_of(unit, work).items()}
        return {path: text for path, text in files.items() if text != work[path]}

    def begin_check(self, name: str, work: Work, done: Sequence[Json]) -> None:
        """Get ready to judge every task that needs no desktop and has no verdict in `done`."""
        unit, folder = self._course.parse(name), self._folder / "checked"
        self._end_preview()
        lay_out(work, [unit], folder)
        self._verdicts = check_stage(
            unit,
            folder,
            only=[task.name for task in unit.tasks if not task.needs_desktop],
            done=[Verdict(**verdict) for verdict in done],
            stopwatch=self._stopwatch,
        )

    def next_verdict(self) -> Json:
        """Judge one more task."""
        return next(self._verdicts)._asdict()

    def compare(self, name: str, task: str, work: Work) -> Comparison:
        """Return the reader's answer to a task, the course's, and a note."""
        unit = self._course.parse(name)
        return compare(unit, task, (starters(unit) | files_of(unit, work))[unit.task(task).file])

    def try_wiring(self, name: str, work: Work) -> str:
        """Return what is wrong with the reader's wiring of a unit, if anything is."""
        unit = self._course.parse(name)
        begun = [each for each in unit.earlier if files_of(each, work)]
        # An earlier unit that cannot even be loaded must not hide this one's fault.
        for own in ([*begun, unit], [unit]):
            fault_in = partial(self._fault_in, unit, own)
            if not fault_in(without(work, own)):
                return miswired(own, work, fault_in).get(unit, "")
        return ""

    def begin_preview(self, name: str, own_names: Sequence[str], work: Work) -> list[str]:
        """Start a unit on the reader's code for some units. Return those whose wiring is unfit."""
        unit, own = self._course.parse(name), [*map(self._course.parse, own_names)]
        unfit = miswired(own, work, partial(self._fault_in, unit, own))
        self._start_preview(unit, own, without(work, unfit))
        return [str(each.key) for each in unfit]

    def frame(self, seconds: float, events: Sequence[Sequence[Any]]) -> Json:
        """Return the preview's next frame."""
        assert self._preview
        return self._preview.frame(seconds, events)

    def unpack(self, name: str, contents: str) -> Json:
        """Return the work in a file that is given in base 64, and remarks on it."""
        from course.browser.zips import unpack  # The grader's reader is slow to load.

        work, remarks = unpack(name, b64decode(contents), self._course)
        return {"files": work, "remarks": remarks}

    def _start_preview(self, unit: Unit, own: Sequence[Unit], work: Work) -> None:
        from course.browser.preview import Preview  # A verdict need not wait for the whole game.

        self._end_preview()
        folder = self._folder / "previewed"
        lay_out(work, own, folder)
        self._preview = Preview(unit, own, folder, self._stopwatch)

    def _end_preview(self) -> None:
        if self._preview:
            self._preview.close()
        self._preview = None

    def _fault_in(self, unit: Unit, own: Sequence[Unit], work: Work) -> str:
        """Return what stops a game in its first moments, if anything does."""
        try:
            self._start_preview(unit, own, work)
            self.frame(0.1, [])
        except UserError as error:
            return str(error)
        finally:
            self._end_preview()
        return ""
