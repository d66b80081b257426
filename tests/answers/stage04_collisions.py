"""Other answers to stage 4. This file is read, never imported: see test_answer_bank.py."""


@wrong("tiles_under", says="Is touching a tile the same as covering it?")
def counts_the_tile_it_touches(box):
    cols = range(int(box.x // 8), int(box.right // 8) + 1)
    rows = range(int(box.y // 8), int(box.bottom // 8) + 1)
    return [(col, row) for col in cols for row in rows]


@wrong("tiles_under", says="only for whole pixels")
def takes_one_off_the_far_edges(box):
    cols = range(int(box.x // 8), int((box.right - 1) // 8) + 1)
    rows = range(int(box.y // 8), int((box.bottom - 1) // 8) + 1)
    return [(col, row) for col in cols for row in rows]


@wrong("tiles_under", says="rounds towards zero")
def rounds_with_int(box):
    cols = range(int(box.x / 8), ceil(box.right / 8))
    rows = range(int(box.y / 8), ceil(box.bottom / 8))
    return [(col, row) for col in cols for row in rows]


@wrong("tiles_under", says="the column is first")
def puts_the_row_first(box):
    cols = range(floor(box.x / 8), ceil(box.right / 8))
    rows = range(floor(box.y / 8), ceil(box.bottom / 8))
    return [(row, col) for col in cols for row in rows]


@right("tiles_under")
def walks_column_by_column(box):
    found = []
    col = int(box.x // TILE_SIZE)
    while col * TILE_SIZE < box.right:
        row = int(box.y // TILE_SIZE)
        while row * TILE_SIZE < box.bottom:
            found.insert(0, (col, row))
            row += 1
        col += 1
    return tuple(found)


@wrong("overlaps", says="They only touch")
def allows_equal_edges(a, b):
    return a.x <= b.right and b.x <= a.right and a.y <= b.bottom and b.y <= a.bottom


@wrong("overlaps", says="needs both axes")
def joins_the_axes_with_or(a, b):
    return (a.x < b.right and b.x < a.right) or (a.y < b.bottom and b.y < a.bottom)


@right("overlaps")
def measures_the_shared_area(a, b):
    width = min(a.right, b.right) - max(a.x, b.x)
    height = min(a.bottom, b.bottom) - max(a.y, b.y)
    return width > 0 and height > 0


@wrong("can_enter", says="A boat opens WATER")
def compares_the_tile_with_a_kind(tank, tile):
    return not tile.kind.stops_tanks or (tile == WATER and tank.has_boat)


@wrong("can_enter", says="nowhere else")
def lets_a_boat_go_anywhere(tank, tile):
    return tank.has_boat or not tile.kind.stops_tanks


@right("can_enter")
def takes_the_exception_first(tank, tile):
    if tile.kind == WATER:
        return tank.has_boat
    return not tile.kind.stops_tanks


@wrong("clear_of_walls", says="not `tank.box`")
def looks_under_the_tank(world, tank, box):
    return all(can_enter(tank, tile_at(world.terrain, *cell)) for cell in tiles_under(tank.box))


@wrong("clear_of_walls", says="only after you have seen them all")
def stops_at_the_first_tile(world, tank, box):
    for col, row in tiles_under(box):
        return can_enter(tank, tile_at(world.terrain, col, row))


@wrong("clear_of_walls", says="sticks out of the map")
def indexes_the_rows_itself(world, tank, box):
    return all(can_enter(tank, world.terrain.tiles[row][col]) for col, row in tiles_under(box))


@wrong("clear_of_walls", says="A wall is under the middle of the box")
def drives_over_the_base(world, tank, box):
    for col, row in tiles_under(box):
        if tile_at(world.terrain, col, row).kind.letter != "E" and not can_enter(
            tank, tile_at(world.terrain, col, row)
        ):
            return False
    return True


@wrong("clear_of_walls", says="A wall is under the middle of the box")
def skips_the_cells_that_it_is_on(world, tank, box):
    for col, row in tiles_under(box):
        if (col, row) not in tiles_under(tank.box) and not can_enter(
            tank, tile_at(world.terrain, col, row)
        ):
            return False
    return True


@wrong("clear_of_walls", says="Water is clear if the tank that asks has a boat")
def uses_the_first_tank(world, tank, box):
    for col, row in tiles_under(box):
        if not can_enter(world.tanks[0], tile_at(world.terrain, col, row)):
            return False
    return True


@wrong("clear_of_walls", says="The ! is a new kind of tile that stops tanks")
def lists_the_walls(world, tank, box):
    for col, row in tiles_under(box):
        if tile_at(world.terrain, col, row).kind.name in ["brick", "steel", "base", "edge"] + [
            "water"
        ] * (not tank.has_boat):
            return False
    return True


@wrong("clear_of_walls", says="Only tiles count here")
def asks_about_tanks_too(world, tank, box):
    for col, row in tiles_under(box):
        if not can_enter(tank, tile_at(world.terrain, col, row)):
            return False
    return clear_of_tanks(world, tank, box)


@right("clear_of_walls")
def asks_all_at_once(world, tank, box):
    return all(can_enter(tank, tile_at(world.terrain, *cell)) for cell in tiles_under(box))


@wrong("clear_of_tanks", says="not in its own way")
def bumps_into_itself(world, tank, box):
    return not any(overlaps(box, other.box) for other in world.tanks_near(box))


@wrong("clear_of_tanks", says="only after the loop")
def stops_at_the_first_other_tank(world, tank, box):
    for other in world.tanks_near(box):
        if other is not tank:
            return not overlaps(box, other.box)
    return True


@right("clear_of_tanks")
def counts_what_it_would_hit(world, tank, box):
    hit = [other for other in world.tanks if overlaps(other.box, box) and other != tank]
    return len(hit) == 0


@wrong("nearest_line", says="to the even number")
def uses_round(position, forward):
    return round(position / TILE_SIZE) * TILE_SIZE


@wrong("nearest_line", says="goes to the smaller line")
def ignores_forward(position, forward):
    return floor(position / TILE_SIZE + 0.5) * TILE_SIZE


@wrong("nearest_line", says="The answer is in pixels")
def stays_in_tiles(position, forward):
    return floor(position / TILE_SIZE + 0.5)


@right("nearest_line")
def goes_by_the_remainder(position, forward):
    past = position % TILE_SIZE
    if past > TILE_SIZE / 2 or (past == TILE_SIZE / 2 and forward == 1):
        return position - past + TILE_SIZE
    return position - past


@wrong("turn_and_snap", says="the other coordinate")
def snaps_along_the_new_facing(world, tank, direction, fits):
    tank.facing = direction
    if direction.dx:
        tank.box = tank.box._replace(x=nearest_line(tank.box.x, direction.dx))
    else:
        tank.box = tank.box._replace(y=nearest_line(tank.box.y, direction.dy))


@wrong("turn_and_snap", says="`fits` refuses the snapped box")
def snaps_without_asking(world, tank, direction, fits):
    old, tank.facing = tank.facing, direction
    if old.dx and direction.dy:
        tank.box = tank.box._replace(x=nearest_line(tank.box.x, old.dx))
    elif old.dy and direction.dx:
        tank.box = tank.box._replace(y=nearest_line(tank.box.y, old.dy))


@wrong("turn_and_snap", says="Every tank snaps on a quarter turn")
def snaps_only_players(world, tank, direction, fits):
    old, box = (tank.facing, tank.box)
    tank.facing = direction
    if direction in (old, old.opposite):
        return
    if old.dx != 0:
        snapped = box.shifted(nearest_line(box.x, old.dx) - box.x, 0)
    else:
        snapped = box.shifted(0, nearest_line(box.y, old.dy) - box.y)
    if tank.player and fits(world, tank, snapped):
        tank.box = snapped


@wrong("turn_and_snap", says="If the nearest line is refused")
def tries_the_other_line(world, tank, direction, fits):
    old, box = (tank.facing, tank.box)
    tank.facing = direction
    if direction in (old, old.opposite):
        return
    if old.dx != 0:
        snapped = box.shifted(nearest_line(box.x, old.dx) - box.x, 0)
    else:
        snapped = box.shifted(0, nearest_line(box.y, old.dy) - box.y)
    if fits(world, tank, snapped):
        tank.box = snapped
    elif fits(world, tank, snapped.moved(old, -8)):
        tank.box = snapped.moved(old, -8)


@right("turn_and_snap")
def turns_last(world, tank, direction, fits):
    from game.geometry import Box

    x, y, w, h = tank.box
    if tank.facing.dx and direction.dy:
        x = nearest_line(x, tank.facing.dx)
    elif tank.facing.dy and direction.dx:
        y = nearest_line(y, tank.facing.dy)
    if fits(world, tank, Box(x, y, w, h)):
        tank.box = Box(x, y, w, h)
    tank.facing = direction


@wrong("tiles_under", says="only once")
def yields_the_cells(box):
    for col in range(floor(box.x / TILE_SIZE), ceil(box.right / TILE_SIZE)):
        for row in range(floor(box.y / TILE_SIZE), ceil(box.bottom / TILE_SIZE)):
            yield col, row


@wrong("clear_of_tanks", says="give it `box`")
def looks_near_the_tank(world, tank, box):
    return not any(t is not tank and overlaps(box, t.box) for t in world.tanks_near(tank.box))


@right("turn_and_snap")
def calls_fits_with_keywords(world, tank, direction, fits):
    old, tank.facing = tank.facing, direction
    if old.dx * direction.dx + old.dy * direction.dy == 0:
        axis = "x" if old.dx else "y"
        box = tank.box._replace(**{axis: nearest_line(getattr(tank.box, axis), old.dx + old.dy)})
        if fits(world=world, tank=tank, box=box):
            tank.box = box


@wrong("overlaps", says="True or False")
def returns_the_shared_area(a, b):
    across = max(0, min(a.right, b.right) - max(a.x, b.x))
    return across * max(0, min(a.bottom, b.bottom) - max(a.y, b.y))


@right("tiles_under")
def returns_a_set(box):
    cols = range(floor(box.x / TILE_SIZE), ceil(box.right / TILE_SIZE))
    rows = range(floor(box.y / TILE_SIZE), ceil(box.bottom / TILE_SIZE))
    return {(col, row) for col in cols for row in rows}


@wrong("clear_of_tanks", says="`overlaps` wants a Box for `b`, and you gave it a Tank")
def gives_overlaps_a_tank(world, tank, box):
    return not any(other is not tank and overlaps(box, other) for other in world.tanks)


@wrong("clear_of_tanks", says="Any tank but this very one is in the way")
def tells_tanks_apart_by_their_boxes(world, tank, box):
    for other in world.tanks_near(box):
        if other.box != tank.box and overlaps(box, other.box):
            return False
    return True


@wrong("clear_of_tanks", says="Any tank but this very one is in the way")
def tells_tanks_apart_by_their_players(world, tank, box):
    for other in world.tanks_near(box):
        if other is not tank and (other.is_enemy or tank.is_enemy) and overlaps(box, other.box):
            return False
    return True


@wrong("clear_of_tanks", says="Any tank but this very one is in the way")
def drives_through_wrecks(world, tank, box):
    for other in world.tanks_near(box):
        if other is not tank and other.alive and overlaps(box, other.box):
            return False
    return True


@wrong("overlaps", says="a Box, which has only these: around, bottom, centre")
def asks_for_the_left_edge(a, b):
    return a.left < b.right and b.left < a.right


@wrong("tiles_under", says="Write the pair itself")
def calls_cell(box):
    return [Cell(1, 0)]


@wrong("tiles_under", says="`ceil` needs `/`")
def rounds_down_before_ceil(box):
    cols = range(floor(box.x / 8), ceil(box.right // 8))
    rows = range(floor(box.y / 8), ceil(box.bottom // 8))
    return [(col, row) for col in cols for row in rows]


@wrong("can_enter", says="True or False itself")
def returns_a_word(tank, tile):
    return "" if tile.kind.stops_tanks else "yes"


@wrong("can_enter", says="Half a tile blocks its whole cell")
def half_steel_lets_in(tank, tile):
    return (
        not tile.kind.stops_tanks
        or (tile.part.name != "WHOLE" and tile.kind.letter == "S")
        or (tile.kind is WATER and tank.has_boat)
    )


@wrong("can_enter", says="Any tank with a boat may enter WATER")
def keeps_enemies_out_of_the_water(tank, tile):
    return not tile.kind.stops_tanks or (tile.kind is WATER and tank.has_boat and not tank.is_enemy)
