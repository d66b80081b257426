"""Drivers: how checkers reach code that has no set shape.

An open unit's manifest names one module of this package. A checker's `code.play(scene)` calls that
module's `play(work, scene)` beside the student's code, which may be in a box. So a driver holds no
expected value, takes and returns plain values, and does a whole scene's work in one call.
"""

from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from course.runner.compiling import Compiled


class Work(NamedTuple):
    """The student's unit. None of it has run until a driver asks."""

    folder: Path
    module: Callable[[str], ModuleType]
    """Import one of its files, named without `.py`."""
    earlier: Callable[[str], ModuleType]
    """Import a module of the course's own stages, such as `stage04_collisions.wiring`."""
    compiled: Callable[[str], Compiled]
    """Compile one of its files, for a driver that runs it in a way of its own."""
    forget: Callable[[], None]
    """Have the next import run its files again."""
