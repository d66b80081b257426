"""Breadth-first search: the shortest way round the walls, from everywhere at once."""

from collections import deque
from collections.abc import Callable

from game.errors import NotWrittenYet
from game.geometry import DIRECTIONS, Cell, Direction


def spread(goal: Cell, is_open: Callable[[Cell], bool], limit: int) -> dict[Cell, Cell]:
    """Return a signpost for each cell from which `goal` can be reached.

    A step goes one cell up, right, down or left, and only through cells for which `is_open(cell)`
    is true. The result maps each such cell to a neighbour that is one step nearer to the goal by a
    shortest way. The goal is always there, open or not, and maps to itself.

    If there are more than `limit` such cells (1 or more, counting the goal), return only the
    `limit` nearest. The open cells may go on for ever, so stop searching once you have those.

    >>> spread((0, 0), is_open=lambda cell: cell in [(1, 0), (1, 1), (5, 5)], limit=100)
    {(0, 0): (0, 0), (1, 0): (0, 0), (1, 1): (1, 0)}
    """
    raise NotWrittenYet("spread")
