"""The ground around the players' base."""

from functools import lru_cache

from game.geometry import Box, Cell, Point, cell_at, tank_cells
from game.world import World


def base_wall(world: World) -> list[Cell]:
    """Return the cells of the ring around the base that are on the map. No base, no cells.

    The ring has a gap at any start or spawn point, or the next tank would appear in a wall.
    """
    level = world.level
    if level.base is None:
        return []
    entrances = (*level.starts, *level.spawns)
    return list(_ring(level.base, entrances, world.terrain.cols, world.terrain.rows))


@lru_cache(maxsize=1)  # The shovel asks in every tick.
def _ring(base: Box, entrances: tuple[Point, ...], cols: int, rows: int) -> list[Cell]:
    left, top = cell_at(base)
    corners = [(left, top), *map(cell_at, entrances)]
    gaps = {cell for corner in corners for cell in tank_cells(corner)}
    return [
        (col, row)
        for row in range(max(0, top - 1), min(top + 3, rows))
        for col in range(max(0, left - 1), min(left + 3, cols))
        if (col, row) not in gaps
    ]
