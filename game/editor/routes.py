"""Drawing a Defence level's routes. One grows with each press, until it gets to the base."""

from dataclasses import replace
from itertools import pairwise
from math import dist
from typing import NamedTuple

from game.editor.brushes import covers
from game.geometry import TILE_SIZE, Cell, Point, corner_of
from game.level import Level
from game.levels.limits import MAX_THINGS
from game.levels.places import ends_at_base

Route = tuple[Point, ...]


class Waypoint(NamedTuple):
    """Which route a point is on, and where in its list."""

    route: int
    place: int


def point_of(level: Level, waypoint: Waypoint) -> Point:
    return level.routes[waypoint.route][waypoint.place]


def unfinished(level: Level) -> int | None:
    """Return the place of the route that is being drawn: the last that misses the base."""
    short = [n for n, route in enumerate(level.routes) if not ends_at_base(level, route)]
    return short[-1] if short else None


def waypoint_at(level: Level, cell: Cell, only: int | None = None) -> Waypoint | None:
    """Return the latest waypoint on a cell, of any route or of `only` one."""
    found = [
        Waypoint(number, place)
        for number, route in enumerate(level.routes)
        for place, (x, y) in enumerate(route)
        if only in (None, number) and covers(Point(x - TILE_SIZE, y - TILE_SIZE), cell)
    ]
    return found[-1] if found else None


def held_at(level: Level, cell: Cell, aim: Point) -> tuple[Level, Waypoint] | None:
    """Return the waypoint that a press takes hold of. On a finished road, it makes one near `aim`.

    A route that is being drawn may cross or join any road, so then only its own can be held.
    """
    drawing = unfinished(level)
    if waypoint := waypoint_at(level, cell, drawing):
        return level, waypoint
    if drawing is not None or _is_full(level):
        return None
    x, y = corner_of(cell)
    pressed = Point(x + TILE_SIZE / 2, y + TILE_SIZE / 2)
    for number, route in enumerate(level.routes):
        for place, (here, there) in enumerate(pairwise(route), 1):
            if dist(_nearest_between(here, there, pressed), pressed) < TILE_SIZE:
                bend = _nearest_between(here, there, aim)
                bent = _with_route(level, number, (*route[:place], bend, *route[place:]))
                return bent, Waypoint(number, place)
    return None


def next_stretch(level: Level, point: Point) -> Route:
    """Return the way from the end of the unfinished route to `point`, with a corner if need be."""
    if (number := unfinished(level)) is None:
        return (point,)
    last = level.routes[number][-1]
    is_wide = abs(point.x - last.x) >= abs(point.y - last.y)
    corner = Point(point.x, last.y) if is_wide else Point(last.x, point.y)
    return tuple(dict.fromkeys((last, corner, point)))


def extended(level: Level, point: Point) -> Level | None:
    """Carry the unfinished route on to `point`, or begin another there."""
    number, stretch = unfinished(level), next_stretch(level, point)
    if _is_full(level) or (number is None and ends_at_base(level, stretch)):
        return None
    if number is None:
        return replace(level, routes=(*level.routes, stretch))
    return _with_route(level, number, level.routes[number] + stretch[1:])


def with_waypoint_moved(level: Level, waypoint: Waypoint, point: Point) -> Level:
    route, place = level.routes[waypoint.route], waypoint.place
    return _with_route(level, waypoint.route, (*route[:place], point, *route[place + 1 :]))


def without_waypoint(level: Level, waypoint: Waypoint) -> Level:
    route, place = level.routes[waypoint.route], waypoint.place
    return _with_route(level, waypoint.route, route[:place] + route[place + 1 :])


def _with_route(level: Level, number: int, route: Route) -> Level:
    routes = (*level.routes[:number], route, *level.routes[number + 1 :])
    return replace(level, routes=tuple(filter(None, routes)))


def _is_full(level: Level) -> bool:
    return sum(map(len, level.routes)) + 2 > MAX_THINGS


def _nearest_between(here: Point, there: Point, point: Point) -> Point:
    """Return the corner of tiles on a straight road that is nearest to `point`."""
    dx, dy = there.x - here.x, there.y - here.y
    share = ((point.x - here.x) * dx + (point.y - here.y) * dy) / (dx**2 + dy**2 or 1)
    share = min(max(share, 0), 1)
    return Point(
        *(round(n / TILE_SIZE) * TILE_SIZE for n in (here.x + dx * share, here.y + dy * share))
    )
