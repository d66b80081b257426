"""What is counted up after a level, and after a game."""

from typing import NamedTuple

TABLE_SIZE = 10
LONGEST_NAME = 10


class Tally(NamedTuple):
    """One player's results on one level."""

    points: dict[str, int]
    """What their kills were worth, by the name of the enemy's kind."""
    kills: int
    bonus: int


class Score(NamedTuple):
    """One line of a high-score table."""

    name: str
    points: int
    level: int = 1
    difficulty: str = "normal"

    def __repr__(self) -> str:
        return f"Score({self.name!r}, {self.points})"
