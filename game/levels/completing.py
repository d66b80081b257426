"""The last step of every reader: fill in what the file left out, and check the whole."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from math import dist
from typing import NamedTuple

from game.geometry import TANK_SIZE, TILE_SIZE, Box, Point, box_at
from game.kinds import ENEMY_KINDS
from game.level import Level, MapObject
from game.levels import places
from game.levels.limits import MAX_NAME, MAX_ROAD, MAX_THINGS, Fault, at_most
from game.levels.symmetry import opposite
from game.levels.words import show_point, terrain_letters, usual_enemies
from game.modes import MODES

TOO_SHORT = "A route needs at least two different points."


class Problem(NamedTuple):
    """Something that would spoil a level, and where it is, if it is anywhere."""

    sentence: str
    place: Box | None = None

    def __str__(self) -> str:
        return self.sentence


def complete(level: Level, given: Collection[str], draft: bool) -> Level:
    """Return `level` with defaults for the settings that are not in `given`.

    A draft is a level that is still being edited. It need not be fit to play.
    """
    mode = MODES[level.mode]
    _check_counts(level)
    _check_base(level)
    _check_positions(level)
    road = sum(dist(*stretch) for route in level.routes for stretch in pairwise(route))
    at_most(MAX_ROAD, int(road // TILE_SIZE), "tiles along the routes")
    if mode.has_sides and not level.starts and not level.objects and "players" not in given:
        first = places.usual_starts(level)[0]
        level = replace(level, starts=(first, opposite(level, first)))
    level = _with_starts(level, given, draft)
    if mode.has_queue and "spawns" not in given:
        level, spawns = places.make_room(level, places.usual_spawns(level), level.starts)
        level = replace(level, spawns=spawns)
    if mode.has_queue and "enemies" not in given and level.spawns:
        level = replace(level, enemies=usual_enemies())
    if not draft and (fault := next(setup_faults(level), None)):
        raise Fault(fault.sentence)
    kinds = {kind for kind, _, _ in level.objects}
    if not draft and mode.has_journey and "player" not in kinds:
        level = replace(level, objects=(MapObject("player", *level.starts[0]), *level.objects))
    return replace(level, spawns=tuple(sorted(level.spawns)))


def setup_faults(level: Level) -> Iterator[Problem]:
    """Yield each thing that stops a game on `level` from starting properly."""
    mode = MODES[level.mode]
    if not level.starts:
        yield Problem("There is no place for a player to start.")
    if len(level.starts) == 2 and places.too_close(*level.starts):
        yield Problem("The two players start on top of each other.", box_at(level.starts[1]))
    for what, corner in _tanks(level):
        under = places.letters_under(level, corner) - places.open_ground()
        if walls := [name for name, letter in terrain_letters().items() if letter in under]:
            found = f"{what} at {show_point(corner)} is on {walls[0]}."
            yield Problem(f"{found} Move it, or clear the tiles.", box_at(corner))
    if mode.has_queue and level.enemies and not level.spawns:
        yield Problem("There are enemies, but no spawn point for them.")
    if mode.has_sides and (len(level.bases) != 2 or len(level.starts) != 2):
        yield Problem("An arena needs a base and a start for each of the two sides.")
    if mode.has_convoys and not level.routes:
        yield Problem("A Defence level needs a route for the convoys.")
    for route in level.routes:
        if len(set(route)) < 2:
            yield Problem(TOO_SHORT, Box.around(route[0], TANK_SIZE))
    if mode.has_convoys and not (level.waves and all(level.waves)):
        yield Problem("A Defence level needs at least one wave, and an enemy in every wave.")


def _tanks(level: Level) -> Iterator[tuple[str, Point]]:
    """Yield every place at which a tank appears, with its name for a message."""
    for number, start in enumerate(level.starts, 1):
        yield f"Player {number}'s start", start
    for spawn in level.spawns:
        yield "The spawn point", spawn
    for kind, x, y in level.objects:
        if kind in ENEMY_KINDS:
            yield f"The {kind} tank", Point(x, y)


def _with_starts(level: Level, given: Collection[str], draft: bool) -> Level:
    """Give both players a start: the file's own, its player objects, or the usual places."""
    starts = level.starts or tuple(Point(x, y) for kind, x, y in level.objects if kind == "player")
    at_most(2, len(starts), "players")
    if len(starts) == 2 or (draft and "players" in given):
        return replace(level, starts=starts)
    wishes = list(starts) if starts or "players" in given else places.usual_starts(level)
    taken = [*starts, *level.spawns, *(Point(x, y) for _, x, y in level.objects)]
    level, found = places.make_room(level, wishes, taken)
    return replace(level, starts=starts + found)


def _check_counts(level: Level) -> None:
    at_most(MAX_NAME, len(level.name), "characters in the name")
    at_most(MAX_THINGS, len(level.objects), "objects")
    at_most(MAX_THINGS, len(level.spawns), "spawn points")
    at_most(MAX_THINGS, sum(map(len, level.routes)), "waypoints")
    at_most(MAX_THINGS, sum(map(len, level.waves)), "enemies in the waves")
    if level.number < 1:
        raise Fault("Levels are numbered from 1.")


def _check_base(level: Level) -> None:
    most = 2 if MODES[level.mode].has_sides else 1
    tiles = sum(row.count("E") for row in level.rows)
    bases = level.bases if tiles <= 4 * most else [level.base]
    for base in filter(None, bases):
        corner = Point(base.x, base.y)
        whole = places.fits(level, corner) and places.letters_under(level, corner) == {"E"}
        if not whole or tiles != 4 * len(bases):
            col, row = int(corner.x // TILE_SIZE) + 1, int(corner.y // TILE_SIZE) + 1
            others = "but the other side's" if most == 2 else "on the field"
            raise Fault(
                f"The base, which begins at row {row}, column {col} of the grid, must be one block "
                f"of 2x2 tiles, with no other base tile (E) {others}."
            )


def _check_positions(level: Level) -> None:
    size = f"{level.field.w}x{level.field.h} pixels"
    objects = [(f"The {kind} object", Point(x, y)) for kind, x, y in level.objects]
    for what, corner in (*objects, *_tanks(level)):
        if not places.fits(level, corner):
            raise Fault(f"{what} at {show_point(corner)} does not fit on the field of {size}.")
        if corner.x % TILE_SIZE or corner.y % TILE_SIZE:
            raise Fault(
                f"{what} at {show_point(corner)} is between tiles. Positions are in pixels, "
                f"and must be multiples of {TILE_SIZE}."
            )
    for route in level.routes:
        if not route:
            raise Fault(TOO_SHORT)
        for point in route:
            if not (0 <= point.x <= level.field.w and 0 <= point.y <= level.field.h):
                raise Fault(f"The waypoint {show_point(point)} is outside the field of {size}.")
