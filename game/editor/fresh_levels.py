"""What a level of each mode begins with, whether it is new or has just changed its mode."""

from dataclasses import replace

from game.challenges import daily
from game.defence.arsenal import TURRET_KINDS
from game.editor import map_changes
from game.editor.spans import block
from game.errors import UserError
from game.geometry import TANK_TILES, cell_at, corner_of
from game.level import OBJECT_KINDS, OWN_SETTINGS, Level, MapObject, Mode
from game.levels import places
from game.levels.completing import complete
from game.levels.symmetry import opposite
from game.levels.words import parse_enemies
from game.modes import MODES
from game.tiles import BASE, BRICK, EMPTY

FIRST_WAVES = ("6 basic", "6 basic, 3 fast", "6 fast, 3 power, 2 armour")
SMALLEST_ARENA = 8


def new_level(name: str, cols: int = 26, rows: int = 26, mode: str = Mode.CLASSIC) -> Level:
    """Return an empty field with everything in its usual place. A base under attack has a wall."""
    level = Level(name, (EMPTY.letter * cols,) * rows)
    if MODES[mode].has_queue or MODES[mode].has_sides:
        col, row = cell_at(places.bottom_middle(level))
        level = map_changes.paint(level, block((col - 1, row - 1), TANK_TILES + 2), BRICK.letter)
    return in_mode(level, mode)


def in_mode(level: Level, name: str) -> Level:
    """Return a level without what a mode has no use for, and with what it cannot do without."""
    mode, offered = MODES[name], settings_for(name)
    anywhere = {kind.name for kind in OBJECT_KINDS.values() if not kind.journey_only}
    waves = level.waves or tuple(map(parse_enemies, FIRST_WAVES))
    settings = dict(level.settings)
    if mode.has_convoys:
        settings.setdefault("turrets", ", ".join(TURRET_KINDS))
    if MODES[level.mode].has_sides:
        level = replace(map_changes.without_base(level), starts=(), spawns=())
    level = replace(
        level,
        mode=name,
        spawns=level.spawns if mode.has_queue else (),
        enemies=level.enemies if mode.has_queue else (),
        objects=tuple(each for each in level.objects if mode.has_journey or each.kind in anywhere),
        routes=level.routes if mode.has_convoys else (),
        waves=waves if mode.has_convoys else (),
        settings=tuple((each, settings[each]) for each in offered if each in settings),
    )
    if mode.has_sides:
        return _as_arena(level)
    if not (mode.has_queue or mode.has_convoys):
        level = map_changes.without_base(level)
    elif not level.base:
        level = map_changes.with_base(level, places.bottom_middle(level)) or level
    given = [each for each in ("spawns", "enemies") if getattr(level, each)]
    level = complete(level, given, draft=True)
    if mode.has_journey and all(each.kind != "exit" for each in level.objects):
        way_out = MapObject("exit", places.bottom_middle(level).x, 0)
        level = map_changes.with_object(level, way_out, len(level.objects)) or level
    return level


def settings_for(mode: str) -> list[str]:
    """Return the settings that the cartridge has added, but for another mode's or the Daily's."""
    claimed = {daily.SETTING, *(name for each in MODES.values() for name in each.settings)}
    return [name for name in OWN_SETTINGS if name in MODES[mode].settings or name not in claimed]


def _as_arena(level: Level) -> Level:
    """Make the top half a turned copy of the bottom, and give each side a base and a start."""
    cols, rows = map_changes.size_of(level)
    if level.scrolls or min(cols, rows) < SMALLEST_ARENA:
        raise UserError("An arena is from 8×8 to 26×26 tiles. Change the map's size first.")
    base, start = places.bottom_middle(level), places.usual_starts(level)[0]
    level = places.painted(map_changes.without_base(level), base, BASE.letter)
    supply = corner_of((TANK_TILES, rows // 2))
    level = map_changes.cleared(map_changes.cleared(level, start), supply)
    tiles = "".join(level.rows)
    tiles = tiles[::-1][: len(tiles) // 2] + tiles[len(tiles) // 2 :]
    return replace(
        level,
        rows=tuple(tiles[row * cols : (row + 1) * cols] for row in range(rows)),
        starts=(start, opposite(level, start)),
        spawns=tuple(sorted({supply, opposite(level, supply)})),
    )
