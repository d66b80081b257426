"""What would make the level unplayable, and where. The level readers and the cartridge judge."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.defence.building import is_open_ground
from game.editor.map_changes import size_of
from game.engine.attempts import Attempts
from game.engine.cartridge import Cartridge
from game.engine.match import Match
from game.geometry import Cell, Point, tank_box, tank_cells
from game.level import Level
from game.levels.completing import Problem, setup_faults
from game.levels.playability import problems
from game.modes import MODES

QUICK_TILES = 100 * 100
"""The largest map whose paths are searched after every stroke. A larger one waits to be asked."""


class Verdict(NamedTuple):
    level: Level
    problems: Sequence[Problem]
    thorough: bool
    """Whether the paths were searched too."""
    unwritten: str = ""
    """The task that a student has to write before they can be."""
    sites: Sequence[Point] = ()
    """Defence: the middles of as many turrets as there is room for."""


def check(level: Level, cartridge: Cartridge, however_large: bool = False) -> Verdict:
    cols, rows = size_of(level)
    attempt = Attempts()
    if cartridge.reachable and (however_large or cols * rows <= QUICK_TILES):
        found = attempt(problems, level, cartridge.reachable)
        if found is not None:
            sites = _build_sites(level, cartridge)
            if sites == ():
                found.append(Problem("There is no bare ground off the road to build a turret on."))
            return Verdict(level, tuple(found), thorough=True, sites=sites or ())
    return Verdict(level, tuple(setup_faults(level)), False, "".join(attempt.unwritten))


def _build_sites(level: Level, cartridge: Cartridge) -> tuple[Point, ...] | None:
    """Begin a game, and ask its rules where turrets may stand. Return None if they cannot say."""
    cols, rows = size_of(level)
    if not MODES[level.mode].has_convoys or cols * rows > QUICK_TILES or any(setup_faults(level)):
        return None
    world = Match(cartridge, level).world
    sites: list[Point] = []
    taken: set[Cell] = set()
    for row, col in product(range(rows), range(cols)):
        if taken.isdisjoint(tank_cells((col, row))) and is_open_ground(world, (col, row)):
            taken.update(tank_cells((col, row)))
            sites.append(tank_box((col, row)).centre)
    return None if world.unwritten else tuple(sites)
