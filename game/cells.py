"""Between pixels and cells, for things of a tank's size. Their place is their top left cell."""

from game.geometry import TANK_SIZE, TILE_SIZE, Box, Cell, Point

TANK_TILES = TANK_SIZE // TILE_SIZE


def cell_at(point: Point | Box) -> Cell:
    """Return the cell that a point is in, or a box's top left corner."""
    return int(point.x // TILE_SIZE), int(point.y // TILE_SIZE)


def corner_of(cell: Cell) -> Point:
    """Return the top left corner of a cell."""
    return Point(cell[0] * TILE_SIZE, cell[1] * TILE_SIZE)


def box_at(corner: Point) -> Box:
    """Return the ground under a tank whose top left corner is at `corner`."""
    return Box(*corner, TANK_SIZE, TANK_SIZE)


def tank_box(cell: Cell) -> Box:
    """Return the two tiles by two that have `cell` at their top left."""
    return box_at(corner_of(cell))


def tank_cells(cell: Cell) -> list[Cell]:
    """Return the four cells of that `tank_box`."""
    col, row = cell
    return [(col, row), (col + 1, row), (col, row + 1), (col + 1, row + 1)]
