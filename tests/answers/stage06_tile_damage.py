"""Other answers to stage 6. This file is read, never imported: see test_answer_bank.py."""


@wrong("front_tiles", says="all the cells under the box")
def keeps_every_cell(box, direction):
    return tiles_under(box)


@wrong("front_tiles", says="That is the back edge")
def thinks_that_up_is_the_larger_row(box, direction):
    cells = tiles_under(box)
    axis = 0 if direction.dx else 1
    pick = max if direction in (Direction.UP, Direction.RIGHT) else min
    return [cell for cell in cells if cell[axis] == pick(other[axis] for other in cells)]


@wrong("front_tiles", says="Keep all that are level")
def keeps_the_one_furthest_cell(box, direction):
    return [max(tiles_under(box), key=lambda c: c[0] * direction.dx + c[1] * direction.dy)]


@wrong("front_tiles", says="would hit it twice")
def takes_the_two_front_corners(box, direction):
    a, b = tiles_under(box)[0], tiles_under(box)[-1]
    if direction.dx:
        col = a[0] if direction.dx < 0 else b[0]
        return [(col, a[1]), (col, b[1])]
    row = a[1] if direction.dy < 0 else b[1]
    return [(a[0], row), (b[0], row)]


@right("front_tiles")
def drops_cells_with_another_ahead(box, direction):
    cells = set(tiles_under(box))
    return tuple(c for c in cells if (c[0] + direction.dx, c[1] + direction.dy) not in cells)


@wrong("half_left", says="the one that goes")
def returns_the_half_that_is_hit(direction):
    return dict(zip(Direction, [Part.BOTTOM, Part.LEFT, Part.TOP, Part.RIGHT]))[direction]


@wrong("half_left", says="That is a `Direction`")
def returns_a_direction_for_the_sides(direction):
    return {Direction.UP: Part.TOP, Direction.DOWN: Part.BOTTOM}.get(direction, direction)


@right("half_left")
def goes_by_dx_and_dy(direction):
    if direction.dx == 0:
        return Part.TOP if direction.dy < 0 else Part.BOTTOM
    return Part[direction.name]


@wrong("after_hit", says="equals `broken_by` is enough")
def needs_more_than_enough_power(tile, direction, power):
    if power <= tile.kind.broken_by:
        return tile
    return Tile(tile.kind, half_left(direction)) if tile.part is Part.WHOLE else Tile(EMPTY)


@wrong("after_hit", says="Only walls are halved")
def halves_forest(tile, direction, power):
    if power < tile.kind.broken_by:
        return tile
    return Tile(tile.kind, half_left(direction)) if tile.part is Part.WHOLE else Tile(EMPTY)


@wrong("after_hit", says="Do you look at `tile.part`?")
def halves_a_half_again(tile, direction, power):
    if power < tile.kind.broken_by:
        return tile
    return Tile(tile.kind, half_left(direction)) if tile.kind.stops_bullets else Tile(EMPTY)


@wrong("after_hit", says="too weak")
def clears_any_half_first(tile, direction, power):
    if tile.part is not Part.WHOLE:
        return Tile(EMPTY)
    if power < tile.kind.broken_by:
        return tile
    return Tile(tile.kind, half_left(direction)) if tile.kind.stops_bullets else Tile(EMPTY)


@wrong("after_hit", says="Half a wall of any kind is gone after a hit that is")
def half_steel_holds(tile, direction, power):
    if power < tile.kind.broken_by:
        return tile
    if tile.kind.stops_bullets and tile.part is Part.WHOLE:
        return Tile(tile.kind, half_left(direction))
    return tile if tile.kind.letter == "S" else Tile(EMPTY)


@right("after_hit")
def nests_the_cases(tile, direction, power):
    if power >= tile.kind.broken_by:
        if tile.part != Part.WHOLE or not tile.kind.stops_bullets:
            return Tile(EMPTY, Part.WHOLE)
        return tile._replace(part=half_left(direction))
    return Tile(*tile)


@wrong("damage_tiles", says="is no longer `alive`")
def skips_stopped_bullets(world, bullet):
    if not bullet.alive:
        return
    for col, row in front_tiles(bullet.box, bullet.direction):
        tile = after_hit(tile_at(world.terrain, col, row), bullet.direction, bullet.power)
        world.terrain.put(col, row, tile)


@wrong("damage_tiles", says="the screen would not show it")
def writes_into_the_grid(world, bullet):
    for col, row in front_tiles(bullet.box, bullet.direction):
        tile = after_hit(tile_at(world.terrain, col, row), bullet.direction, bullet.power)
        world.terrain.tiles[row][col] = tile


