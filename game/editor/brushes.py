"""What can be put on the map, and the tools that put it there."""

from enum import StrEnum
from typing import NamedTuple

from game import tiles
from game.geometry import TANK_SIZE, Cell, Point, corner_of
from game.level import Level
from game.levels.places import base_corner


class Brush(NamedTuple):
    """A tile, or else a marker: something of a tank's size that is placed and dragged about."""

    name: str
    key: str
    sprite: str
    about: str
    letter: str = ""
    """Empty for a marker."""


BRICK = Brush("Brick", "1", "brick", "any shot breaks it", tiles.BRICK.letter)
STEEL = Brush("Steel", "2", "steel", "only full power breaks it", tiles.STEEL.letter)
WATER = Brush("Water", "3", "water_0", "stops tanks, but not shots", tiles.WATER.letter)
FOREST = Brush("Forest", "4", "forest", "hides tanks", tiles.FOREST.letter)
ICE = Brush("Ice", "5", "ice", "players slide on it", tiles.ICE.letter)
ERASER = Brush("Eraser", "6", "", "or use the right button, or X", tiles.EMPTY.letter)
BASE = Brush("Base", "7", "base_0", "what the players defend")
SPAWN = Brush("Spawn point", "8", "sparkle_3", "where enemies appear")
PLAYER_ONE = Brush("Player 1", "9", "player1_up_0", "where the gold tank starts")
PLAYER_TWO = Brush("Player 2", "0", "player2_up_0", "where the teal tank starts")

PLAYERS = (PLAYER_ONE, PLAYER_TWO)
BRUSHES = (BRICK, STEEL, WATER, FOREST, ICE, ERASER, BASE, SPAWN, *PLAYERS)
TILE_BRUSHES = {brush.letter: brush for brush in BRUSHES if brush.letter}


class Tool(StrEnum):
    """How a stroke lays tiles."""

    PEN = "pen"
    LINE = "line"
    BOX = "box"
    FILL = "fill"


def markers(level: Level) -> list[tuple[Brush, Point]]:
    """Return each of a level's markers, with its top left corner."""
    found = [(SPAWN, spawn) for spawn in level.spawns]
    found += zip(PLAYERS, level.starts, strict=False)
    base = base_corner(level)
    return [*found, (BASE, base)] if base else found


def marker_at(level: Level, cell: Cell) -> tuple[Brush, Point] | None:
    """Return the marker that covers a cell, if one does."""
    x, y = corner_of(cell)
    for brush, corner in markers(level):
        if 0 <= x - corner.x < TANK_SIZE and 0 <= y - corner.y < TANK_SIZE:
            return brush, corner
    return None


def brush_at(level: Level, cell: Cell) -> Brush:
    """Return the brush that would make what is in a cell."""
    marker = marker_at(level, cell)
    return marker[0] if marker else TILE_BRUSHES[level.rows[cell[1]][cell[0]]]
