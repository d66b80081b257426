"""What a bot sees. A bot is a file that defines `act(view) -> Action`.

The field is turned round for player two, so a bot always plays from player one's end.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from game.geometry import Box, Cell, Direction, Point
from game.replays.sides import FURTHEST, LONGEST_PATH, LONGEST_WORD, Thought


class TankView(NamedTuple):
    """A tank. It drives 1.5 pixels in a tick, or spends the tick turning."""

    box: Box
    facing: Direction
    health: int
    shield: int
    """It cannot be hurt for this many more ticks."""
    stars: int
    """One makes its bullets twice as fast, two allow a second bullet, and three break steel."""
    reload: int
    """It cannot fire for this many more ticks."""
    blocked: bool
    """Whether something cut its last drive short."""


class BaseView(NamedTuple):
    """A side's base, and its lives."""

    box: Box
    lives: int
    shield: int
    """A hit costs no life for this many more ticks."""


class BulletView(NamedTuple):
    """A shot in the air. Its `speed` is in pixels a tick."""

    box: Box
    direction: Direction
    speed: float
    mine: bool


class PickUpView(NamedTuple):
    """A "star", a "helmet", a "medkit", or a "tank", which is an extra life."""

    box: Box
    kind: str


@dataclass(slots=True)
class View:
    """A picture of the match at one tick. Changing it changes nothing in the match."""

    tick: int
    ticks_left: int
    me: TankView
    """A bot is asked to act only while it has a tank."""
    enemy: TankView | None
    """None while the other side waits for a new tank."""
    my_base: BaseView
    enemy_base: BaseView
    bullets: tuple[BulletView, ...]
    pick_ups: tuple[PickUpView, ...]
    rows: tuple[str, ...]
    """The map as it is now, in the letters of a level file."""
    thought: Thought | None = field(default=None, repr=False)

    def tile(self, cell: Cell) -> str:
        """Return the letter in a cell, such as "B" for brick. Off the map, it is "S" for steel."""
        col, row = cell
        if 0 <= row < len(self.rows) and 0 <= col < len(self.rows[row]):
            return self.rows[row][col]
        return "S"

    def think(
        self, word: object = "", target: Point | Box | None = None, path: Iterable[Cell] = ()
    ) -> None:
        """Have a word, a target and a path drawn over the replay, until the next thought."""
        point = target.centre if isinstance(target, Box) else target
        self.thought = Thought(
            "".join(filter(str.isprintable, str(word)[:LONGEST_WORD])),
            None if point is None else _whole(*point),
            tuple(_whole(*cell) for cell in islice(path, LONGEST_PATH)),
        )


def _whole(x: float, y: float) -> tuple[int, int]:
    if abs(x) > FURTHEST / 2 or abs(y) > FURTHEST / 2:
        raise ValueError(f"think() cannot draw at ({x}, {y}), which is far off the field.")
    return round(x), round(y)
