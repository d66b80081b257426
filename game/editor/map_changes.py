"""Every change that can be made to a map. Each returns a new level that a file can hold."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.editor.spans import Span, block
from game.errors import UserError
from game.geometry import TANK_SIZE, TANK_TILES, Point, box_at, cell_at
from game.kinds import ENEMY_KINDS
from game.level import Level, MapObject
from game.levels import places
from game.levels.limits import MAX_THINGS
from game.levels.places import base_corner
from game.tiles import BASE, EMPTY


def size_of(level: Level) -> tuple[int, int]:
    """Return how many tiles there are across and down."""
    return len(level.rows[0]), len(level.rows)


def kept_inside(level: Level, corner: Point) -> Point:
    """Return the nearest place to `corner` at which a tank is wholly on the map."""
    right, bottom = level.field.w - TANK_SIZE, level.field.h - TANK_SIZE
    return Point(min(max(corner.x, 0), right), min(max(corner.y, 0), bottom))


def paint(level: Level, spans: Iterable[Span], letter: str) -> Level:
    """Paint tiles, except for the base's. A wall also goes round the places where tanks appear."""
    cols, height = size_of(level)
    touched: dict[int, list[str]] = {}
    for row, start, end in spans:
        if 0 <= row < height:
            if row not in touched:
                touched[row] = list(level.rows[row])
            start, end = max(start, 0), min(end, cols)
            touched[row][start:end] = letter * (end - start)
    for corner in _kept_from(level, letter):
        for row, start, end in block(cell_at(corner), TANK_TILES):
            if row in touched:
                touched[row][start:end] = level.rows[row][start:end]
    rows = list(level.rows)
    for row, letters in touched.items():
        if (joined := "".join(letters)) != rows[row]:
            rows[row] = joined
    return replace(level, rows=tuple(rows))


def without_base(level: Level) -> Level:
    for base in level.bases:
        level = places.painted(level, Point(base.x, base.y), EMPTY.letter)
    return level


def without_spawn(level: Level, spawn: Point) -> Level:
    return replace(level, spawns=tuple(each for each in level.spawns if each != spawn))


def without_object(level: Level, thing: MapObject) -> Level:
    return replace(level, objects=tuple(each for each in level.objects if each != thing))


def with_base(level: Level, corner: Point) -> Level | None:
    """Move the base. Like the three functions below, return None if something is in the way."""
    bare = without_base(level)
    if not _vacant(bare, corner):
        return None
    ends = {base.centre: box_at(corner).centre for base in level.bases}
    routes = tuple((*route[:-1], ends.get(route[-1], route[-1])) for route in level.routes)
    return replace(places.painted(bare, corner, BASE.letter), routes=routes)


def with_object(level: Level, thing: MapObject, place: int) -> Level | None:
    """Put an object at a place in the level's list, whose order an Expedition's arrow follows."""
    corner = Point(thing.x, thing.y)
    crowded = any(places.too_close(corner, Point(x, y)) for _, x, y in level.objects)
    if crowded or not _vacant(level, corner) or len(level.objects) >= MAX_THINGS:
        return None
    objects = (*level.objects[:place], thing, *level.objects[place:])
    return replace(cleared(level, corner), objects=objects)


def with_spawn(level: Level, corner: Point) -> Level | None:
    if not _vacant(level, corner) or len(level.spawns) >= MAX_THINGS:
        return None
    return replace(cleared(level, corner), spawns=tuple(sorted((*level.spawns, corner))))


def with_start(level: Level, player: int, corner: Point) -> Level | None:
    before, after = level.starts[:player], level.starts[player + 1 :]
    if not _vacant(replace(level, starts=before + after), corner):
        return None
    return _with_starts(cleared(level, corner), (*before, corner, *after))


def resized(level: Level, cols: int, rows: int) -> Level:
    """Add or cut off tiles at the right and the bottom. The base, starts and spawns move in."""
    kept = (*without_base(level).rows[:rows], *[""] * (rows - len(level.rows)))
    new = replace(level, rows=tuple(row[:cols].ljust(cols, EMPTY.letter) for row in kept))
    things = [Point(x, y) for kind, x, y in level.objects if kind != "player"]
    if not all(places.fits(new, corner) for corner in things) or any(
        x > new.field.w or y > new.field.h for route in level.routes for x, y in route
    ):
        raise UserError("That size would cut off one of the map's objects or routes.")
    if base := base_corner(level):
        new = places.painted(new, kept_inside(new, base), BASE.letter)
    new = replace(new, spawns=tuple(sorted({kept_inside(new, each) for each in level.spawns})))
    return _with_starts(new, tuple(kept_inside(new, each) for each in level.starts))


def _with_starts(level: Level, starts: tuple[Point, ...]) -> Level:
    """Set the starts. A Tiled map has them as objects too, and those move with them."""
    moved = dict(zip(level.starts, starts, strict=False))
    objects = tuple(
        MapObject(kind, *kept_inside(level, moved.get(Point(x, y), Point(x, y))))
        if kind == "player"
        else MapObject(kind, x, y)
        for kind, x, y in level.objects
    )
    return replace(level, starts=starts, objects=objects)


def _kept_from(level: Level, letter: str) -> Iterator[Point]:
    """Yield the corner of each thing that `letter` may not be painted under."""
    yield from (Point(base.x, base.y) for base in level.bases)
    if letter not in places.open_ground():
        yield from (*level.starts, *level.spawns)
        yield from (Point(x, y) for kind, x, y in level.objects if kind in ENEMY_KINDS)


def _vacant(level: Level, corner: Point) -> bool:
    return not any(places.too_close(corner, other) for other in _kept_from(level, BASE.letter))


def cleared(level: Level, corner: Point) -> Level:
    """Make sure that a tank can stand at `corner`."""
    if places.letters_under(level, corner) <= places.open_ground():
        return level
    return places.painted(level, corner, EMPTY.letter)
