"""The program inside the wasm box. Only componentize-py can import it.

The box is a snapshot of memory, taken once this module has been imported. No other library can be
imported afterwards, so this imports all of Python's and the game's that it can.
"""

import builtins
import contextlib
import gc
import io
import json
import os
import pkgutil
import sys
import warnings
from importlib import import_module
from types import FrameType
from typing import Any

import wit_world  # type: ignore[import-not-found]

import game
from course.boxes import serving
from course.boxes.wasm.bot_guest import BotGuest
from course.boxes.wasm.pretend_pygame import PretendPygame
from course.boxes.wire.vocabulary import known_in
from course.runner import drivers
from course.runner.shared import Shared, loaded
from course.runner.stopwatch import Stopwatch

NOT_LIBRARIES = {"__main__", "antigravity", "idlelib", "this", "turtledemo"}
SUBMODULES = ("collections.abc", "concurrent.futures", "unittest.mock")
CODECS = ("utf_8_sig", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
"""Those that a student's file may need, and that are not built into Python."""

SECONDS_PER_LINE = 4e-5
"""In slow motion, a task may run as many lines as would use up its time at this rate."""


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    """What the host can call."""

    def serve(self, first_line: str) -> None:
        """Be one box."""
        home, seconds, in_slow_motion, line = json.loads(first_line)
        os.chdir(home)
        stopwatch = Stopwatch(seconds, clock=lambda: 0)  # Fuel limits the time, from outside.
        link = serving.prepare(wit_world.exchange, line, stopwatch)
        sys.meta_path.append(PretendPygame(link))
        if in_slow_motion:
            _count_lines(home, stopwatch)
        link.serve()

    def answer_as_bot(self, line: str) -> str:
        """Be one bot, a line at a time."""
        return _bot.answer(line)


def _count_lines(home: str, stopwatch: Stopwatch) -> None:
    """Stop an endless loop from inside, where its line is known. Running out of fuel loses that."""

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if not frame.f_code.co_filename.startswith(home):
            return None
        if event == "line":
            stopwatch.spend(SECONDS_PER_LINE)
        return trace

    sys.settrace(trace)


def _open(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
    """Nothing can be written here, but a student's log of their own must not cost them points."""
    if set(mode) & set("wax"):
        return io.BytesIO() if "b" in mode else io.StringIO()
    return _real_open(file, mode, *args, **kwargs)


def _import_everything() -> None:
    of_the_game = pkgutil.walk_packages(game.__path__, "game.", onerror=lambda name: None)
    names = [*sorted(sys.stdlib_module_names - NOT_LIBRARIES), *SUBMODULES]
    names += [f"encodings.{codec}" for codec in CODECS]
    of_the_course = pkgutil.walk_packages(drivers.__path__, f"{drivers.__name__}.")
    for name in [*names, *(module.name for module in (*of_the_game, *of_the_course))]:
        with contextlib.suppress(ImportError, OSError), warnings.catch_warnings(action="ignore"):
            import_module(name)
    for name in loaded("game."):
        known_in(name)
    Shared(loaded("game"))
    gc.collect()
    gc.freeze()


_bot = BotGuest()
_real_open = io.open
_import_everything()
vars(builtins)["open"] = vars(io)["open"] = _open
