"""What would make the level unplayable, and where. The level readers and the cartridge judge."""

import re
from typing import NamedTuple

from game.cartridge import Cartridge
from game.editor.changes import base_corner, size_of
from game.geometry import TANK_SIZE, Box, Point
from game.level import Level
from game.levels.completing import setup_faults
from game.levels.playability import problems

QUICK_TILES = 100 * 100
"""The largest map whose paths are searched after every stroke. A larger one waits to be asked."""


class Problem(NamedTuple):
    sentence: str
    place: Box | None


class Verdict(NamedTuple):
    level: Level
    problems: tuple[Problem, ...]
    thorough: bool
    """Whether the paths were searched too."""


def check(level: Level, cartridge: Cartridge, however_large: bool = False) -> Verdict:
    cols, rows = size_of(level)
    thorough = however_large or cols * rows <= QUICK_TILES
    if thorough and cartridge.reachable:
        sentences = problems(level, cartridge.reachable)
    else:
        sentences = list(setup_faults(level))
    found = tuple(Problem(sentence, _place(level, sentence)) for sentence in sentences)
    return Verdict(level, found, thorough)


def _place(level: Level, sentence: str) -> Box | None:
    """Return the place that a sentence gives, or else that of the thing which it speaks of."""
    corner = None
    if given := re.search(r"\b(at|near) (-?\d+),(-?\d+)", sentence):
        corner = Point(int(given[2]), int(given[3]))
        if given[1] == "near":
            return Box.around(corner, TANK_SIZE)
    elif "the base" in sentence:
        corner = base_corner(level)
    elif re.search("Player|players", sentence) and level.starts:
        corner = level.starts[0 if "Player 1" in sentence else -1]
    return Box(*corner, TANK_SIZE, TANK_SIZE) if corner else None
