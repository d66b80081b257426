"""What would make the level unplayable, and where. The level readers and the cartridge judge."""

from collections.abc import Sequence
from typing import NamedTuple

from game.editor.map_changes import size_of
from game.engine.attempts import Attempts
from game.engine.cartridge import Cartridge
from game.level import Level
from game.levels.completing import Problem, setup_faults
from game.levels.playability import problems

QUICK_TILES = 100 * 100
"""The largest map whose paths are searched after every stroke. A larger one waits to be asked."""


class Verdict(NamedTuple):
    level: Level
    problems: Sequence[Problem]
    thorough: bool
    """Whether the paths were searched too."""
    unwritten: str = ""
    """The task that a student has to write before they can be."""


def check(level: Level, cartridge: Cartridge, however_large: bool = False) -> Verdict:
    cols, rows = size_of(level)
    attempt = Attempts()
    if cartridge.reachable and (however_large or cols * rows <= QUICK_TILES):
        found = attempt(problems, level, cartridge.reachable)
        if found is not None:
            return Verdict(level, tuple(found), thorough=True)
    return Verdict(level, tuple(setup_faults(level)), False, "".join(attempt.unwritten))
