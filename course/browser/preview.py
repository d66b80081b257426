"""Plays a stage on the reader's own code, which may do anything."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from course.curriculum import Unit
from course.mount import mount, unmount
from course.runner.advice.explaining import explain, student_frames
from course.runner.compiling import compile_source, read_source
from course.runner.forgiving import forgiving
from course.runner.guards import Printed, unattended
from course.runner.shared import Shared, loaded
from course.runner.stopwatch import Stopwatch
from course.wording import paragraphs, printable
from game.browser.calls import Json
from game.browser.session import Session
from game.engine.console import Console
from game.engine.mods import with_mod
from game.engine.program import Launch
from game.errors import UserError
from game.screens.practice import program_for


class Preview:
    """A fault in the reader's code ends it, with a `UserError` that names the line."""

    def __init__(self, unit: Unit, own: Collection[Unit], work: Path, stopwatch: Stopwatch) -> None:
        """The units in `own` come from `work`, and the others are the reference."""
        self._work = work
        self._stopwatch = stopwatch
        self._printed = Printed()
        self._shared = Shared(loaded("game"))
        self._package = package = mount(
            forgiving(work / each.folder) if each in own else each.reference
            for each in [*unit.earlier, unit]
        )
        with self._guarded():
            cartridge = import_module(f"{package}.{wired(unit).folder}.wiring").CARTRIDGE
            if unit.is_open:
                cartridge = with_mod(cartridge, work / unit.folder / unit.tasks[0].file, package)
            program = program_for(cartridge, Launch())
            self._session = Session(Console(cartridge, program, _first_unwritten(unit, work)))

    def frame(self, seconds: float, events: Sequence[Sequence[Any]]) -> Json:
        """Return the next frame, with anything that the code has printed."""
        with self._guarded():
            frame = self._session.frame(seconds, events)
            json.dumps(frame, allow_nan=False)  # A position that is no number is the code's fault.
        return frame | {"printed": self._printed.take()}

    def close(self) -> None:
        """Let go of the reader's modules, and undo what they did to the game's own."""
        self._shared.restore()
        unmount(self._package)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            self._stopwatch.reset()
            with unattended(self._printed, self._stopwatch), self._stopwatch.counting():
                yield
        except BaseException as error:
            report = printable(self._report(error), 2_000)
            self.close()
            raise UserError(report) from None

    def _report(self, error: BaseException) -> str:
        folder, sources = self._work, {}
        frames = student_frames(error, self._work)
        # A syntax error's own text names the file and the line.
        if frames and not isinstance(error, SyntaxError):
            crashed = Path(frames[-1][0].f_code.co_filename)
            folder = crashed.parent
            sources = {
                path.name: path.read_text(encoding="utf-8").split("\n")
                for path in folder.glob("*.py")
                if path.name != "wiring.py" or path == crashed
            }
        message = explain(error, folder, sources, "").message
        if isinstance(error, SyntaxError) and error.text:
            return paragraphs(message, f"  {error.lineno} | {error.text.strip()}")
        return message


def wired(unit: Unit) -> Unit:
    """Return the stage whose wiring plays a unit: an open unit is a mod of the one before it."""
    if unit.is_open and unit.manifest.plays_as != "mod":
        raise UserError(f"There is nothing to play in {unit.label}.")
    return unit.earlier[-1] if unit.is_open else unit


def _first_unwritten(unit: Unit, work: Path) -> str:
    """Return the first task to write here, going by the text: the work may not be checked yet."""
    for task in unit.tasks:
        path = work / unit.folder / task.file
        if task.needs_desktop or unit.is_open:
            continue
        if compile_source(read_source(path), path, []).is_starter(task.name):
            return task.name
    return ""
