"""Checkers for `forget_changed` in `painting.py`."""

from course.kit import PixelCanvas, expect, fail, scene, task
from game.chunks import chunk_key
from game.geometry import Box


def listed(keys):
    lines = [f"chunk ({col:g}, {row:g}), above={above}" for col, row, above in sorted(keys)]
    return "\n".join(lines) or "none"


def both_pictures(chunks):
    return {(col, row, above) for col, row in chunks for above in (False, True)}


def expect_forgotten(code, world, changed, chunks, advice, mistakes=()):
    canvas, terrain = PixelCanvas(Box(0, 0, 1, 1)), world.terrain
    terrain.changed.update(changed)
    code.forget_changed(canvas, world)
    situation = f"The changed cells are {sorted(changed)}."
    for key in canvas.forgotten:
        if not isinstance(key, tuple) or len(key) != 4 or key != chunk_key(terrain, *key[1:]):
            advice = "Make each key with `chunk_key`, whose first argument is `world.terrain`."
            fail(f"{situation} You forgot a key that no picture has.", advice)
    expected = both_pictures(chunks)
    half = "Each chunk has two pictures: the ground and the treetops. Forget both."
    mistakes = [(both_pictures(wrong), words) for wrong, words in mistakes] + [
        ({key for key in expected if key[2] is above}, half) for above in (False, True) if expected
    ]
    yours, question = {key[1:] for key in canvas.forgotten}, "Which pictures are forgotten?"
    expect(yours, expected, f"{situation} {question}", advice, mistakes=mistakes, draw=listed)

    question = "What is `world.terrain.changed` afterwards?"
    advice = "Empty the set when you are done, or these chunks are drawn again in every frame."
    if not isinstance(terrain.changed, set):
        advice = "It has to stay a set. `{}` is a dictionary and `[]` is a list: use `clear()`."
    expect(terrain.changed, set(), f"{situation} {question}", advice)


def wide_open():
    return scene(("." * 52 + "\n") * 40)


@task("forget_changed")
def test_one_changed_cell(code):
    mistakes = [
        ([(30, 15)], "That is the cell's own column and row. Which chunk is that cell in?"),
        ([(30 / 13, 15 / 13)], "Chunks have whole numbers. `/` keeps the fraction; `//` drops it."),
        ([(4, 2)], "`%` gives the cell's place inside its chunk. You need the chunk's number."),
        ([(1, 2)], "`chunk_key` takes the chunk's column first, and then its row."),
    ]
    advice = "Count how many whole chunks come before the cell, across and down."
    expect_forgotten(code, wide_open(), {(30, 15)}, {(2, 1)}, advice, mistakes)


@task("forget_changed")
def test_where_one_chunk_ends_and_the_next_begins(code):
    world = wide_open()
    advice = "A chunk is `CHUNK_TILES` cells wide and high, and both cells and chunks count from 0."
    for cell, chunk in {(12, 13): (0, 1), (13, 12): (1, 0), (0, 25): (0, 1)}.items():
        expect_forgotten(code, world, {cell}, {chunk}, advice)


@task("forget_changed")
def test_nothing_has_changed(code):
    advice = "Forget nothing. Not having to draw the map again is what makes a frame quick."
    expect_forgotten(code, scene("."), set(), set(), advice)


@task("forget_changed")
def test_several_changes(code):
    advice = "The chunk of every changed cell is forgotten. Does your loop reach them all?"
    changed = {(1, 1), (2, 1), (20, 3), (5, 30)}
    expect_forgotten(code, wide_open(), changed, {(0, 0), (1, 0), (0, 2)}, advice)


@task("forget_changed")
def test_any_changes(code, rng):
    world = wide_open()
    for _ in range(10):
        chunks = [(rng.randrange(4), rng.randrange(3)) for _ in range(rng.randint(1, 4))]
        changed = {(13 * c + rng.randrange(13), 13 * r + rng.randrange(13)) for c, r in chunks}
        advice = "Forget the chunk of every changed cell, and no other chunk."
        expect_forgotten(code, world, changed, chunks, advice)
