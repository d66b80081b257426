"""Checkers for `motion.py`."""

import pytest

from course.kit import add_bullet, add_tank, expect, fail, scene, task
from game.entities import Block
from game.geometry import Box, Direction
from game.kinds import BASIC

LEFT, RIGHT = Direction.LEFT, Direction.RIGHT
TICK = 1 / 30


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
    stays = "It did not move. `moved` only returns a new box: do you store that in `block.box`?"
    advice = "It goes `block.speed` pixels in `block.direction`, once in each call."
    expect_moves(code, 64, [(block_at(20, RIGHT), 22, RIGHT)], advice, [(20, stays)])


@task("move_blocks")
def test_a_block_goes_left_at_its_own_speed(code):
    mistakes = [
        (23, "It went right. Go by `block.direction`."),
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
        LEFT: "It went off the left edge. Test the new box before you give it to the block.",
        RIGHT: (
            "It went off the right edge. `box.x` is only its left side: compare the `right` of "
            "the new box with the `right` of `world.level.field`."
        ),
    }
    advice = "Turning round takes the whole tick: the block stays where it is."
    moves = [(block_at(x, direction), x, direction.opposite)]
    expect_moves(code, 64, moves, advice, [(x + 2 * direction.dx, off[direction])])


@task("move_blocks")
@pytest.mark.parametrize("x, direction, end", [(48, LEFT, 46), (0, RIGHT, 2)])
def test_a_block_gets_away_from_the_edge(code, x, direction, end):
    advice = "It has just turned round, and is free to go. Test where it would be, not where it is."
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
    advice = "Every block gets its turn. A `return` or `break` in the loop leaves the rest out."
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
            "Fields and blocks come in all sizes. Read them from `world.level.field` and `box`."
        )
        expect_moves(code, width, moves, advice)


def expect_ticks(code, banked, elapsed, expected, advice, mistakes=()):
    yours = code.ticks_due(banked, elapsed)
    situation = (
        f"{banked:g} s is banked and {elapsed:g} s has elapsed. At {TICK:.4f} s a tick, that is "
        f"time for {(banked + elapsed) / TICK:.2f} ticks. How many run, and what is left over?"
    )
    mistakes = [
        *mistakes,
        (expected[::-1], "The ticks come first, and then the seconds left over."),
    ]
    expect(yours, expected, situation, advice, mistakes=mistakes)
    if not isinstance(yours[0], int):
        fail(
            f"ticks_due({banked:g}, {elapsed:g}) gives {yours[0]!r} ticks.",
            "The game counts them out with `range`, which needs an `int`. "
            "`//` on floats gives a float, so convert it.",
        )


@task("ticks_due")
def test_whole_ticks_run_and_the_rest_is_kept(code):
    mistakes = [
        ((2, 0), "The time left over was thrown away, so the game would run slowly. Return it."),
        ((2, 0.4), "What is left over is in seconds, not in ticks."),
        ((2, 0.08), "The ticks that run use up their time. Only the rest is left over."),
        ((1, 0.08 - TICK), "A slow frame may be due several ticks, not just one."),
    ]
    advice = "Count the whole ticks that fit in the time. What they do not use is left over."
    expect_ticks(code, 0, 0.08, (2, 0.08 - 2 * TICK), advice, mistakes)


@task("ticks_due")
def test_a_quick_frame_runs_no_tick(code):
    advice = "Nearly a tick is not a tick. Round down, even to 0, and keep the time for later."
    expect_ticks(code, 0, 0.03, (0, 0.03), advice)


@task("ticks_due")
def test_banked_time_counts(code):
    advice = "Neither is enough for a tick alone. Add `banked` and `elapsed` together first."
    expect_ticks(code, 0.02, 0.025, (1, 0.045 - TICK), advice)


@task("ticks_due")
def test_exactly_one_tick_is_enough(code):
    advice = "Exactly `TICK_SECONDS` is enough for a tick, with nothing left over."
    expect_ticks(code, 0, TICK, (1, 0), advice)


@task("ticks_due")
@pytest.mark.parametrize("elapsed, due", [(2.01, 60), (0.21, 6)])
def test_a_stall_is_not_caught_up(code, elapsed, due):
    kept = "After a stall, leave 0 over. Time that is kept would make the game race to catch up."
    mistakes = [((5, elapsed - 5 * TICK), kept), ((5, elapsed - due * TICK), kept)]
    advice = "This is a stall. Run `MAX_CATCH_UP` ticks and no more, and drop the rest of the time."
    expect_ticks(code, 0, elapsed, (5, 0), advice, mistakes)


