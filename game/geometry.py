"""Points, boxes and directions. x grows to the right and y grows downwards."""

from enum import Enum
from typing import NamedTuple

TILE_SIZE = 8
TANK_SIZE = 16
BULLET_SIZE = 4
TANK_TILES = TANK_SIZE // TILE_SIZE

Cell = tuple[int, int]
"""A place on the tile grid, as `(col, row)`."""

_make = tuple.__new__
"""`_make(Box, (x, y, w, h))` is `Box(x, y, w, h)` in half the time. Every move makes a box."""


class Point(NamedTuple):
    """A position in pixels."""

    x: float
    y: float


class Direction(Enum):
    """One of the four ways to face. One pixel that way is `dx` across and `dy` down."""

    UP = (0, -1)
    RIGHT = (1, 0)
    DOWN = (0, 1)
    LEFT = (-1, 0)

    def __init__(self, dx: int, dy: int) -> None:
        self.dx = dx
        self.dy = dy

    def __repr__(self) -> str:
        return f"Direction.{self.name}"

    def __hash__(self) -> int:
        # Not the hash of its name, which would put a set of them in a new order on each run.
        return 3 * self.dx + self.dy + 3

    @property
    def opposite(self) -> "Direction":
        """The direction after a half turn."""
        return towards(-self.dx, -self.dy)


DIRECTIONS = tuple(Direction)
"""Up, right, down and left."""


def towards(dx: float, dy: float) -> Direction:
    """Return the direction that is closest to going `dx` across and `dy` down."""
    if abs(dx) > abs(dy):
        return Direction.RIGHT if dx > 0 else Direction.LEFT
    return Direction.DOWN if dy > 0 else Direction.UP


class Box(NamedTuple):
    """A rectangle: its top left corner, its width and its height.

    A box includes its left and top edges but not its right and bottom ones, so two boxes that
    only touch do not overlap. A box never changes: to move a thing, give it a new box.
    """

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, size: float) -> "Box":
        """Return the square of side `size` with its middle at `centre`."""
        return cls(centre.x - size / 2, centre.y - size / 2, size, size)

    @property
    def right(self) -> float:
        """The x at which the box ends."""
        return self.x + self.w

    @property
    def bottom(self) -> float:
        """The y at which the box ends."""
        return self.y + self.h

    @property
    def centre(self) -> Point:
        """The middle of the box."""
        x, y, w, h = self
        return _make(Point, (x + w / 2, y + h / 2))

    def shifted(self, dx: float, dy: float) -> "Box":
        """Return this box `dx` pixels further right and `dy` pixels further down."""
        x, y, w, h = self
        return _make(Box, (x + dx, y + dy, w, h))

    def moved(self, direction: Direction, distance: float) -> "Box":
        """Return this box `distance` pixels further in `direction`."""
        x, y, w, h = self
        return _make(Box, (x + direction.dx * distance, y + direction.dy * distance, w, h))

    def grown(self, margin: float) -> "Box":
        """Return this box with `margin` pixels added on every side. A negative one shrinks it."""
        x, y, w, h = self
        return _make(Box, (x - margin, y - margin, w + 2 * margin, h + 2 * margin))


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


def nearest_cell(box: Box | Point) -> Cell:
    """Return the cell that a tank would be in if it were lined up with the grid."""
    return int(box.x / TILE_SIZE + 0.5), int(box.y / TILE_SIZE + 0.5)
