"""Checkers for `grid.py`."""

import pytest

from course.kit import a_or_an, draw_world, expect, fail, random_scene, scene, task
from game.geometry import Box
from game.tiles import BASE, BRICK, EDGE, EMPTY, FOREST, ICE, STEEL, WATER, Part, Tile, TileKind

KINDS = {".": EMPTY, "B": BRICK, "S": STEEL, "W": WATER, "F": FOREST, "I": ICE, "E": BASE}


def letters_of(tiles):
    return "\n".join(" ".join(tile.kind.letter for tile in row) for row in tiles)


def expect_tiles(code, rows, advice):
    tiles = code.build_tiles(rows)
    situation = f"build_tiles({rows})"
    for row in tiles:
        if isinstance(row, Tile | TileKind):
            flat = "That is one long list. Start a new list for each row, and collect those lists."
            fail(f"{situation} has {row!r} where a row should be.", flat)
        if not isinstance(row, list):
            changes = "Each row has to be a list, so that a tile can be replaced when it is shot."
            fail(f"{situation} has {a_or_an(type(row).__name__)} for a row.", changes)
        for tile in row:
            if not isinstance(tile, Tile):
                bare = "Each item has to be a `Tile`. Look up the kind, and make a tile of that."
                fail(f"{situation} has {tile!r} where a tile should be.", bare)
            if not isinstance(tile.kind, TileKind):
                letter = "`Tile` takes a kind, not a letter. `TILE_TABLE` turns one into the other."
                fail(f"{situation} has a tile whose kind is {tile.kind!r}.", letter)

    expected = [[Tile(KINDS[letter]) for letter in letters] for letters in rows]
    everything = [tile for row in expected for tile in row]
    mistakes = [
        (list(zip(*expected, strict=True)), "Rows and columns are swapped. The row comes first."),
        ([everything] * len(rows), "Every row has all the tiles. Start a new list for each row."),
        (expected[:1], "Only the first row is there. Does your loop end early?"),
        (
            expected[-1:],
            "Only the last row is there. Do you add each row inside the loop over the rows?",
        ),
    ]
    expect(tiles, expected, situation, advice, mistakes=mistakes, draw=letters_of)
    if len({id(row) for row in tiles}) < len(tiles):
        shared = "They are one list, so a shot would break both. Make a new list for every row."
        fail(f"Some rows of {situation} have the same letters.", shared)


@task("build_tiles")
def test_two_rows_of_three(code):
    expect_tiles(code, ["B.S", "WFI"], "Make a list for each row, with a tile for each letter.")


@task("build_tiles")
def test_every_letter(code):
    expect_tiles(code, [".BSWFIE"], "`TILE_TABLE` knows every letter, so you need not list them.")


@task("build_tiles")
def test_rows_that_look_alike_are_separate_lists(code):
    expect_tiles(code, ["BB", "BB", "..", "BB"], "Every row counts, even if it looks like another.")


@task("build_tiles")
def test_any_map(code, rng):
    for cols, rows in [(rng.randint(1, 8), rng.randint(1, 8)) for _ in range(6)] + [(28, 30)]:
        letters = tuple("".join(rng.choices(list(KINDS), k=cols)) for _ in range(rows))
        expect_tiles(code, letters, "Maps come in all sizes. Go by the rows that you are given.")


def expect_tile(code, world, col, row, expected, advice, mistakes=()):
    terrain = world.terrain
    situation = (
        f"This map has {terrain.cols} columns and {terrain.rows} rows. "
        f"What is in column {col}, row {row}?"
    )
    try:
        yours = code.tile_at(terrain, col, row)
    except IndexError:
        fail(f"{situation} Your code stopped with an IndexError.", advice, picture=world)
    mistakes = [*mistakes, (expected.kind, "Return the tile itself, and not its kind.")]
    expect(yours, expected, situation, advice, mistakes=mistakes, picture=lambda: draw_world(world))


WIDE = """
    . B . . S
    W . . F .
    I . . . B
"""


