"""Where a tank can go, found out only as far as the questions need."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist

from game.geometry import TANK_TILES, Cell, Point, cell_at, corner_of
from game.level import Level

Reachable = Callable[[Level, Point], set[Cell]]
"""Gives the top left cells at which a tank that starts at a point can come to stand."""

FIRST_RADIUS = 6
LAST_RADIUS = 48
FIRST_TILES = (2 * FIRST_RADIUS + TANK_TILES) ** 2


class Area:
    """The cells that a tank can get to from `start`.

    A way across a piece of the map is a way on the whole map, so it heads for each goal by
    searching one small piece after another. If that leads nowhere, or the pieces add up to half of
    the map, it searches all of it.
    """

    def __init__(self, level: Level, start: Point, reachable: Reachable) -> None:
        self._level = level
        self._reachable = reachable
        self._here = cell_at(start)
        self._found = {self._here}
        self._found_all = False
        # Each object takes a piece or more, so a crowded map is searched whole from the outset.
        half = len(level.rows) * len(level.rows[0]) // 2
        self._tiles_left = half - len(level.objects) * FIRST_TILES

    def __contains__(self, cell: Cell) -> bool:
        return self.has_any([cell])

    def has_any(self, goals: Sequence[Cell]) -> bool:
        """Return whether the tank can get to one of some cells that lie close together."""
        self._head_for(goals)
        if self._found.isdisjoint(goals) and not self._found_all:
            self._found = self._reachable(self._level, corner_of(self._here))
            self._found_all, self._tiles_left = True, 0
        return not self._found.isdisjoint(goals)

    def _head_for(self, goals: Sequence[Cell]) -> None:
        distance, radius = partial(dist, goals[0]), FIRST_RADIUS
        while self._tiles_left > 0 and radius <= LAST_RADIUS and self._found.isdisjoint(goals):
            nearest = min(self._search_towards(goals[0], radius), key=distance)
            if distance(nearest) < distance(self._here):
                self._here, radius = nearest, FIRST_RADIUS
            else:
                radius *= 2  # Something is in the way, so look further for a way round it.

    def _search_towards(self, goal: Cell, radius: int) -> set[Cell]:
        """Return the cells that can be reached within a piece of the map on the goal's side."""
        col, row = self._here
        across, down = _stretch(col, goal[0], radius), _stretch(row, goal[1], radius)
        rows = tuple(letters[across] for letters in self._level.rows[down])
        self._tiles_left -= len(rows) * len(rows[0])
        if self._tiles_left < 0:
            return {self._here}
        left, top = across.start, down.start
        in_piece = self._reachable(Level("", rows), corner_of((col - left, row - top)))
        cells = {(left + x, top + y) for x, y in in_piece}
        self._found |= cells
        return cells


def _stretch(here: int, goal: int, radius: int) -> slice:
    """Return the columns, or the rows, of a piece that holds `here` and leans towards `goal`."""
    lean = radius * 2 // 3
    middle = min(max(goal, here - lean), here + lean)
    return slice(max(middle - radius, 0), middle + radius + TANK_TILES)
