"""Checkers for `interpolate` in `motion.py`."""

from course.kit import add_bullet, add_tank, expect, scene, task
from game.defence.model import Rocket
from game.entities import Block
from game.geometry import Box, Direction
from game.kinds import BASIC

LEFT = Direction.LEFT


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
    advice = (
        "It is shown exactly that share of the way, in any direction. Do you round? Even part of a "
        "pixel shows."
    )
    expect_shown(code, one_block(-1.5, 2), 0.3, advice)


@task("interpolate")
def test_several_frames_between_two_ticks(code):
    world = one_block(8, 4)
    advice = "Every frame of a tick sets out from `previous`, not from `shown`."
    for blend in (0.25, 0.5, 1, 0):
        expect_shown(code, world, blend, advice)


@task("interpolate")
def test_tanks_bullets_and_rockets_are_movers_too(code):
    world = one_block(2, 0)
    tank = travelling(add_tank(world, 16, 16), 0, 2)
    world.rockets.append(travelling(Rocket(Box(30, 30, 4, 4), tank, 1), 3, -2))
    travelling(add_bullet(world, 8, 8, LEFT), -4, 0)
    advice = "Every mover in `world.movers_near(world.view)` is shown on its way, at its own size."
    expect_shown(code, world, 0.5, advice)


@task("interpolate")
def test_a_mover_that_has_stopped(code):
    world = one_block(0, 0)
    world.blocks[0].shown = Box(39, 24, 16, 16)
    travelling(add_tank(world, 16, 16), 0, 2)
    advice = "Every mover gets a new `shown` in every frame, whether or not it has moved."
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
