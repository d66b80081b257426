"""Checkers for `ice.py`."""

import pytest

from course.kit import add_tank, draw_world, expect, random_scene, scene, side_by_side, task
from game.actions import IDLE, Action
from game.entities import Player
from game.geometry import DIRECTIONS
from game.kinds import BASIC, FAST

from .timers import ALL_AT_ONCE

UP, RIGHT, DOWN, LEFT = DIRECTIONS
RINK = """
    . . . . . .
    . . . . . .
    . . I I I I
    . . I I I I
"""
ON_ICE = (24, 16)


def expect_slide(code, world, tank, slide, action, advice, mistakes=()):
    box, tanks = tank.box, world.tanks
    situation = (
        f"{'An enemy' if tank.is_enemy else 'A player'} at {box[:2]} faces {tank.facing.name}, "
        f"with speed {tank.kind.speed} and slide {tank.slide}. Its action has "
        f"direction={tank.action.direction!r} and fire={tank.action.fire}."
    )
    code.slide_on_ice(world)

    def picture():
        with_tanks, world.tanks = draw_world(world), []
        ground, world.tanks = draw_world(world), tanks
        return side_by_side({"the tanks": with_tanks, "the ground": ground})

    def check(yours, expected, question, advice, mistakes=()):
        question = f"{situation} {question}"
        expect(yours, expected, question, advice, mistakes=mistakes, picture=picture)

    moved = "Change only its `slide` and its `action`. `move_tanks` does the driving."
    check(tank.box, box, "Where is it afterwards?", moved)
    # A slide that is used up may end at 0 or just below it.
    yours = slide if slide < 0 and tank.slide == 0 else tank.slide
    check(yours, slide, "What is its slide afterwards?", advice, mistakes)
    steering = (
        "It slides the way it is `facing`. `_replace` returns a new action: do you store that in "
        "`tank.action`?"
        if action.direction is tank.facing and slide < 28
        else "This tank is not sliding, so its action stays as it is."
    )
    check(tank.action.direction, action.direction, "Which way does its action go?", steering)
    rest = "Only the direction may change, so that a sliding tank can still fire or build."
    check(tank.action, action, "What is its action?", rest)


def skater(corner=ON_ICE, **fields):
    world = scene(RINK)
    return world, add_tank(world, *corner, RIGHT, **fields)


@task("slide_on_ice")
def test_the_distance_is_as_given(code):
    expect(code.SLIDE_DISTANCE, 28, "What is SLIDE_DISTANCE?", "Please put the given value back.")


@task("slide_on_ice")
@pytest.mark.parametrize("slide, way", [(0, RIGHT), (10, UP)])
def test_steering_on_ice_fills_the_slide(code, slide, way):
    advice = "It is on ice and has a direction, so its `slide` is `SLIDE_DISTANCE`."
    expect_slide(code, *skater(slide=slide, action=Action(way)), 28, Action(way), advice)


@task("slide_on_ice")
@pytest.mark.parametrize("slide, fire", [(28, False), (10, True), (1, False), (0.5, False)])
def test_letting_go_slides_on(code, slide, fire):
    advice = "It is on ice with no direction, so it uses up `kind.speed` of its `slide`."
    mistakes = [
        (
            slide - 1,
            "It went down by 1, but `slide` counts pixels, not ticks: it loses the tank's "
            "`kind.speed`.",
        )
    ]
    mistakes += [(slide % -1.5, ALL_AT_ONCE)]
    world, tank = skater(slide=slide, action=Action(fire=fire))
    expect_slide(code, world, tank, slide - 1.5, Action(RIGHT, fire), advice, mistakes)


@task("slide_on_ice")
@pytest.mark.parametrize("slide", [0, -0.5])
def test_the_slide_comes_to_an_end(code, slide):
    advice = "It slides only while its `slide` is above 0."
    expect_slide(code, *skater(slide=slide), slide, IDLE, advice)


