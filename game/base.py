"""The ground around the players' base."""

from game.cells import cell_at, tank_cells
from game.geometry import Cell
from game.world import World


def base_wall(world: World) -> list[Cell]:
    """Return the cells of the ring around the base that are on the map. No base, no cells.

    The ring has a gap at any start or spawn point, or the next tank would appear in a wall.
    """
    level = world.level
    if level.base is None:
        return []
    left, top = cell_at(level.base)
    corners = [(left, top), *map(cell_at, level.starts), *map(cell_at, level.spawns)]
    gaps = {cell for corner in corners for cell in tank_cells(corner)}
    return [
        (col, row)
        for row in range(max(0, top - 1), min(top + 3, world.terrain.rows))
        for col in range(max(0, left - 1), min(left + 3, world.terrain.cols))
        if (col, row) not in gaps
    ]
