"""The ground around the players' base."""

from game.geometry import TILE_SIZE, Cell
from game.world import World


def base_wall(world: World) -> list[Cell]:
    """Return the cells of the ring around the base that are on the map. No base, no cells."""
    base = world.level.base
    if base is None:
        return []
    left, top = int(base.x) // TILE_SIZE, int(base.y) // TILE_SIZE
    return [
        (col, row)
        for row in range(max(0, top - 1), min(top + 3, world.terrain.rows))
        for col in range(max(0, left - 1), min(left + 3, world.terrain.cols))
        if not (left <= col < left + 2 and top <= row < top + 2)
    ]