@task("ticks_due")
def test_the_limit_itself_is_not_a_stall(code):
    advice = (
        "Exactly `MAX_CATCH_UP` whole ticks are due. Only more than that is a stall, "
        "so the rest of the time is kept."
    )
    expect_ticks(code, 0, 0.18, (5, 0.18 - 5 * TICK), advice)


@task("ticks_due")
def test_any_frame(code, rng):
    for _ in range(40):
        # The spare time stays clear of a whole tick, where rounding errors could tip the count.
        due, spare = rng.randint(0, 8), rng.uniform(0.05, 0.95) * TICK
        banked = rng.uniform(0, TICK if due else spare)
        expected = (due, spare) if due <= 5 else (5, 0)
        advice = "Add the times, count the whole ticks, and only then look for a stall."
        expect_ticks(code, banked, due * TICK + spare - banked, expected, advice)


def travelling(mover, dx, dy):
    """Make it look as if a mover went from its box to `dx` and `dy` further in the last tick."""
    mover.box = mover.previous.shifted(dx, dy)
    return mover


def expect_shown(code, world, blend, advice, mistakes=()):
    world.blend = blend
    journeys = [(mover, mover.previous, mover.box) for mover in world.movers()]
    code.interpolate(world)
    for mover, start, end in journeys:
        situation = (
            f"A {type(mover).__name__.lower()} went from ({start.x:g}, {start.y:g}) to "
            f"({end.x:g}, {end.y:g}), and the blend is {blend:g}."
        )
        kept = "Change nothing but `shown`. The rules of the game still need the other two boxes."
        expect(mover.box, end, f"{situation} What is its `box` afterwards?", kept)
        expect(mover.previous, start, f"{situation} What is its `previous` afterwards?", kept)
        x, y = (round(start[axis] * (1 - blend) + end[axis] * blend, 12) for axis in (0, 1))
        expected = end._replace(x=x, y=y)
        expect(mover.shown, expected, f"{situation} Where is it shown?", advice, mistakes=mistakes)


def one_block(dx, dy):
    world = scene(".")
    world.blocks.append(travelling(Block(Box(40, 24, 16, 16)), dx, dy))
    return world


@task("interpolate")
def test_a_quarter_of_the_way(code):
    mistakes = [
        (40, "It is still shown where it began. Do you store the new box in `mover.shown`?"),
        (46, "That is measured from the wrong end. A blend of 0 is at `previous`."),
        (50, "That is beyond `box`. Set out from `previous`."),
        (2, "That is only the distance travelled. Add it to where the mover began."),
        (52, "Take a share of the distance between the two boxes, not of the position."),
    ]
    mistakes = [(Box(x, 24, 16, 16), words) for x, words in mistakes]
    advice = "Set out from `previous`, and go `world.blend` times the distance to `box`."
    expect_shown(code, one_block(8, 0), 0.25, advice, mistakes=mistakes)


@task("interpolate")
def test_up_and_down_too(code):
    advice = "Things move up and down too. Treat y just as you treat x."
    expect_shown(code, one_block(0, -8), 0.25, advice)


@task("interpolate")
def test_positions_are_not_rounded(code):
    advice = "Do not round. The screen is magnified, so even part of a pixel shows."
    expect_shown(code, one_block(-1.5, 2), 0.3, advice)


@task("interpolate")
def test_several_frames_between_two_ticks(code):
    world = one_block(8, 4)
    advice = "This is a later frame of the same tick. Set out from `previous`, not from `shown`."
    for blend in (0.25, 0.5, 1, 0):
        expect_shown(code, world, blend, advice)


@task("interpolate")
def test_tanks_and_bullets_are_movers_too(code):
    world = one_block(2, 0)
    travelling(add_tank(world, 16, 16), 0, 2)
    travelling(add_bullet(world, 8, 8, LEFT), -4, 0)
    advice = "Loop over all of `world.movers_near(world.view)`. Each mover keeps its own size."
    expect_shown(code, world, 0.5, advice)


@task("interpolate")
def test_any_crowd_in_any_view(code, rng):
    world = scene(".")
    world.view = view = Box(rng.randint(400, 900), rng.randint(400, 900), 208, 208)
    for _ in range(12):
        x, y = view.x + rng.randint(8, 184), view.y + rng.randint(8, 184)
        for mover in (add_tank(world, x, y, kind=BASIC), add_bullet(world, x, y, LEFT)):
            travelling(mover, rng.randint(-8, 8) / 2, rng.randint(-8, 8) / 2)
    advice = "Every mover in `world.movers_near(world.view)` has a journey of its own."
    for _ in range(2):
        expect_shown(code, world, rng.randint(1, 99) / 100, advice)
