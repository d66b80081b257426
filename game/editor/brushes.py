"""What can be put on the map, and the tools that put it there."""

from enum import StrEnum
from typing import NamedTuple

from game import tiles
from game.geometry import TANK_SIZE, Cell, Point, corner_of
from game.kinds import ENEMY_KINDS
from game.level import OBJECT_KINDS, Level
from game.modes import MODES
from game.pick_ups import PICK_UPS


class Brush(NamedTuple):
    """A tile, or else a marker: something of a tank's size that is placed and dragged about."""

    name: str
    key: str
    about: str
    letter: str = ""
    """Empty for a marker."""
    sprite: str = ""
    """Empty for a tile, and for an object."""
    thing: str = ""
    """The kind of object that it places, by its name in a level."""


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

ROUTE = Brush("Route", "8", "the road that convoys take to the base")
EXIT = Brush("Exit", "7", "where the journey ends", thing="exit")
SUPPLY = SPAWN._replace(name="Supply point", about="where pick-ups appear")

GROUND = (BRICK, STEEL, WATER, FOREST, ICE, ERASER)
PLAYERS = (PLAYER_ONE, PLAYER_TWO)
PICKER_KEY = "O"


def thing_brush(name: str) -> Brush:
    """Return the brush for one kind of object."""
    kind = ENEMY_KINDS.get(name) or PICK_UPS.get(name) or OBJECT_KINDS.get(name)
    return Brush(name.title(), PICKER_KEY, kind.about, thing=name) if kind else EXIT


def spawn_brush(mode: str) -> Brush:
    return SUPPLY if MODES[mode].has_sides else SPAWN


def panel_brushes(mode: str) -> list[Brush]:
    """Return the ten brushes that have a button and a number key in a mode."""
    if MODES[mode].has_journey:
        return [*GROUND, EXIT, thing_brush(next(iter(ENEMY_KINDS)))._replace(key="8"), *PLAYERS]
    return [*GROUND, BASE, ROUTE if MODES[mode].has_convoys else spawn_brush(mode), *PLAYERS]


def all_brushes(name: str) -> dict[str, list[Brush]]:
    """Return every brush of a mode, with all that the cartridge has added, under headings."""
    mode = MODES[name]
    places = {
        BASE: mode.has_queue or mode.has_convoys or mode.has_sides,
        spawn_brush(name): mode.has_queue or mode.has_sides,
        ROUTE: mode.has_convoys,
        EXIT: mode.has_journey,
    }
    objects = [kind for kind in OBJECT_KINDS.values() if mode.has_journey or not kind.journey_only]
    groups = {
        "Ground": _tile_brushes(),
        "Places": [*(brush for brush, used in places.items() if used), *PLAYERS],
        "Enemies": [thing_brush(kind) for kind in ENEMY_KINDS if mode.has_journey],
        "Pick-ups": [thing_brush(kind) for kind in PICK_UPS if mode.has_journey],
        "Objects": [thing_brush(kind.name) for kind in objects],
    }
    return {heading: group for heading, group in groups.items() if group}


def _tile_brushes() -> list[Brush]:
    usual = {tiles.BASE.letter, *(brush.letter for brush in GROUND)}
    own = [
        Brush(kind.name.title(), PICKER_KEY, kind.about, letter)
        for letter, kind in tiles.TILE_TABLE.items()
        if letter not in usual
    ]
    return [*GROUND, *own]


class Tool(StrEnum):
    """How a stroke lays tiles."""

    PEN = "pen"
    LINE = "line"
    BOX = "box"
    FILL = "fill"


def markers(level: Level) -> list[tuple[Brush, Point]]:
    """Return each of a level's spawn points, starts and bases, with its top left corner."""
    found = [(spawn_brush(level.mode), spawn) for spawn in level.spawns]
    found += zip(PLAYERS, level.starts, strict=False)
    return [*found, *((BASE, Point(base.x, base.y)) for base in level.bases)]


def covers(corner: Point, cell: Cell) -> bool:
    """Return whether something of a tank's size at `corner` covers a cell."""
    x, y = corner_of(cell)
    return 0 <= x - corner.x < TANK_SIZE and 0 <= y - corner.y < TANK_SIZE


def marker_at(level: Level, cell: Cell) -> tuple[Brush, Point] | None:
    """Return the marker or the object that covers a cell, if one does."""
    for brush, corner in markers(level):
        if covers(corner, cell):
            return brush, corner
    for kind, x, y in reversed(level.objects):
        if kind != "player" and covers(Point(x, y), cell):
            return thing_brush(kind), Point(x, y)
    return None


def brush_at(level: Level, cell: Cell) -> Brush:
    """Return the brush that would make what is in a cell."""
    if marker := marker_at(level, cell):
        return marker[0]
    letter = level.rows[cell[1]][cell[0]]
    return next(brush for brush in _tile_brushes() if brush.letter == letter)