@wrong("damage_tiles", says="and for no other")
def announces_tiles_that_hold(world, bullet):
    for col, row in front_tiles(bullet.box, bullet.direction):
        tile = after_hit(tile_at(world.terrain, col, row), bullet.direction, bullet.power)
        world.terrain.put(col, row, tile)
        world.announce(Event.TILE_DAMAGED, cell_box(col, row))


@wrong("damage_tiles", says="stop after the first")
def stops_at_one_tile(world, bullet):
    for col, row in front_tiles(bullet.box, bullet.direction):
        tile = after_hit(tile_at(world.terrain, col, row), bullet.direction, bullet.power)
        world.terrain.put(col, row, tile)
        return


@wrong("damage_tiles", says="This bullet is an enemy's")
def only_players(world, bullet):
    if bullet.owner.is_enemy:
        return
    if bullet.alive and bullet.power < Power.CUTTING:
        return
    for col, row in front_tiles(bullet.box, bullet.direction):
        before = tile_at(world.terrain, col, row)
        after = after_hit(before, bullet.direction, bullet.power)
        if after != before:
            world.terrain.put(col, row, after)
            world.announce(Event.TILE_DAMAGED, cell_box(col, row))


@right("damage_tiles")
def works_out_the_changes_first(world, bullet):
    if bullet.power is Power.CUTTING or not bullet.alive:
        cells = front_tiles(bullet.box, bullet.direction)
        old = {cell: tile_at(world.terrain, *cell) for cell in reversed(list(cells))}
        for cell, tile in old.items():
            if bullet.power >= tile.kind.broken_by:
                world.announce(Event.TILE_DAMAGED, cell_box(*cell))
                world.terrain.put(*cell, after_hit(tile, bullet.direction, bullet.power))


@wrong("missing_half", says="the half that still stands")
def returns_what_stands(cell, part):
    x, y, w, h = cell
    return {Part.TOP: Box(x, y, w, h / 2), Part.BOTTOM: Box(x, y + h / 2, w, h / 2)}.get(part)


@wrong("missing_half", says="the cell's own x and y")
def forgets_where_the_cell_is(cell, part):
    return {Part.TOP: Box(0, 4, 8, 4), Part.BOTTOM: Box(0, 0, 8, 4)}.get(part)


@wrong("missing_half", says="A whole tile has no hole")
def lets_whole_fall_into_the_last_case(cell, part):
    x, y, w, h = cell
    if part in (Part.TOP, Part.BOTTOM):
        return Box(x, y + h / 2 * (part is Part.TOP), w, h / 2)
    return Box(x + w / 2 * (part is Part.LEFT), y, w / 2, h)


@right("missing_half")
def cuts_at_the_centre(cell, part):
    flat, thin = cell._replace(h=cell.h * 0.5), cell._replace(w=cell.w * 0.5)
    return {
        Part.BOTTOM: flat,
        Part.RIGHT: thin,
        Part.TOP: flat._replace(y=cell.centre.y),
        Part.LEFT: thin._replace(x=cell.centre.x),
    }.get(part)


@wrong("draw_damage", says="over the whole cell")
def paints_the_whole_cell(canvas, world, col, row):
    if tile_at(world.terrain, col, row).part is not Part.WHOLE:
        canvas.rect(cell_box(col, row), palette.FLOOR)


@wrong("draw_damage", says="by column, then row")
def swaps_column_and_row(canvas, world, col, row):
    if gap := missing_half(cell_box(col, row), tile_at(world.terrain, row, col).part):
        canvas.rect(gap, palette.FLOOR)


@wrong("draw_damage", says="wants a Box for `box`, and you gave it None")
def draws_none_for_a_whole_tile(canvas, world, col, row):
    gap = missing_half(cell_box(col, row), tile_at(world.terrain, col, row).part)
    canvas.rect(gap, palette.FLOOR)


@right("draw_damage")
def paints_line_by_line(canvas, world, col, row):
    part = world.terrain.tiles[row][col].part
    if part != Part.WHOLE:
        gap = missing_half(Box(col * 8, row * 8, 8, 8), part)
        for line in range(int(gap.h)):
            canvas.rect(Box(gap.x, gap.y + line, gap.w, 1), palette.FLOOR)


@wrong("draw_damage", says="wants a Part for `part`, and you gave it a Tile")
def passes_the_tile_for_its_part(canvas, world, col, row):
    gap = missing_half(cell_box(col, row), tile_at(world.terrain, col, row))
    if gap is not None:
        canvas.rect(gap, palette.FLOOR)
