"""Checkers for `rubble.py`."""

import pytest

from course.kit import PixelCanvas, expect, expect_picture, fail, random_scene, scene, task
from game import palette
from game.geometry import Box
from game.tiles import Part

# For the part that stands: the hole's x, y, width and height, as shares of the cell.
HOLES = {
    Part.TOP: (0, 0.5, 1, 0.5),
    Part.BOTTOM: (0, 0, 1, 0.5),
    Part.LEFT: (0.5, 0, 0.5, 1),
    Part.RIGHT: (0, 0, 0.5, 1),
}


def hole(cell, part):
    x, y, w, h = HOLES[part]
    return Box(cell.x + x * cell.w, cell.y + y * cell.h, w * cell.w, h * cell.h)


def expect_hole(code, cell, part, expected, advice, mistakes=()):
    yours = code.missing_half(cell, part)
    situation = f"The cell is {cell}, and {part!r} of its tile stands. What is missing?"
    if yours is None and expected is not None:
        fail(situation, "You returned None, which is only for a whole tile. Is a `return` missing?")
    expect(yours, expected, situation, advice, mistakes=mistakes)


@task("missing_half")
@pytest.mark.parametrize(
    "part, gone, standing",
    [
        (Part.TOP, Box(16, 12, 8, 4), Box(16, 8, 8, 4)),
        (Part.BOTTOM, Box(16, 8, 8, 4), Box(16, 12, 8, 4)),
        (Part.LEFT, Box(20, 8, 4, 8), Box(16, 8, 4, 8)),
        (Part.RIGHT, Box(16, 8, 4, 8), Box(20, 8, 4, 8)),
    ],
)
def test_the_other_half_is_missing(code, part, gone, standing):
    mistakes = [
        (standing, "That is the half that still stands. Return the other one."),
        (gone.shifted(-16, -8), "The size is right. Now measure from the cell's own x and y."),
        (
            Box(gone.x, gone.y, gone.right, gone.bottom),
            "The last two numbers of a `Box` are its width and height, not its far corner.",
        ),
    ]
    advice = "A half is as wide as the cell and half as high, or the other way round."
    expect_hole(code, Box(16, 8, 8, 8), part, gone, advice, mistakes)


@task("missing_half")
def test_nothing_is_missing_from_a_whole_tile(code):
    expect_hole(code, Box(16, 8, 8, 8), Part.WHOLE, None, "A whole tile has no hole: return None.")


@task("missing_half")
def test_cells_of_any_size_anywhere(code, rng):
    for part in [*HOLES] * 8:
        cell = Box(rng.randint(0, 300), rng.randint(0, 300), *rng.sample([6, 8, 9, 15, 32], 2))
        advice = (
            "The hole is exactly half of this cell's own `w` or `h`, which may be any number, even "
            "an odd one."
        )
        expect_hole(code, cell, part, hole(cell, part), advice)


def expect_rubble(code, world, col, row, advice):
    tile, cell = world.terrain.tiles[row][col], Box(8 * col, 8 * row, 8, 8)

    def painted(gap=None):
        canvas = PixelCanvas(world.level.field, scale=1)
        canvas.rect(cell, tile.kind.color)
        if gap:
            canvas.rect(gap, palette.FLOOR)
        return canvas

    yours = painted()
    code.draw_damage(yours, world, col, row)
    expect_picture(
        yours,
        painted(hole(cell, tile.part) if tile.part in HOLES else None),
        f"Column {col}, row {row} holds {tile}, which has just been drawn whole.",
        advice,
        mistakes=[
            (
                painted(),
                "Nothing was painted over it, though a half is missing. Do you fetch the tile by "
                "column, then row?",
            ),
            (painted(cell), "You painted over the whole cell. Paint only its `missing_half`."),
        ],
    )


WALL = "B ' _ [ ]"


@task("draw_damage")
@pytest.mark.parametrize("col", [1, 2, 3, 4])
def test_the_missing_half_becomes_floor(code, col):
    advice = "Fill the `missing_half` of this one cell with `palette.FLOOR`, and draw nothing else."
    expect_rubble(code, scene(WALL), col, 0, advice)


@task("draw_damage")
def test_a_whole_tile_is_left_alone(code):
    advice = (
        "Nothing is drawn on a whole tile. `missing_half` returns None for one: do you test for "
        "that?"
    )
    try:
        expect_rubble(code, scene(WALL), 0, 0, advice)
    except TypeError:
        fail("Column 0, row 0 holds a whole brick, and drawing it ended in an error.", advice)


@task("draw_damage")
def test_steel_loses_halves_too(code):
    expect_rubble(code, scene(". {"), 1, 0, "Steel loses its halves just as brick does.")


@task("draw_damage")
def test_random_rubble(code, rng):
    world = random_scene(rng, 6, 5, "BSW[]'_{}\",")
    for _ in range(15):
        advice = "Steel loses its halves just as brick does, and a whole tile loses nothing."
        expect_rubble(code, world, rng.randrange(6), rng.randrange(5), advice)
