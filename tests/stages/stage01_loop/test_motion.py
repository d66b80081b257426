"""Checkers for `move_blocks` in `motion.py`."""

import pytest

from course.kit import expect, scene, task
from game.entities import Block
from game.geometry import Box, Direction

LEFT, RIGHT = Direction.LEFT, Direction.RIGHT


def strip(box, facing, width):
    """Draw a block between the edges of its field, 2 px to a character."""
    arrow = "<" if facing is LEFT else ">"
    return "|" + "".join(arrow if box.x <= x < box.right else "." for x in range(0, width, 2)) + "|"


def expect_moves(code, width, moves, advice, mistakes=()):
    """Run one tick. Each of `moves` is a block, and the x and direction that it should end with."""
    world = scene(("." * (width // 8) + "\n") * 4)
    world.blocks = [block for block, _, _ in moves]
    starts = [(block.box, block.direction) for block in world.blocks]
    code.move_blocks(world)
    for number, (block, x, direction) in enumerate(moves):
        box, old = starts[number]
        which = "A block" if len(moves) == 1 else f"Block {number + 1} of {len(moves)}"
        situation = (
            f"The field is {width} px wide. {which} is {box.w} px wide, at x = {box.x:g}, and "
            f"going {old.name} at speed {block.speed:g}."
        )
        picture = strip(box, old, width) if width <= 128 else None
        wrong = [(box._replace(x=wrong_x), words) for wrong_x, words in mistakes]
        where, way = f"{situation} Where is it after a tick?", f"{situation} Which way is it going?"
        expect(block.box, box._replace(x=x), where, advice, mistakes=wrong, picture=picture)
        turning = "A block turns round when its next step would leave the field, and only then."
        expect(block.direction, direction, way, turning, picture=picture)


def block_at(x, direction, speed=2, size=16):
    return Block(Box(x, 8, size, size), direction, speed)


@task("move_blocks")
def test_a_block_goes_right(code):
    word = 'Do you compare `block.direction` with a word? It is `Direction.RIGHT`, never "right".'
    stays = "It did not move. `moved` only returns a new box: do you store that in `block.box`?"
    mistakes = [(20, f"{stays} {word}"), (18, f"It went left. {word}")]
    advice = "It goes `block.speed` pixels in `block.direction`, once in each call."
    expect_moves(code, 64, [(block_at(20, RIGHT), 22, RIGHT)], advice, mistakes)


@task("move_blocks")
def test_a_block_goes_left_at_its_own_speed(code):
    mistakes = [
        (23, 'It went right. `block.direction` is `Direction.LEFT`, and never the word "left".'),
        (18, "Blocks have different speeds. Go by `block.speed`."),
    ]
    advice = "Going left makes x smaller, by `block.speed`."
    expect_moves(code, 64, [(block_at(20, LEFT, speed=3), 17, LEFT)], advice, mistakes)


@task("move_blocks")
@pytest.mark.parametrize("x, direction, end", [(46, RIGHT, 48), (2, LEFT, 0)])
def test_a_block_may_touch_the_edge(code, x, direction, end):
    advice = "This step ends exactly at the edge, and touching the edge is still on the field."
    expect_moves(code, 64, [(block_at(x, direction), end, direction)], advice)


@task("move_blocks")
@pytest.mark.parametrize("x, direction", [(0, LEFT), (1.5, LEFT), (48, RIGHT), (46.5, RIGHT)])
def test_a_block_turns_round_instead_of_leaving(code, x, direction):
    off = {
        LEFT: "It went off the left edge. Do you test the new box before you give it to the block?",
        RIGHT: (
            "It went off the right edge. `box.x` is only its left side: is it the `right` of the "
            "new box that you compare with the `right` of `world.level.field`?"
        ),
    }
    advice = "Turning round takes the whole tick: the block stays where it is."
    moves = [(block_at(x, direction), x, direction.opposite)]
    expect_moves(code, 64, moves, advice, [(x + 2 * direction.dx, off[direction])])


@task("move_blocks")
@pytest.mark.parametrize("x, direction, end", [(48, LEFT, 46), (0, RIGHT, 2)])
def test_a_block_gets_away_from_the_edge(code, x, direction, end):
    advice = (
        "It has just turned round, and is free to go. What counts is where it would be, not where "
        "it is."
    )
    expect_moves(code, 64, [(block_at(x, direction), end, direction)], advice)


@task("move_blocks")
def test_a_block_sets_out_from_its_box(code):
    block = block_at(20, RIGHT)
    block.shown = block.previous = block.box.shifted(-2, 0)
    advice = "Move on from `block.box`. `shown` and `previous` are only for drawing."
    expect_moves(code, 64, [(block, 22, RIGHT)], advice)


@task("move_blocks")
def test_every_block_moves(code):
    moves = [(block_at(0, LEFT), 0, RIGHT), (block_at(20, RIGHT), 22, RIGHT)]
    advice = "Every block gets its turn. Does your loop skip one, or end early?"
    expect_moves(code, 64, [*moves, (block_at(40, LEFT), 38, LEFT)], advice)


@task("move_blocks")
def test_any_blocks_on_any_field(code, rng):
    for _ in range(10):
        width, moves = 8 * rng.randint(6, 50), []
        for _ in range(4):
            size, speed = rng.choice([8, 16, 20]), rng.randint(1, 10) / 2
            direction, gap = rng.choice([LEFT, RIGHT]), rng.randint(0, 14) / 2
            x = gap if direction is LEFT else width - size - gap
            end = (x + speed * direction.dx, direction) if speed <= gap else (x, direction.opposite)
            moves.append((block_at(x, direction, speed, size), *end))
        advice = (
            "A block moves if all of its new `box` is on `world.level.field`, whatever their sizes."
        )
        expect_moves(code, width, moves, advice)
