"""A `Runner` in a box, as the judge sees it. It believes nothing that could earn a point."""

import json
import shutil
import tempfile
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self, get_args

from course.boxes.box import CRASHED, Boxes, Contents
from course.boxes.wire.judges_end import JudgesEnd
from course.boxes.wire.vocabulary import Vocabulary
from course.problems import CheckerFault, Problem, Status
from course.runner.brief import Brief
from course.runner.compiling import MAX_FILE_BYTES
from course.runner.shared import loaded
from course.runner.stopwatch import HURRIED

MAX_BYTES = 20_000_000
"""More than any unit may hold."""
KEPT_OUT = ("game.desktop", "game.versus.ladder.")
"""Modules that the judge may have loaded, and a box must not."""


class BoxedRunner:
    """It has the methods of `Runner`. When a box ends, the next task gets a new one."""

    def __init__(
        self,
        boxes: Boxes,
        brief: Brief,
        folder: Path,
        files: Mapping[str, Path],
        earlier: Sequence[Path],
        libraries: Sequence[str],
    ) -> None:
        """`files` go into the box, and will import `libraries` and the `earlier` stages."""
        self._boxes, self._brief, self._folder, self._files = boxes, brief, folder, files
        self._earlier, self._libraries = earlier, libraries
        self._cleanup = ExitStack()
        self._in_slow_motion = False
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def begin_task(
        self, task: str, unfinished: Collection[str], on_reliance: Callable[[str], None]
    ) -> None:
        """See `Runner`, for this and the methods below."""
        if self._box.ended:
            self._start()
        self._line: object = None
        self._link.missed.clear()
        self._box.renew()
        self._try("begin_task", task, unfinished, on_reliance)

    def load(self) -> int | None:
        self._line = self._link.call(None, "load")
        return _line(self._line)

    def begin_check(self, seed: int) -> str:
        return _text(self._link.call(None, "begin_check", seed))

    def value(self, name: str) -> Any:
        return self._link.call(None, "value", name)

    def call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        return self._link.call(None, "call", name, *args, **kwargs)

    def try_each_luck(self, name: str, args: Sequence[Any], *trials: Any) -> Any:
        return self._link.call(None, "try_each_luck", name, args, *trials)

    def fake(self, fakes: Mapping[str, object]) -> None:
        self._try("fake", fakes)

    def explain(self, error: BaseException) -> Problem | None:
        if isinstance(error, Problem):
            return error  # It may tell what a checker expects, so the box never sees its words.
        if self._link.mirror.has_crossed(error):
            return _problem(self._try("explain", error)) or self._box.ended
        return None

    def lacks(self) -> str:
        return ", ".join(sorted(self._link.missed))

    def hurry(self) -> None:
        self._box.renew(HURRIED)
        self._try("hurry")

    def more_time(self) -> None:
        self._box.renew()
        self._try("more_time")

    def slow_down(self) -> bool:
        self._in_slow_motion = self._box.ran_out_of_fuel
        return self._in_slow_motion

    def wrong_call(self, again: Callable[[], None]) -> tuple[str, str] | None:
        match self._try("wrong_call", again):
            case (str(evidence), str(advice)):
                return evidence, advice
        return None

    def spoiling(self) -> Problem | None:
        self._box.renew()
        return _problem(self._try("spoiling"))

    def take_printed(self) -> str:
        return _text(self._try("take_printed"))

    def end_task(self, may_have_changed: bool) -> tuple[int | None, str]:
        line, warning = self._line, ""
        match self._try("end_task", may_have_changed):
            case (int(line), str(warning)):
                pass
        self._link.mirror.forget()
        if self._in_slow_motion:
            self._in_slow_motion = False
            self._cleanup.close()
        return _line(line), warning

    def _try(self, method: str, *args: Any) -> Any:
        """Ask for something that changes no score, and do without it if there is no answer."""
        try:
            return self._link.call(None, method, *args)
        except KeyboardInterrupt:
            raise
        except BaseException:
            with suppress(Problem):
                self._box.give_up(CRASHED)
            return None

    def _start(self) -> None:
        self._cleanup.close()
        home = Path(tempfile.mkdtemp(prefix="tanks-")).resolve()
        self._cleanup.callback(_remove, home)
        folder = home / "lessons" / self._folder.name
        _copy(self._files, self._folder, folder)

        modules = [name for name in loaded("game.") if not name.startswith(KEPT_OUT)]
        contents = Contents(home, self._earlier, [*modules, *self._libraries], self._in_slow_motion)
        self._box = box = self._boxes.start(contents)
        self._cleanup.callback(box.close)
        uses_pygame = box.has_pygame and "pygame" in self._libraries
        self._link = JudgesEnd(box, Vocabulary(modules, uses_pygame))
        places = box.path_inside(folder), [box.path_inside(each) for each in self._earlier]
        try:
            box.exchange(json.dumps([json.dumps(self._brief), *places, modules, uses_pygame]))
        except Problem:
            raise CheckerFault("The sandbox did not start.") from None


def _copy(files: Mapping[str, Path], source: Path, target: Path) -> None:
    """A link is left out: it could bring any of the teacher's files into the box."""
    target.mkdir(parents=True)
    room = MAX_BYTES
    for name, path in files.items():
        if not (path.is_symlink() or source.is_symlink()):
            with suppress(OSError), path.open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1 if name.endswith(".py") else max(0, room))
                room -= len(data)
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                (target / name).write_bytes(data)


def _remove(folder: Path) -> None:
    with suppress(RecursionError):  # Folders nested by the thousand.
        shutil.rmtree(folder, ignore_errors=True)


def _problem(fields: Any) -> Problem | None:
    match fields:
        case (str(status), str(message), str(cause), line) if status != "passed":
            known: Any = next((each for each in get_args(Status) if each == status), "error")
            return Problem(known, message, cause, _line(line))
    return None


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _line(value: object) -> int | None:
    return value if type(value) is int and 0 < value <= MAX_FILE_BYTES else None
