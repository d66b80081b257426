"""A level as plain data, whichever kind of file it came from."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.geometry import TANK_SIZE, TILE_SIZE, Box, Cell, Point, tank_box, tank_cells
from game.palette import Color
from game.screen import FIELD_AREA


class Mode(StrEnum):
    """The names of the modes that come with the game. `game.modes` describes them."""

    CLASSIC = "classic"
    EXPEDITION = "expedition"
    DEFENCE = "defence"


class MapObject(NamedTuple):
    """Something placed on a Tiled map: its type name and its top left corner."""

    kind: str
    x: float
    y: float


class ObjectKind(NamedTuple):
    """Something of your own that a level may place, such as a gate. Your rules give it meaning."""

    name: str
    about: str
    """What "How to play" says of it, in at most 18 characters."""
    letter: str
    """What its badge shows while it has no sprite."""
    color: Color
    journey_only: bool = False
    """Whether it appears only in Expedition, so that other levels get a warning."""


OBJECT_KINDS: dict[str, ObjectKind] = {}
"""The objects that a cartridge has added, by name."""

OWN_SETTINGS: dict[str, Callable[[str], object]] = {}
"""The settings that a cartridge has added. Each one's function raises `ValueError` on bad text."""


@dataclass(frozen=True)
class Level:
    """Everything needed to start a game. All positions are in pixels."""

    name: str
    rows: tuple[str, ...]
    """Rows of equal length, in the letters of `TILE_TABLE`. A base is one 2x2 block of `E`."""
    starts: tuple[Point, ...] = ()
    """Top left corners of the players' tanks: player one, then player two."""
    spawns: tuple[Point, ...] = ()
    """Top left corners of the places where enemies appear, from left to right."""
    enemies: tuple[str, ...] = ()
    """Classic: the kinds of enemy, in order of arrival."""
    number: int = 1
    """The level's place in its campaign. Enemies arrive and attack sooner on later levels."""
    mode: str = Mode.CLASSIC
    """The name of its mode."""
    objects: tuple[MapObject, ...] = ()
    """Expedition: the player, enemies, pick-ups and exit."""
    routes: tuple[tuple[Point, ...], ...] = ()
    """Defence: the waypoints that the centres of a convoy's tanks pass through."""
    waves: tuple[tuple[str, ...], ...] = ()
    """Defence: the kinds of enemy in each wave."""
    settings: tuple[tuple[str, str], ...] = ()
    """The name and the text of each setting that a cartridge has added to the level format."""

    def setting(self, name: str) -> str:
        """Return the text of one of `settings`, or "" if the level does not give it."""
        return dict(self.settings).get(name, "")

    @cached_property
    def field(self) -> Box:
        """The whole map."""
        return Box(0, 0, len(self.rows[0]) * TILE_SIZE, len(self.rows) * TILE_SIZE)

    @cached_property
    def scrolls(self) -> bool:
        """Whether the map is larger than the screen can show."""
        return self.field.w > FIELD_AREA.w or self.field.h > FIELD_AREA.h

    @cached_property
    def base(self) -> Box | None:
        """Where the base stands, if the level has one."""
        for row, letters in enumerate(self.rows):
            if "E" in letters:
                return Box(letters.index("E") * TILE_SIZE, row * TILE_SIZE, TANK_SIZE, TANK_SIZE)
        return None

    @cached_property
    def bases(self) -> tuple[Box, ...]:
        """Where every base stands, from the top. A Versus arena has two."""
        corners: list[Cell] = []
        covered: set[Cell] = set()
        for row, letters in enumerate(self.rows):
            for col, letter in enumerate(letters if "E" in letters else ""):
                if letter == "E" and (col, row) not in covered:
                    corners.append((col, row))
                    covered.update(tank_cells((col, row)))
        return tuple(map(tank_box, corners))
