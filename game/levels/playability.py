"""Says what would spoil a level. The stages know where a tank can go, so they are asked."""

from collections.abc import Iterator

from game.geometry import TANK_SIZE, TANK_TILES, TILE_SIZE, Box, Point, box_at, cell_at, corner_of
from game.level import OBJECT_KINDS, Level
from game.levels import places
from game.levels.area import Area, Reachable
from game.levels.completing import Problem, setup_faults
from game.levels.symmetry import half_turned, opposite
from game.levels.words import show_point
from game.modes import MODES


def problems(level: Level, reachable: Reachable) -> list[Problem]:
    """Return each thing that would spoil `level`. A good level has none."""
    if faults := list(setup_faults(level)):
        return faults
    areas = [Area(level, level.starts[0], reachable)]
    for start in level.starts[1:]:
        areas.append(areas[0] if cell_at(start) in areas[0] else Area(level, start, reachable))
    mode = MODES[level.mode]
    return [
        *(_queue(level, areas) if mode.has_queue else []),
        *(_journey(level, areas) if mode.has_journey else _unused_objects(level)),
        *(_convoys(level) if mode.has_convoys else []),
        *(_sides(level, areas) if mode.has_sides else []),
        *map(Problem, mode.problems(level) if mode.problems else []),
    ]


def _unused_objects(level: Level) -> Iterator[Problem]:
    used = {"player", *(kind.name for kind in OBJECT_KINDS.values() if not kind.journey_only)}
    if unused := [each for each in level.objects if each.kind not in used]:
        kind, x, y = unused[0]
        corner, why = Point(x, y), "only Expedition levels have objects"
        yield Problem(f"The {kind} at {show_point(corner)} will not appear: {why}.", box_at(corner))


def _queue(level: Level, areas: list[Area]) -> Iterator[Problem]:
    if not level.enemies:
        yield Problem("There are no enemies, so the level is over as soon as it begins.")
    for spawn in level.spawns:
        where, box = f"spawn point at {show_point(spawn)}", box_at(spawn)
        # A way there is a way back, so the players' areas answer for the enemies too.
        for number, area in enumerate(areas, 1):
            if cell_at(spawn) not in area:
                yield Problem(f"Enemies from the {where} cannot reach player {number}.", box)
                break
        if any(places.too_close(spawn, start) for start in level.starts):
            yield Problem(f"The {where} is on a player's start.", box)
    base = places.base_corner(level)
    if base and not any(_gets_within(TANK_TILES, base, area) for area in areas):
        yield Problem("No tank can reach the base: it is shut in by steel or water.", level.base)


def _journey(level: Level, areas: list[Area]) -> Iterator[Problem]:
    if not any(kind == "exit" for kind, _, _ in level.objects):
        yield Problem("There is no exit, so the level cannot be finished.")
    if cell_at(level.starts[-1]) not in areas[0]:
        yield Problem("The two players cannot reach each other.", box_at(level.starts[-1]))
    for kind, x, y in level.objects:
        corner = Point(x, y)
        if kind != "player" and not _gets_within(TANK_TILES - 1, corner, areas[0]):
            where = show_point(corner)
            yield Problem(f"The player cannot reach the {kind} at {where}.", box_at(corner))


def _convoys(level: Level) -> Iterator[Problem]:
    if level.base is None:
        yield Problem("There is no base for the convoys to attack.")
    for number, route in enumerate(level.routes, 1):
        if level.base is not None and not places.ends_at_base(level, route):
            yield Problem(f"Route {number} does not end at the base.", level.base)
        road = [Point(x - TANK_SIZE / 2, y - TANK_SIZE / 2) for x, y in places.along(route)]
        for corner in road:
            if places.letters_under(level, corner) - places.open_ground() - {"E"}:
                box = box_at(Point(round(corner.x), round(corner.y)))
                near = show_point(box.centre)
                yield Problem(f"Route {number} runs into a wall or water near {near}.", box)
                break
        for player, start in enumerate(level.starts, 1):
            if any(places.too_close(start, corner) for corner in road):
                sentence = f"Player {player} starts on route {number}, and would be run over."
                yield Problem(sentence, box_at(start))


def _sides(level: Level, areas: list[Area]) -> Iterator[Problem]:
    unfair = "An arena must look the same after a half turn"
    for row, (letters, turned) in enumerate(zip(level.rows, half_turned(level.rows), strict=True)):
        if letters != turned:
            col = next(col for col, letter in enumerate(letters) if letter != turned[col])
            place = Box(*corner_of((col, row)), TILE_SIZE, TILE_SIZE)
            yield Problem(f"{unfair}, but row {row + 1}, column {col + 1} does not.", place)
            break
    if opposite(level, level.starts[0]) != level.starts[1]:
        yield Problem(f"{unfair}, but the starts do not.", box_at(level.starts[1]))
    for spawn in level.spawns:
        where = f"the spawn point at {show_point(spawn)}"
        if opposite(level, spawn) not in level.spawns:
            yield Problem(f"{unfair}, but {where} has no twin.", box_at(spawn))
        elif cell_at(spawn) not in areas[0]:
            yield Problem(f"Player 1 cannot reach the pick-ups on {where}.", box_at(spawn))
    for base in level.bases:
        if not _gets_within(TANK_TILES, Point(base.x, base.y), areas[0]):
            yield Problem("Player 1 cannot reach this base: steel or water is in the way.", base)
    if level.scrolls:
        yield Problem("An arena must fit on the screen, which shows 26x26 tiles.")


def _gets_within(tiles: int, corner: Point, area: Area) -> bool:
    """Return whether a tank in `area` comes within `tiles` of `corner`, but not just diagonally."""
    col, row = cell_at(corner)
    steps = range(-tiles, tiles + 1)
    near = [
        (col + across, row + down)
        for across in steps
        for down in steps
        if min(abs(across), abs(down)) < TANK_TILES
    ]
    return area.has_any(near)
