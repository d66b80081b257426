"""Undo and redo."""

from collections import deque

from game.level import Level

MOST_STEPS = 500


class History:
    """The level being edited, and the levels that it has been.

    A level never changes, so two of them share every row that is the same in both. A step costs
    only the rows that it touched.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        """Set this as often as you like. It becomes one step at the next `commit`."""
        self._committed = level
        self._past: deque[Level] = deque(maxlen=MOST_STEPS)
        self._future: list[Level] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def commit(self) -> None:
        """Make one step of all that has changed since the last, if anything has."""
        if self.level != self._committed:
            self._past.append(self._committed)
            self._future.clear()
        self._committed = self.level

    def undo(self) -> None:
        self.commit()
        if self._past:
            self._future.append(self.level)
            self.level = self._committed = self._past.pop()

    def redo(self) -> None:
        self.commit()
        if self._future:
            self._past.append(self.level)
            self.level = self._committed = self._future.pop()
