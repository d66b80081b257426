"""Geometry for the referee. It uses none of the game's own, so that they share no mistake."""

STOPS_BULLETS = "BSEQZGH#"
STOPS_TANKS = "BSEWQZGH#"
STOPS_FOR_GOOD = "SEWQGH#"


def touch(a, b):
    """Return whether two boxes, each `(x, y, w, h)`, share any area."""
    return abs(2 * (a[0] - b[0]) + a[2] - b[2]) < a[2] + b[2] and (
        abs(2 * (a[1] - b[1]) + a[3] - b[3]) < a[3] + b[3]
    )


def letters(world, box):
    """Return the letters of the tiles under a box, with `#` for what is off the map."""
    x, y, w, h = box
    if x < 0 or y < 0 or x + w > world.level.field.w or y + h > world.level.field.h:
        return {"#"}
    rows = world.terrain.tiles[int(y // 8) : -int(-(y + h) // 8)]
    return {tile.kind.letter for row in rows for tile in row[int(x // 8) : -int(-(x + w) // 8)]}


def walls_for(tank, walls):
    return walls.replace("W", "") if tank.has_boat else walls


def places(world, box, walls, others=(), most=10**9):
    """Return the grid places that a tank at `box` can drive to, past `walls` and `others`."""
    x, y = box[:2]
    todo = [(x // 8 * 8, y // 8 * 8), (-(-x // 8) * 8, -(-y // 8) * 8)]
    seen, found = set(), []
    while todo and len(found) < most:
        if (corner := todo.pop()) not in seen:
            seen.add(corner)
            x, y, *_ = place = (*corner, 16, 16)
            if letters(world, place).isdisjoint(walls) and not any(touch(place, b) for b in others):
                found.append(place)
                todo += [(x + 8, y), (x - 8, y), (x, y + 8), (x, y - 8)]
    return found


def players_places(world):
    """Return everywhere that a player can get to by shooting brick, now or after a respawn."""
    found = set()
    for player in world.players:
        tank = player.last_tank
        for corner in (tank.box, world.level.starts[player.number]) if tank else ():
            if (*corner[:2], 16, 16) not in found:
                found.update(places(world, corner, walls_for(tank, STOPS_FOR_GOOD)))
    return found


def within_reach(box, reachable):
    x, y = box[0] // 8 * 8, box[1] // 8 * 8
    near = [(x + dx, y + dy, 16, 16) for dx in (-8, 0, 8) for dy in (-8, 0, 8)]
    return any(place in reachable and touch(place, box) for place in near)
