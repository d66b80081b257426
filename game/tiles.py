"""The tile table: what each kind of ground stops, what breaks it, and how it looks."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from game import palette
from game.geometry import Box
from game.palette import Color


class Power(IntEnum):
    """How hard a bullet hits. A higher power breaks everything that a lower one does."""

    NORMAL = 1
    FULL = 2
    CUTTING = 3
    NEVER = 4
    """More than any bullet has: the `broken_by` of tiles that cannot be broken."""


class Patch(NamedTuple):
    """A coloured rectangle, measured from the top left corner of the thing it decorates."""

    box: Box
    color: Color


@dataclass(frozen=True, eq=False)
class TileKind:
    """One row of the tile table."""

    name: str
    letter: str
    color: Color
    pattern: tuple[Patch, ...] = ()
    """Details to draw over `color`, in order."""
    stops_tanks: bool = False
    stops_bullets: bool = False
    broken_by: Power = Power.NEVER
    """The least power that damages it."""
    above: bool = False
    """Whether it is drawn over tanks and bullets."""
    about: str = ""
    """What "How to play" says of it, in at most 18 characters."""

    def __repr__(self) -> str:
        return self.name.upper()


def _patches(color: Color, *boxes: tuple[int, int, int, int]) -> tuple[Patch, ...]:
    return tuple(Patch(Box(*box), color) for box in boxes)


EMPTY = TileKind("empty", ".", palette.FLOOR)
BRICK = TileKind(
    "brick",
    "B",
    palette.RUST,
    _patches(palette.CLAY, (0, 0, 8, 1), (0, 4, 8, 1))
    + _patches(palette.MAROON, (0, 3, 8, 1), (0, 7, 8, 1), (5, 0, 1, 3), (1, 4, 1, 3)),
    stops_tanks=True,
    stops_bullets=True,
    broken_by=Power.NORMAL,
    about="Shoot through it",
)
STEEL = TileKind(
    "steel",
    "S",
    palette.GREY,
    _patches(palette.SILVER, (0, 0, 7, 1), (0, 0, 1, 7), (3, 3, 2, 2))
    + _patches(palette.SLATE, (0, 7, 8, 1), (7, 0, 1, 8)),
    stops_tanks=True,
    stops_bullets=True,
    broken_by=Power.FULL,
    about="Needs 3 stars",
)
WATER = TileKind(
    "water",
    "W",
    palette.NAVY,
    _patches(palette.BLUE, (0, 2, 3, 1), (3, 1, 2, 1), (4, 6, 3, 1)),
    stops_tanks=True,
    about="Only shots cross",
)
FOREST = TileKind(
    "forest",
    "F",
    palette.PINE,
    _patches(palette.GREEN, (0, 1, 4, 2), (1, 0, 2, 4), (4, 5, 4, 2), (5, 4, 2, 4))
    + _patches(palette.LIME, (1, 1, 1, 1), (5, 5, 1, 1)),
    broken_by=Power.CUTTING,
    above=True,
    about="Hides tanks",
)
ICE = TileKind(
    "ice",
    "I",
    palette.GLACIER,
    _patches(palette.FROST, (1, 3, 1, 1), (2, 2, 1, 1), (3, 1, 1, 1), (5, 6, 1, 1), (6, 5, 1, 1)),
    about="Tanks slide on it",
)
BASE = TileKind("base", "E", palette.SLATE, stops_tanks=True, stops_bullets=True)
EDGE = TileKind("edge", " ", palette.INK, stops_tanks=True, stops_bullets=True)
"""What lies outside the map. Treating it as a wall saves every rule a special case."""

TILE_TABLE = {kind.letter: kind for kind in (EMPTY, BRICK, STEEL, WATER, FOREST, ICE, BASE)}
"""The kind of tile that each letter of a level stands for. A cartridge may add more."""


class Part(Enum):
    """How much of a tile is still standing."""

    WHOLE = auto()
    LEFT = auto()
    RIGHT = auto()
    TOP = auto()
    BOTTOM = auto()

    def __repr__(self) -> str:
        return f"Part.{self.name}"


class Tile(NamedTuple):
    """What is in one cell of the map. Half a tile still blocks its whole cell."""

    kind: TileKind
    part: Part = Part.WHOLE
