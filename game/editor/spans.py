"""The tiles that each tool covers, as runs along rows, so that a large fill is a short list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from game.geometry import Cell


class Span(NamedTuple):
    """The tiles of one row from column `start` up to, but not including, `end`."""

    row: int
    start: int
    end: int


class Mirror(Enum):
    """Which ways a stroke is reflected: `across` the map, `down` it, or both."""

    OFF = (False, False)
    LEFT_AND_RIGHT = (True, False)
    TOP_AND_BOTTOM = (False, True)
    FOUR_WAYS = (True, True)

    def __init__(self, across: bool, down: bool) -> None:
        self.across = across
        self.down = down


def snapped(cell: Cell, size: int) -> Cell:
    """Return the top left of the block of `size` by `size` tiles that `cell` is in."""
    return cell[0] - cell[0] % size, cell[1] - cell[1] % size


def block(corner: Cell, size: int) -> list[Span]:
    """Return a square of tiles."""
    col, top = corner
    return [Span(row, col, col + size) for row in range(top, top + size)]


def line(start: Cell, end: Cell, size: int) -> list[Span]:
    """Return a line of blocks in which each shares a side with the next: no shot slips through."""
    (col, row), (last_col, last_row) = snapped(start, size), snapped(end, size)
    across, down = abs(last_col - col) // size, abs(last_row - row) // size
    spans = block((col, row), size)
    gone_across = gone_down = 0
    for _ in range(across + down):
        # Step whichever way is further behind.
        if (gone_across + 0.5) * down < (gone_down + 0.5) * across:
            gone_across += 1
            col += size if last_col > col else -size
        else:
            gone_down += 1
            row += size if last_row > row else -size
        spans += block((col, row), size)
    return spans


def rectangle(one: Cell, other: Cell, size: int) -> list[Span]:
    """Return the filled rectangle with these blocks at opposite corners."""
    cols, rows = zip(snapped(one, size), snapped(other, size), strict=True)
    return [Span(row, min(cols), max(cols) + size) for row in range(min(rows), max(rows) + size)]


def flood(rows: Sequence[str], cell: Cell) -> Iterator[Span]:
    """Yield the patch of like tiles that `cell` is part of."""
    col, row = cell
    letter = rows[row][col]
    runs = re.compile(f"{re.escape(letter)}+")
    # 1 for each tile of that letter which has not been reached yet.
    waiting = [bytearray(len(letters)) for letters in rows]
    for letters, marks in zip(rows, waiting, strict=True):
        for run in runs.finditer(letters):
            marks[run.start() : run.end()] = b"\1" * len(run[0])
    to_search = [Span(row, col, col + 1)]
    while to_search:
        row, left, right = to_search.pop()
        marks = waiting[row]
        while (col := marks.find(1, left, right)) >= 0:
            start, stop = marks.rfind(0, 0, col) + 1, marks.find(0, col)
            end = len(marks) if stop < 0 else stop
            marks[start:end] = bytes(end - start)
            yield Span(row, start, end)
            to_search += [Span(r, start, end) for r in (row - 1, row + 1) if 0 <= r < len(rows)]


def mirrored(spans: Iterable[Span], mirror: Mirror, cols: int, rows: int) -> list[Span]:
    """Return the spans and their reflections in the middle lines of a map."""
    every = list(spans)
    if mirror.across:
        every += [Span(row, cols - end, cols - start) for row, start, end in every]
    if mirror.down:
        every += [Span(rows - 1 - row, start, end) for row, start, end in every]
    return every
