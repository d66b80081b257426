"""What can be put on the map, and the tools that put it there."""

from enum import StrEnum
from typing import NamedTuple

from game import tiles
from game.geometry import TANK_SIZE, Cell, Point, corner_of
from game.level import Level


class Brush(NamedTuple):
    """A tile, or else a marker: something of a tank's size that is placed and dragged about."""

    name: str
    key: str
    about: str
    letter: str = ""
    """Empty for a marker."""
    sprite: str = ""
    """Empty for a tile."""


BRICK = Brush("Brick", "1", "any shot breaks it", tiles.BRICK.letter)
STEEL = Brush("Steel", "2", "only full power breaks it", tiles.STEEL.letter)
WATER = Brush("Water", "3", "stops tanks, but not shots", tiles.WATER.letter)
FOREST = Brush("Forest", "4", "hides tanks", tiles.FOREST.letter)
ICE = Brush("Ice", "5", "players slide on it", tiles.ICE.letter)
ERASER = Brush("Eraser", "6", "or use the right button, or X", tiles.EMPTY.letter)
BASE = Brush("Base", "7", "what the players defend", sprite="base_0")
SPAWN = Brush("Spawn point", "8", "where enemies appear", sprite="sparkle_3")
PLAYER_ONE = Brush("Player 1", "9", "where the gold tank starts", sprite="player1_up_0")
PLAYER_TWO = Brush("Player 2", "0", "where the teal tank starts", sprite="player2_up_0")

PLAYERS = (PLAYER_ONE, PLAYER_TWO)
BRUSHES = (BRICK, STEEL, WATER, FOREST, ICE, ERASER, BASE, SPAWN, *PLAYERS)
OWN_TILE_KEY = "O"


def own_brushes() -> list[Brush]:
    """Return a brush for each tile that the cartridge has added."""
    usual = {tiles.BASE.letter, *(brush.letter for brush in BRUSHES)}
    return [
        Brush(kind.name.title(), OWN_TILE_KEY, kind.about, letter)
        for letter, kind in tiles.TILE_TABLE.items()
        if letter not in usual
    ]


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
    return [*found, *((BASE, Point(base.x, base.y)) for base in level.bases)]


def marker_at(level: Level, cell: Cell) -> tuple[Brush, Point] | None:
    """Return the marker that covers a cell, if one does."""
    x, y = corner_of(cell)
    for brush, corner in markers(level):
        if 0 <= x - corner.x < TANK_SIZE and 0 <= y - corner.y < TANK_SIZE:
            return brush, corner
    return None


def brush_at(level: Level, cell: Cell) -> Brush:
    """Return the brush that would make what is in a cell."""
    if marker := marker_at(level, cell):
        return marker[0]
    letter = level.rows[cell[1]][cell[0]]
    return next(brush for brush in (*BRUSHES, *own_brushes()) if brush.letter == letter)
