"""Other answers to stage 2. This file is read, never imported: see test_answer_bank.py."""


@wrong("build_tiles", says="one long list")
def makes_a_flat_list(rows):
    return [Tile(TILE_TABLE[letter]) for letters in rows for letter in letters]


@wrong("build_tiles", says="has to be a `Tile`")
def stops_at_the_kinds(rows):
    return [[TILE_TABLE[letter] for letter in letters] for letters in rows]


@wrong("build_tiles", says="takes a kind, not a letter")
def skips_the_table(rows):
    return [[Tile(letter) for letter in letters] for letters in rows]


@wrong("build_tiles", says="Every row has all the tiles")
def starts_the_row_before_the_loop(rows):
    tiles, row = [], []
    for letters in rows:
        for letter in letters:
            row.append(Tile(TILE_TABLE[letter]))
        tiles.append(row)
    return tiles


@wrong("build_tiles", says="a shot would break both")
def shares_rows_that_look_alike(rows):
    made = {letters: [Tile(TILE_TABLE[letter]) for letter in letters] for letters in rows}
    return [made[letters] for letters in rows]


@right("build_tiles")
def fills_in_a_grid(rows):
    tiles = tuple([OUTSIDE] * len(rows[0]) for _ in rows)
    for col in range(len(rows[0])):
        for row in range(len(rows)):
            tiles[row][col] = Tile(kind=TILE_TABLE.get(rows[row][col]))
    return tiles


@wrong("tile_at", says="the row comes first")
def indexes_by_column_first(terrain, col, row):
    if 0 <= col < terrain.cols and 0 <= row < terrain.rows:
        return terrain.tiles[col][row]
    return OUTSIDE


@wrong("tile_at", says="negative index")
def relies_on_an_index_error(terrain, col, row):
    try:
        return terrain.tiles[row][col]
    except IndexError:
        return OUTSIDE


@wrong("tile_at", says="the last column is `cols - 1`")
def allows_one_past_the_end(terrain, col, row):
    if col < 0 or row < 0 or col > terrain.cols or row > terrain.rows:
        return OUTSIDE
    return terrain.tiles[row][col]


@right("tile_at")
def asks_ranges(terrain, col, row):
    if row not in range(len(terrain.tiles)) or col not in range(len(terrain.tiles[row])):
        return Tile(EDGE)
    return terrain.tiles[row][col]


@wrong("cell_box", says="counted in cells")
def forgets_to_multiply(col, row):
    return Box(col, row, TILE_SIZE, TILE_SIZE)


@wrong("cell_box", says="not a second corner")
def gives_two_corners(col, row):
    return Box(col * 8, row * 8, (col + 1) * 8, (row + 1) * 8)


@wrong("cell_box", says="x and y are swapped")
def puts_the_row_first(col, row):
    return Box(row * 8, col * 8, 8, 8)


@right("cell_box")
def shifts_the_first_cell(col, row):
    return Box(0.0, 0.0, 8.0, 8.0).shifted(8 * col, 8 * row)


@wrong("draw_tile", says="Shift each patch to this cell")
def leaves_the_pattern_in_the_corner(canvas, world, col, row):
    kind = tile_at(world.terrain, col, row).kind
    canvas.rect(cell_box(col, row), kind.color)
    for patch in kind.pattern:
        canvas.rect(patch.box, patch.color)


@wrong("draw_tile", says="No pattern shows")
def fills_last(canvas, world, col, row):
    kind, cell = tile_at(world.terrain, col, row).kind, cell_box(col, row)
    for patch in kind.pattern:
        canvas.rect(patch.box.shifted(cell.x, cell.y), patch.color)
    canvas.rect(cell, kind.color)


@wrong("draw_tile", says="by that corner, in pixels")
def shifts_by_cells(canvas, world, col, row):
    kind = tile_at(world.terrain, col, row).kind
    canvas.rect(cell_box(col, row), kind.color)
    for patch in kind.pattern:
        canvas.rect(patch.box.shifted(col, row), patch.color)


