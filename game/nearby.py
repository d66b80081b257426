"""Finds what is near a box without looking at everything in the world."""

from collections import defaultdict
from collections.abc import Sequence
from math import floor
from typing import Generic, TypeVar

from game.entities import Mover
from game.geometry import Box

FEW = 10
"""Looking at this many things is quicker than sorting them into buckets."""

BUCKET_SIZE = 48
MARGIN = 16
"""The furthest that anything travels in one tick, with room to spare."""
Squares = tuple[int, int, int, int]
"""The left, top, right and bottom squares of a part of the grid."""

MoverT = TypeVar("MoverT", bound=Mover)


class Buckets(Generic[MoverT]):
    """Things sorted into the squares of a coarse grid, afresh in each tick that asks."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[int, int], list[MoverT]] = {}
        self._answers: dict[Squares, list[MoverT]] = {}
        self._sorted_for: tuple[int, int, MoverT] | None = None

    def near(self, things: Sequence[MoverT], box: Box, tick: int) -> Sequence[MoverT]:
        """Return every thing that overlaps `box`, and perhaps some others close by."""
        # Newcomers join at the end of a list, so its length and last item reveal any change.
        state = (tick, len(things), things[-1])
        if state != self._sorted_for:
            self._sorted_for = state
            self._sort(things)

        # A thing is filed under its top left corner, so look further up and to the left.
        x, y, w, h = box
        squares = (
            floor(x - 2 * MARGIN) // BUCKET_SIZE,
            floor(y - 2 * MARGIN) // BUCKET_SIZE,
            floor(x + w + MARGIN) // BUCKET_SIZE,
            floor(y + h + MARGIN) // BUCKET_SIZE,
        )
        # A bullet asks again after each small step, and nearly always about the same squares.
        found = self._answers.get(squares)
        if found is None:
            found = self._answers[squares] = self._gather(*squares)
        return found

    def _sort(self, things: Sequence[MoverT]) -> None:
        self._buckets, self._answers = defaultdict(list), {}
        for thing in things:
            box = thing.box
            self._buckets[floor(box.x) // BUCKET_SIZE, floor(box.y) // BUCKET_SIZE].append(thing)

    def _gather(self, left: int, top: int, right: int, bottom: int) -> list[MoverT]:
        found: list[MoverT] = []
        buckets, cols = self._buckets, range(left, right + 1)
        for row in range(top, bottom + 1):
            for col in cols:
                if (col, row) in buckets:
                    found += buckets[col, row]
        return found
