"""Finds what is near a box without looking at everything in the world."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Generic, TypeVar

from game.entities import Mover
from game.geometry import Box

FEW = 10
"""Looking at this many things is quicker than sorting them into buckets."""

BUCKET_SIZE = 48
MARGIN = 16
"""The furthest that anything travels in one tick, with room to spare."""

MoverT = TypeVar("MoverT", bound=Mover)


class Buckets(Generic[MoverT]):
    """Things sorted into the squares of a coarse grid, afresh in each tick that asks."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[int, int], list[MoverT]] = {}
        self._sorted_for: tuple[int, int, MoverT] | None = None

    def near(self, things: Sequence[MoverT], box: Box, tick: int) -> Sequence[MoverT]:
        """Return every thing that overlaps `box`, and perhaps some others close by."""
        # Newcomers join at the end of a list, so its length and last item reveal any change.
        state = (tick, len(things), things[-1])
        if state != self._sorted_for:
            self._sorted_for = state
            self._buckets = defaultdict(list)
            for thing in things:
                x, y, _, _ = thing.box
                self._buckets[int(x // BUCKET_SIZE), int(y // BUCKET_SIZE)].append(thing)

        # A thing is filed under its top left corner, so look further up and to the left.
        x, y, w, h = box
        cols = _span(x - 2 * MARGIN, x + w + MARGIN)
        rows = _span(y - 2 * MARGIN, y + h + MARGIN)
        found: list[MoverT] = []
        for row in rows:
            for col in cols:
                found += self._buckets.get((col, row), ())
        return found


def _span(start: float, end: float) -> range:
    return range(int(start // BUCKET_SIZE), int(end // BUCKET_SIZE) + 1)
