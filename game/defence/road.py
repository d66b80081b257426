"""The road: the cells that a convoy drives over."""

from collections.abc import Callable
from itertools import pairwise
from math import ceil

from game.geometry import TANK_SIZE, Box, Cell, Point
from game.world import World

SURVEY_STEP = 4


def lay_road(world: World, tiles_under: Callable[[Box], list[Cell]]) -> None:
    """Mark as road every cell under a tank that follows any of the level's routes."""
    cells: set[Cell] = set()
    for route in world.level.routes:
        for start, end in pairwise(route):
            dx, dy = end.x - start.x, end.y - start.y
            steps = max(1, ceil(max(abs(dx), abs(dy)) / SURVEY_STEP))
            for step in range(steps + 1):
                centre = Point(start.x + dx * step / steps, start.y + dy * step / steps)
                cells.update(tiles_under(Box.around(centre, TANK_SIZE)))
    world.siege.road = frozenset(cells)
