"""Places on a level: where things are, where tanks usually start, and how to find them room."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, dist

from game.geometry import TANK_SIZE, TILE_SIZE, Point, cell_at
from game.level import Level
from game.tiles import TILE_TABLE

SEARCH_TILES = 6
NEAREST_FIRST = sorted(
    (
        (across, down)
        for across in range(-SEARCH_TILES, SEARCH_TILES + 1)
        for down in range(-SEARCH_TILES, SEARCH_TILES + 1)
    ),
    key=lambda step: (step[0] ** 2 + step[1] ** 2, abs(step[1]), -step[0]),
)


def open_ground() -> set[str]:
    """Return the letters that a level may put a tank on."""
    return {letter for letter, kind in TILE_TABLE.items() if not kind.stops_tanks}


def base_corner(level: Level) -> Point | None:
    """Return the top left corner of the base, if there is one."""
    return Point(level.base.x, level.base.y) if level.base else None


def ends_at_base(level: Level, route: Sequence[Point]) -> bool:
    """Return whether a route's last waypoint is at the base, or just outside its wall."""
    return level.base is not None and dist(route[-1], level.base.centre) <= 1.5 * TANK_SIZE


def along(route: Sequence[Point]) -> Iterator[Point]:
    """Yield points on a route, at least one for every tile of its way."""
    for here, there in pairwise(route):
        steps = max(ceil(dist(here, there) / TILE_SIZE), 1)
        across, down = there.x - here.x, there.y - here.y
        for step in range(steps + 1):
            yield Point(here.x + across * step / steps, here.y + down * step / steps)


def letters_under(level: Level, corner: Point) -> set[str]:
    """Return the letters under a tank whose top left corner is at `corner`."""
    left, right = int(corner.x // TILE_SIZE), ceil((corner.x + TANK_SIZE) / TILE_SIZE)
    top, bottom = int(corner.y // TILE_SIZE), ceil((corner.y + TANK_SIZE) / TILE_SIZE)
    rows = level.rows[max(top, 0) : max(bottom, 0)]
    return {letter for row in rows for letter in row[max(left, 0) : max(right, 0)]}


def fits(level: Level, corner: Point) -> bool:
    """Return whether a tank at `corner` is wholly on the field."""
    return 0 <= corner.x <= level.field.w - TANK_SIZE and 0 <= corner.y <= level.field.h - TANK_SIZE


def too_close(one: Point, other: Point) -> bool:
    """Return whether tanks at the two corners would share any ground."""
    return abs(one.x - other.x) < TANK_SIZE and abs(one.y - other.y) < TANK_SIZE


def bottom_middle(level: Level) -> Point:
    """Return the usual place of the base: (96, 192) on the classic field."""
    return Point((len(level.rows[0]) // 2 - 1) * TILE_SIZE, level.field.h - TANK_SIZE)


def usual_starts(level: Level) -> list[Point]:
    """Return the places on the bottom row, either side of the middle."""
    x, y = bottom_middle(level)
    reach = 2 * TANK_SIZE
    return [Point(max(x - reach, 0), y), Point(min(x + reach, level.field.w - TANK_SIZE), y)]


def usual_spawns(level: Level) -> list[Point]:
    """Return the top left, the top middle and the top right."""
    return [Point(0, 0), Point(bottom_middle(level).x, 0), Point(level.field.w - TANK_SIZE, 0)]


def painted(level: Level, corner: Point, letter: str) -> Level:
    """Return `level` with the 2x2 tiles at `corner` changed to `letter`."""
    col, top = cell_at(corner)
    rows = list(level.rows)
    for row in (top, top + 1):
        rows[row] = rows[row][:col] + letter * 2 + rows[row][col + 2 :]
    return replace(level, rows=tuple(rows))


def make_room(
    level: Level, wishes: Iterable[Point], taken: Sequence[Point]
) -> tuple[Level, tuple[Point, ...]]:
    """Find a place for a tank at each of `wishes`, clear of `taken` and of each other.

    A wish that falls on a wall moves to the nearest open ground. If there is none near by, the
    wall is cleared instead. On a field too small for them all, some wishes get no place.
    """
    found: list[Point] = []
    for x, y in wishes:
        near = (Point(x + dx * TILE_SIZE, y + dy * TILE_SIZE) for dx, dy in NEAREST_FIRST)
        reach = SEARCH_TILES * TILE_SIZE + TANK_SIZE
        others = {each for each in (*taken, *found) if dist(each, (x, y)) < 2 * reach}
        vacant = [
            place
            for place in near
            if fits(level, place)
            and "E" not in letters_under(level, place)
            and not any(too_close(place, other) for other in others)
        ]
        in_the_open = (place for place in vacant if letters_under(level, place) <= open_ground())
        if place := next(in_the_open, None):
            found.append(place)
        elif vacant:
            found.append(vacant[0])
            level = painted(level, vacant[0], ".")
    return level, tuple(found)
