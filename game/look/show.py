"""What the painters remember from one frame to the next."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.entities import Tank
from game.geometry import Box, Cell, Point
from game.palette import Color


class Chip(NamedTuple):
    """A piece of debris, thrown from `start` at the tick `born`, that lands `dx`, `dy` away."""

    born: int
    start: Point
    dx: float
    dy: float
    color: Color


class Floater(NamedTuple):
    """A few characters that drift upwards from the tick `born`."""

    born: int
    start: Point
    text: str
    color: Color


@dataclass(slots=True, eq=False)
class Show:
    """The part of a world that is only for show."""

    dice: Random = field(default_factory=lambda: Random(0))
    """Drawing on the world's own dice would change how the game goes."""
    chips: list[Chip] = field(default_factory=list)
    floaters: list[Floater] = field(default_factory=list)
    flashes: list[Tank] = field(default_factory=list)
    """The tanks that fired in the latest tick."""
    shake: int = 0
    """The ticks of shaking that are left."""
    hover: Cell | None = None
    """Defence: the site under the mouse."""
    refused: dict[Box, int] = field(default_factory=dict)
    """Defence: the sites where building has just been refused, and at which tick."""
    sprite_map: bool = False
    """Whether the remembered pictures of the map were made with sprites."""
    given_up: set[object] = field(default_factory=set)
    """The painters that ran into an unwritten task."""
