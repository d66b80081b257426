"""An arena is fair because it looks the same after a half turn, with the sides exchanged."""

from dataclasses import replace

from game.geometry import TANK_SIZE, Point, cell_at, tank_cells
from game.level import Level, MapObject
from game.tiles import BASE


def opposite(level: Level, corner: Point) -> Point:
    """Return where a half turn of the field takes something of a tank's size."""
    return Point(level.field.w - TANK_SIZE - corner.x, level.field.h - TANK_SIZE - corner.y)


def half_turned(rows: tuple[str, ...]) -> tuple[str, ...]:
    """Return rows of letters as they look from the other end."""
    return tuple(row[::-1] for row in reversed(rows))


def for_both_sides(before: Level, after: Level) -> Level:
    """Return `after`, with whatever has changed since `before` changed at the other end too."""
    rows = [list(row) for row in after.rows]
    for row, (old, new) in enumerate(zip(before.rows, after.rows, strict=True)):
        for col in range(len(new) if old != new else 0):
            if old[col] != new[col]:
                rows[row][col] = rows[-1 - row][-1 - col] = new[col]
    # Last, because a base may have moved to where the other one has just left.
    for base in after.bases:
        for col, row in tank_cells(cell_at(base)):
            rows[row][col] = rows[-1 - row][-1 - col] = BASE.letter

    starts = after.starts
    for player, (was, now) in enumerate(zip(before.starts, after.starts, strict=False)):
        if was != now:
            starts = (opposite(after, now), now) if player else (now, opposite(after, now))

    gone = {opposite(after, each) for each in before.spawns if each not in after.spawns}
    added = {each for each in after.spawns if each not in before.spawns}
    spawns = set(after.spawns) - gone | added | {opposite(after, each) for each in added}

    def twin(thing: MapObject) -> MapObject:
        return MapObject(thing.kind, *opposite(after, Point(thing.x, thing.y)))

    lost = {twin(each) for each in set(before.objects) - set(after.objects)}
    twins = [twin(each) for each in sorted(set(after.objects) - set(before.objects))]
    objects = [each for each in after.objects if each not in lost or each not in before.objects]
    if lost or twins:
        after = replace(after, objects=tuple(dict.fromkeys(objects + twins)))
    return replace(
        after, rows=tuple(map("".join, rows)), starts=starts, spawns=tuple(sorted(spawns))
    )
