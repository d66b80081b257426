"""The ground around the players' base."""

from game.geometry import TILE_SIZE, Cell, Point
from game.world import World


def base_wall(world: World) -> list[Cell]:
    """Return the cells of the ring around the base that are on the map. No base, no cells.

    The ring has a gap at any start or spawn point, or the next tank would appear in a wall.
    """
    level = world.level
    if level.base is None:
        return []
    left, top = int(level.base.x) // TILE_SIZE, int(level.base.y) // TILE_SIZE
    corners = [Point(level.base.x, level.base.y), *level.starts, *level.spawns]
    gaps = {cell for corner in corners for cell in _cells(corner)}
    return [
        (col, row)
        for row in range(max(0, top - 1), min(top + 3, world.terrain.rows))
        for col in range(max(0, left - 1), min(left + 3, world.terrain.cols))
        if (col, row) not in gaps
    ]


def _cells(corner: Point) -> list[Cell]:
    """Return the four cells under a tank, or the base, with its top left corner at `corner`."""
    col, row = int(corner.x) // TILE_SIZE, int(corner.y) // TILE_SIZE
    return [(col, row), (col + 1, row), (col, row + 1), (col + 1, row + 1)]
