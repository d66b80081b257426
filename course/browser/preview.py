"""Plays a stage on the reader's own code, which may do anything."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from course.checking.explaining import explain, student_frames
from course.checking.guards import Printed, unattended
from course.checking.stopwatch import Stopwatch
from course.checking.wording import paragraphs, printable, quote_line
from course.mount import mount, unmount
from course.stages import FOLDERS, reference
from game.browser.session import Json, Session
from game.console import Console, program_for
from game.errors import UserError
from game.program import Launch


class Preview:
    """Whatever goes wrong in the reader's code raises a `UserError` that names the line."""

    def __init__(self, stage: int, own: Collection[int], work: Path, stopwatch: Stopwatch) -> None:
        """The stages in `own` come from `work`, and the others are the reference."""
        self._work = work
        self._stopwatch = stopwatch
        self._printed = Printed()
        folders = {n: work / FOLDERS[n] if n in own else reference(n) for n in range(1, stage + 1)}
        self._package = package = mount(folders)
        with self._guarded():
            cartridge = import_module(f"{package}.{FOLDERS[stage]}.wiring").CARTRIDGE
            self._session = Session(Console(cartridge, program_for(cartridge, Launch())))

    def frame(self, seconds: float, events: Sequence[Sequence[Any]]) -> Json:
        """Return the next frame, with anything that the code has printed."""
        with self._guarded():
            frame = self._session.frame(seconds, events)
            json.dumps(frame, allow_nan=False)  # A position that is no number is the code's fault.
        return frame | {"printed": self._printed.take()}

    def close(self) -> None:
        """Let go of the reader's modules."""
        unmount(self._package)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with unattended(self._printed):
                try:
                    self._stopwatch.start()
                    yield
                finally:
                    self._stopwatch.stop()
        except BaseException as error:
            raise UserError(printable(self._report(error), 2_000)) from None

    def _report(self, error: BaseException) -> str:
        what, _, advice = explain(error, self._work, {}, "").message.partition("\n\n")
        where = None
        if frames := student_frames(error, self._work):
            frame, line = frames[-1]
            path = Path(frame.f_code.co_filename)
            lines = path.read_text(encoding="utf-8").split("\n")
            where = f"  {path.name}\n{quote_line(lines, line)}"
        if isinstance(error, SyntaxError):
            where = None  # Its own text names the file and the line.
        return paragraphs(what, where, advice, "Check may tell you more.")
