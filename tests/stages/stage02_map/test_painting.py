"""Checkers for `draw_tile` and `draw_cells` in `painting.py`."""

import pytest

from course.kit import PixelCanvas, expect, expect_picture, fail, random_scene, scene, task
from course.kit import draw_cells as picture_of_cells
from game import palette
from game.geometry import Box
from game.tiles import BASE, BRICK, EMPTY, FOREST, ICE, STEEL, WATER, Patch, Tile, TileKind

COLORS = [palette.RED, palette.GOLD, palette.LIME, palette.BLUE, palette.VIOLET, palette.WHITE]


def painted(area, *patches):
    canvas = PixelCanvas(area, scale=1)
    for box, color in patches:
        canvas.rect(box, color)
    return canvas


def expect_drawn(code, kind, col, row, advice):
    world = scene(("." * 8 + "\n") * 8)
    world.terrain.put(col, row, Tile(kind))
    x, y = 8 * col, 8 * row
    area = Box(0, 0, 16, 16) if max(col, row) < 2 else Box(x - 4, y - 4, 16, 16)
    fill = (Box(x, y, 8, 8), kind.color)
    details = [(box.shifted(x, y), color) for box, color in kind.pattern]

    def mistakes():
        yield (
            painted(area, fill),
            "No pattern shows. Do you draw it, and after the fill, which would cover it?",
        )
        words = "The pattern is at the corner of the field. Shift each patch to this cell."
        yield painted(area, fill, *kind.pattern), words
        words = "Only the pattern is there. Under it, the whole cell has the kind's `color`."
        yield painted(area, *details), words
        words = "The patches are drawn in the wrong order. Later ones cover earlier ones."
        yield painted(area, fill, *details[::-1]), words
        words = "That is the wrong cell: column and row are swapped."
        yield painted(area, (Box(y, x, 8, 8), kind.color)), words

    yours = painted(area)
    code.draw_tile(yours, world, col, row)
    situation = f"Column {col}, row {row} is {kind}. That cell's corner is at ({x}, {y})."
    expect_picture(yours, painted(area, fill, *details), situation, advice, mistakes=mistakes())


PLAIN = TileKind("plain_red", "?", palette.RED)


@task("draw_tile")
@pytest.mark.parametrize("col, row", [(0, 0), (1, 0)])
def test_a_tile_without_a_pattern_fills_its_cell(code, col, row):
    advice = (
        "Fill the whole cell with the `color` of the tile's kind. `tile_at` and `cell_box` both "
        "take the column first."
    )
    expect_drawn(code, PLAIN, col, row, advice)


@task("draw_tile")
def test_the_pattern_goes_on_top(code):
    expect_drawn(code, BRICK, 0, 0, "After the fill, draw every patch in its own `color`.")


@task("draw_tile")
@pytest.mark.parametrize("kind, col, row", [(WATER, 1, 1), (STEEL, 1, 0), (FOREST, 0, 1)])
def test_the_pattern_moves_with_the_cell(code, kind, col, row):
    advice = "A patch is measured from the cell's corner. Shift it by that corner, in pixels."
    expect_drawn(code, kind, col, row, advice)


@task("draw_tile")
@pytest.mark.parametrize("kind", [EMPTY, ICE, BASE])
def test_every_kind_is_drawn(code, kind):
    expect_drawn(code, kind, 1, 1, "Every kind is drawn in the same way, even empty ground.")


@task("draw_tile")
def test_kinds_that_someone_adds_later(code, rng):
    for _ in range(5):
        color, *others = rng.sample(COLORS, 4)
        pattern = tuple(
            Patch(Box(*rng.choices(range(4), k=2), *rng.choices(range(2, 6), k=2)), other)
            for other in others
        )
        kind = TileKind("a_new_kind", "?", color, pattern)
        advice = "Take the color and the pattern from the kind of the tile in `world.terrain`."
        expect_drawn(code, kind, rng.randint(0, 7), rng.randint(0, 7), advice)