@task("slide_on_ice")
@pytest.mark.parametrize("action", [IDLE, Action(RIGHT)])
def test_off_the_ice_it_grips_at_once(code, action):
    advice = "No tile under the tank is ice, so its `slide` is 0. Touching ice does not count."
    expect_slide(code, *skater((0, 16), slide=10, action=action), 0, action, advice)


@task("slide_on_ice")
@pytest.mark.parametrize("corner", [(0.5, 0.5), (24, 8)])
def test_one_tile_of_ice_is_enough(code, corner):
    advice = "Some of the tiles under the tank are ice, and one is enough."
    expect_slide(code, *skater(corner, slide=10), 8.5, Action(RIGHT), advice)


@task("slide_on_ice")
def test_a_tank_that_has_only_just_reached_the_ice(code):
    world, tank = skater((1, 16), action=Action(RIGHT))
    tank.shown = tank.previous = tank.box.moved(LEFT, 1)
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect_slide(code, world, tank, 28, Action(RIGHT), advice)


@task("slide_on_ice")
def test_enemies_do_not_slide(code):
    advice = "Only the tanks of `world.players` slide, and this is an enemy."
    expect_slide(code, *skater(kind=BASIC, action=Action(RIGHT)), 0, Action(RIGHT), advice)


@task("slide_on_ice")
def test_it_slides_against_a_wall_and_while_it_builds(code):
    action = Action(build=True, site=(1, 1))
    advice = "It is on ice with no direction, so it slides on, even though it is `blocked`."
    world, tank = skater(slide=10, action=action, blocked=True)
    expect_slide(code, world, tank, 8.5, action._replace(direction=RIGHT), advice)


@task("slide_on_ice")
@pytest.mark.parametrize("second", [False, True])
@pytest.mark.parametrize("partner", ["has no tank", "is off the ice", "steers", "slides"])
def test_both_players_slide(code, partner, second):
    world, tank = skater(slide=10)
    if partner == "has no tank":
        world.players.append(Player(1))
    else:
        action = Action(UP) if partner == "steers" else IDLE
        add_tank(world, 8, 0 if partner == "is off the ice" else 16, slide=10, action=action)
    if second:
        world.players.reverse()
    advice = "Each of two players slides, whatever the other does. Does your loop reach them both?"
    expect_slide(code, world, tank, 8.5, Action(RIGHT), advice)


@task("slide_on_ice")
def test_a_players_tank_need_not_come_first(code):
    world = scene(RINK)
    add_tank(world, 0, 0, kind=BASIC)
    tank = add_tank(world, *ON_ICE, RIGHT, slide=10)
    advice = "A player's `tank` slides, wherever it is in `world.tanks`."
    expect_slide(code, world, tank, 8.5, Action(RIGHT), advice)


@task("slide_on_ice")
def test_random_ground(code, rng):
    for _ in range(25):
        world = random_scene(rng, 5, 4, "....FI")
        x, y, facing = rng.randint(0, 48) / 2, rng.randint(0, 32) / 2, rng.choice(DIRECTIONS)
        action = Action(rng.choice([None, rng.choice(DIRECTIONS)]), fire=rng.random() < 0.5)
        tank = add_tank(world, x, y, facing, slide=rng.randint(1, 56) / 2, action=action)
        tank.kind = rng.choice([tank.kind, FAST])
        icy = any(
            letter == "I" and -8 < 8 * col - x < 16 and -8 < 8 * row - y < 16
            for row, letters in enumerate(world.level.rows)
            for col, letter in enumerate(letters)
        )
        slide = 28 * icy
        if icy and action.direction is None:
            slide, action = tank.slide - tank.kind.speed, Action(facing, action.fire)
        advice = (
            "Off the ice, `slide` is 0. On it, steering fills `slide`, and letting go uses "
            "`kind.speed` of it."
        )
        expect_slide(code, world, tank, slide, action, advice)