@task("tile_at")
def test_the_column_counts_across_and_the_row_counts_down(code):
    swapped = (Tile(WATER), "Column and row are swapped. In `terrain.tiles`, the row comes first.")
    advice = "This cell is on the map. Columns and rows both count from 0."
    expect_tile(code, scene(WIDE), 1, 0, Tile(BRICK), advice, [swapped])


@task("tile_at")
@pytest.mark.parametrize(
    "col, row, kind", [(0, 0, EMPTY), (4, 0, STEEL), (0, 2, ICE), (4, 2, BRICK)]
)
def test_the_corners_are_on_the_map(code, col, row, kind):
    advice = "A corner is on the map: `col` is below `terrain.cols`, and `row` is below its `rows`."
    expect_tile(code, scene(WIDE), col, row, Tile(kind), advice)


@task("tile_at")
@pytest.mark.parametrize("col, row", [(5, 1), (2, 3), (5, 3)])
def test_past_the_end_is_outside(code, col, row):
    advice = (
        "Counting starts at 0, so the last column is `cols - 1` and the last row is `rows - 1`. "
        "If either number is past that, the answer is `OUTSIDE`."
    )
    expect_tile(code, scene(WIDE), col, row, Tile(EDGE), advice)


@task("tile_at")
@pytest.mark.parametrize("col, row", [(-1, 0), (0, -1), (-1, -1)])
def test_the_map_does_not_wrap_around(code, col, row):
    advice = "Python counts a negative index from the far end, but here it is off the map."
    expect_tile(code, scene(WIDE), col, row, Tile(EDGE), advice)


@task("tile_at")
def test_half_a_tile_stays_a_half(code):
    advice = "The tile is returned just as it is, with its `part`."
    expect_tile(code, scene(". ["), 1, 0, Tile(BRICK, Part.LEFT), advice)


@task("tile_at")
def test_any_cell_of_any_map(code, rng):
    for cols, rows in [(rng.randint(2, 6), rng.randint(27, 30)), (30, rng.randint(2, 6))]:
        world = random_scene(rng, cols, rows, ".BSWFI[_")
        on_the_map = {
            (col, row): tile
            for row, tiles in enumerate(world.terrain.tiles)
            for col, tile in enumerate(tiles)
        }
        cells = [(rng.randint(-3, cols + 2), rng.randint(-3, rows + 2)) for _ in range(30)]
        for cell in [(cols - 1, rows - 1), *cells]:
            advice = "Maps come in all sizes. Return the tile just as it is, or else `OUTSIDE`."
            expect_tile(code, world, *cell, on_the_map.get(cell, Tile(EDGE)), advice)


def expect_box(code, col, row, advice, mistakes=()):
    situation = f"Which pixels does the cell in column {col}, row {row} cover?"
    expect(
        code.cell_box(col, row), Box(8 * col, 8 * row, 8, 8), situation, advice, mistakes=mistakes
    )


@task("cell_box")
def test_a_cell_is_eight_pixels_square(code):
    mistakes = [
        (Box(2, 5, 8, 8), "That corner is counted in cells. A box is measured in pixels."),
        (Box(40, 16, 8, 8), "x and y are swapped. Columns go across, and rows go down."),
        (Box(16, 40, 24, 48), "A box has a width and a height, and not a second corner."),
        (Box(8, 32, 8, 8), "Columns and rows count from 0, so there is no need to take 1 off."),
    ]
    advice = "Every column before this one is `TILE_SIZE` wide, and every row above is as high."
    expect_box(code, 2, 5, advice, mistakes)


@task("cell_box")
def test_the_first_cell_is_in_the_corner(code):
    expect_box(code, 0, 0, "The first cell begins at the field's own corner, with no border.")


@task("cell_box")
def test_any_cell(code, rng):
    for _ in range(20):
        expect_box(code, rng.randint(0, 200), rng.randint(0, 200), "One sum serves for every cell.")