@right("draw_tile")
def paints_pixel_by_pixel(canvas, world, col, row):
    from game.geometry import Box

    kind = world.terrain.tiles[row][col].kind
    for x in range(8):
        for y in range(8):
            covering = [c for b, c in kind.pattern if b.x <= x < b.right and b.y <= y < b.bottom]
            canvas.rect(Box(col * 8 + x, row * 8 + y, 1, 1), [kind.color, *covering][-1])


@wrong("draw_cells", says="Every cell was painted")
def ignores_the_layer(canvas, world, cells, above, painters):
    for col, row in cells:
        for paint in painters:
            paint(canvas, world, col, row)


@wrong("draw_cells", says="With `above` False")
def needs_both_to_be_true(canvas, world, cells, above, painters):
    for col, row in cells:
        if above and tile_at(world.terrain, col, row).kind.above:
            for paint in painters:
                paint(canvas, world, col, row)


@wrong("draw_cells", says="and not `draw_tile`")
def calls_draw_tile_itself(canvas, world, cells, above, painters):
    for col, row in cells:
        if tile_at(world.terrain, col, row).kind.above == above:
            draw_tile(canvas, world, col, row)


@wrong("draw_cells", says="Call every one of `painters`")
def calls_the_first_painter_only(canvas, world, cells, above, painters):
    for col, row in cells:
        if tile_at(world.terrain, col, row).kind.above == above:
            painters[0](canvas, world, col, row)


@wrong("draw_cells", says="however far out it is")
def stays_on_one_screen(canvas, world, cells, above, painters):
    for col, row in cells:
        if tile_at(world.terrain, col, row).kind.above == above and col < 26:
            for paint in painters:
                paint(canvas, world, col, row)


@right("draw_cells")
def lets_each_painter_do_all_the_cells(canvas, world, cells, above, painters):
    layer = {cell for cell in cells if tile_at(world.terrain, *cell).kind.above is above}
    for paint in painters:
        for cell in layer:
            paint(canvas, world, *cell)


@wrong("forget_changed", says="Which chunk is that cell in?")
def takes_the_cell_for_the_chunk(canvas, world):
    for col, row in world.terrain.changed:
        for above in (False, True):
            canvas.forget(chunk_key(world.terrain, col, row, above))
    world.terrain.changed.clear()


@wrong("forget_changed", says="Forget both")
def forgets_only_the_ground(canvas, world):
    for col, row in world.terrain.changed:
        canvas.forget(chunk_key(world.terrain, col // 13, row // 13, False))
    world.terrain.changed.clear()


@wrong("forget_changed", says="Empty the set when you are done")
def leaves_the_set_full(canvas, world):
    for col, row in world.terrain.changed:
        for above in (False, True):
            canvas.forget(chunk_key(world.terrain, col // 13, row // 13, above))


@wrong("forget_changed", says="`{}` is a dictionary")
def empties_it_with_braces(canvas, world):
    for col, row in world.terrain.changed:
        for above in (False, True):
            canvas.forget(chunk_key(world.terrain, col // 13, row // 13, above))
    world.terrain.changed = {}


@wrong("forget_changed", says="`/` keeps the fraction")
def divides_with_one_slash(canvas, world):
    for col, row in world.terrain.changed:
        for above in (False, True):
            canvas.forget(chunk_key(world.terrain, col / 13, row / 13, above))
    world.terrain.changed.clear()


@right("forget_changed")
def forgets_each_chunk_once(canvas, world):
    chunks = {(int(col / 13), int(row / 13)) for col, row in world.terrain.changed}
    world.terrain.changed = set()
    for above in (True, False):
        for chunk in chunks:
            canvas.forget(chunk_key(world.terrain, *chunk, above=above))


@wrong("draw_tile", says="| canvas.rect(cell_box(col, row), tile_at(world, col")
def gives_tile_at_the_world(canvas, world, col, row):
    canvas.rect(cell_box(col, row), tile_at(world, col, row).kind.color)


@wrong("draw_tile", says="Every kind is drawn in the same way")
def skips_empty_ground(canvas, world, col, row):
    kind = tile_at(world.terrain, col, row).kind
    cell = cell_box(col, row)
    if kind.letter == ".":
        return
    canvas.rect(cell, kind.color)
    for patch in kind.pattern:
        canvas.rect(patch.box.shifted(cell.x, cell.y), patch.color)