def paint_cells(code, field, cells, above, count):
    """Draw with `count` painters, and return the numbers of those that painted each cell."""
    screen, calls = PixelCanvas(Box(0, 0, 1, 1)), {}

    def painter(number):
        def paint(canvas=None, world=None, col=None, row=None):
            if canvas is not screen or world is not field or row is None:
                advice = "Call it as `paint(canvas, world, col, row)`: four things, in that order."
                fail("A painter was given the wrong things.", advice)
            calls.setdefault((col, row), []).append(number)

        return paint

    code.draw_cells(screen, field, list(cells), above, [painter(n + 1) for n in range(count)])
    return calls


def expect_cells(code, world, cells, above, expected, advice, count=1):
    calls = paint_cells(code, world, cells, above, count)
    whole_map = len(cells) == world.terrain.cols * world.terrain.rows
    asked = "every cell of this map" if whole_map else cells
    situation = f"`above` is {above}, and `cells` is {asked}. Which cells are painted?"
    mistakes = [
        (
            set(),
            "No painter was called. Do you use the `painters` you are given, and not `draw_tile`? "
            "Do you compare `kind.above` with `above`?",
        ),
        (set(cells), "Every cell was painted. Paint only those whose `kind.above` equals `above`."),
        (set(cells) - expected, "That is the other layer. `kind.above` has to equal `above`."),
        ({cell[::-1] for cell in expected}, "A painter takes the column first, and then the row."),
    ]
    if not above:
        del mistakes[0]

    def draw(painted_cells):
        return picture_of_cells(painted_cells, around=cells)

    expect(set(calls), expected, situation, advice, mistakes=mistakes, picture=world, draw=draw)
    for cell, numbers in calls.items():
        situation = f"There are {count} painters. Which of them paint cell {cell}, in which order?"
        each = "Call every one of `painters` for the cell: once each, from the first to the last."
        expect(numbers, list(range(1, count + 1)), situation, each)


GLADE = """
    . F F
    B . W
    . S F
"""
EVERY_CELL = [(col, row) for row in range(3) for col in range(3)]
TREES = {(1, 0), (2, 0), (2, 2)}


@task("draw_cells")
def test_the_treetops(code):
    advice = "Only the forest is `above`. Does `tile_at` get the column first?"
    expect_cells(code, scene(GLADE), EVERY_CELL, True, TREES, advice)


@task("draw_cells")
def test_the_ground(code):
    advice = "With `above` False, paint every cell whose `kind.above` is False too, empty or not."
    expect_cells(code, scene(GLADE), EVERY_CELL, False, set(EVERY_CELL) - TREES, advice)


@task("draw_cells")
def test_only_the_cells_that_are_asked_for(code):
    advice = (
        "Do you loop over `cells`, or over the whole map? A large map is drawn a part at a time."
    )
    expect_cells(code, scene(GLADE), [(2, 0), (0, 1)], True, {(2, 0)}, advice)


@task("draw_cells")
def test_every_painter_paints_every_cell(code):
    advice = "Several painters paint the same cells that one would."
    expect_cells(code, scene(GLADE), EVERY_CELL, True, TREES, advice, count=3)


@task("draw_cells")
def test_a_map_that_is_wider_than_the_screen(code):
    advice = "Every one of `cells` counts, however far out it is."
    expect_cells(code, scene("F" * 30), [(0, 0), (29, 0)], True, {(0, 0), (29, 0)}, advice)


@task("draw_cells")
def test_any_cells_of_any_map(code, rng):
    bridge = Tile(TileKind("bridge", "?", palette.GREY, above=True))
    for above in (False, True) * 3:
        world = random_scene(rng, 6, 4, ".BSWIFFF")
        col, row = place = rng.randrange(6), rng.randrange(4)
        world.terrain.put(col, row, bridge)
        cells = sorted({place, *((rng.randrange(6), rng.randrange(4)) for _ in range(8))})
        tops = {(c, r) for c, r in cells if (c, r) == place or world.level.rows[r][c] == "F"}
        advice = "The ! is a new kind that is `above` too. Do you ask `kind.above`, or for FOREST?"
        expected = tops if above else set(cells) - tops
        expect_cells(code, world, cells, above, expected, advice, count=rng.randint(1, 3))
