"""Says what would spoil a level. The stages know where a tank can go, so they are asked."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import ceil, dist

from game.cells import TANK_TILES, cell_at
from game.geometry import TANK_SIZE, TILE_SIZE, Cell, Point
from game.level import Level, Mode
from game.levels import places
from game.levels.completing import setup_faults
from game.levels.words import show_point

Reachable = Callable[[Level, Point], set[Cell]]
"""Gives the top left cells at which a tank that starts at a point can come to stand."""


def problems(level: Level, reachable: Reachable) -> list[str]:
    """Return a sentence for each thing that would spoil `level`. A good level has none."""
    if faults := list(setup_faults(level)):
        return faults
    areas = [reachable(level, level.starts[0])]
    for start in level.starts[1:]:
        areas.append(areas[0] if cell_at(start) in areas[0] else reachable(level, start))
    check = {Mode.CLASSIC: _classic, Mode.EXPEDITION: _expedition, Mode.DEFENCE: _defence}
    return [*check[level.mode](level, areas), *_unused_objects(level)]


def _unused_objects(level: Level) -> Iterator[str]:
    unused = [thing for thing in level.objects if thing.kind != "player"]
    if unused and level.mode is not Mode.EXPEDITION:
        kind, x, y = unused[0]
        where = show_point(Point(x, y))
        yield f"The {kind} at {where} will not appear: only Expedition levels have objects."


def _classic(level: Level, areas: list[set[Cell]]) -> Iterator[str]:
    if not level.enemies:
        yield "There are no enemies, so the level is over as soon as it begins."
    for spawn in level.spawns:
        where = f"spawn point at {show_point(spawn)}"
        # A way there is a way back, so the players' areas answer for the enemies too.
        for number, area in enumerate(areas, 1):
            if cell_at(spawn) not in area:
                yield f"Enemies from the {where} cannot reach player {number}."
                break
        if any(places.too_close(spawn, start) for start in level.starts):
            yield f"The {where} is on a player's start."
    if level.base is not None:
        base = Point(level.base.x, level.base.y)
        if not any(_gets_within(TANK_TILES, base, area) for area in areas):
            yield "No tank can reach the base: it is shut in by steel or water."


def _expedition(level: Level, areas: list[set[Cell]]) -> Iterator[str]:
    if not any(kind == "exit" for kind, _, _ in level.objects):
        yield "There is no exit, so the level cannot be finished."
    if cell_at(level.starts[-1]) not in areas[0]:
        yield "The two players cannot reach each other."
    for kind, x, y in level.objects:
        if kind != "player" and not _gets_within(TANK_TILES - 1, Point(x, y), areas[0]):
            yield f"The player cannot reach the {kind} at {show_point(Point(x, y))}."


def _defence(level: Level, areas: list[set[Cell]]) -> Iterator[str]:
    if level.base is None:
        yield "There is no base for the convoys to attack."
    for number, route in enumerate(level.routes, 1):
        if level.base is not None and dist(route[-1], level.base.centre) > 1.5 * TANK_SIZE:
            yield f"Route {number} does not end at the base."
        road = list(dict.fromkeys(_corners_along(route)))
        for corner in road:
            if places.letters_under(level, corner) - places.OPEN_GROUND - {"E"}:
                place = Point(round(corner.x) + TANK_SIZE / 2, round(corner.y) + TANK_SIZE / 2)
                yield f"Route {number} runs into a wall or water near {show_point(place)}."
                break
        for player, start in enumerate(level.starts, 1):
            if any(places.too_close(start, corner) for corner in road):
                yield f"Player {player} starts on route {number}, and would be run over."


def _corners_along(route: tuple[Point, ...]) -> Iterator[Point]:
    """Yield the top left corner of a convoy's tank at least once for every tile of its way."""
    for here, there in pairwise(route):
        steps = max(ceil(dist(here, there) / TILE_SIZE), 1)
        for step in range(steps + 1):
            x = here.x + (there.x - here.x) * step / steps
            y = here.y + (there.y - here.y) * step / steps
            yield Point(x - TANK_SIZE / 2, y - TANK_SIZE / 2)


def _gets_within(tiles: int, corner: Point, area: set[Cell]) -> bool:
    """Return whether a tank in `area` comes within `tiles` of `corner`, but not just diagonally."""
    col, row = cell_at(corner)
    steps = range(-tiles, tiles + 1)
    return any(
        (col + across, row + down) in area
        for across in steps
        for down in steps
        if min(abs(across), abs(down)) < TANK_TILES
    )
