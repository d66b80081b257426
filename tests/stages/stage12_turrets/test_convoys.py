"""Steps, routes and leaks."""

from math import atan2, cos, sin, tau

import pytest

from course.kit import add_tank, expect, fail, scene, task
from game.defence.model import Fate, Record
from game.events import Event
from game.geometry import DIRECTIONS, Box, Direction, Point
from game.kinds import BASIC, FAST

from .sieges import ROUTE, add_enemy, announced, open_ground

LONG_ROUTE = ROUTE * 100
NOT_IS = (
    "Large numbers follow the same rule as small ones. Do you compare them with `is`? That fails "
    "above 256: use `==`."
)


def check_step(code, start, goal, reach, expected, advice, mistakes=()):
    situation = f"A step of at most {reach} from {start} to {goal}."
    yours = code.step_towards(start, goal, reach)
    expect(yours, expected, situation, advice, mistakes=mistakes)
    if expected == goal and yours != goal:
        fail(f"{situation} Yours ends at {yours}.", "Nearly is not exactly. Return `goal` itself.")


@task("step_towards")
def test_a_straight_step(code):
    forgot = (Point(5, 0), "That is the step itself. Add it to `start`.")
    advice = "Go `reach` pixels from `start`, towards the goal."
    check_step(code, Point(10, 20), Point(50, 20), 5, Point(15, 20), advice, [forgot])


@task("step_towards")
def test_a_slanting_step_is_no_longer(code):
    both = (Point(45, 45), "That is `reach` across and `reach` down, which is too far in all.")
    advice = "The step is the same share of the way across and down: reach / distance."
    check_step(code, Point(50, 50), Point(20, 10), 5, Point(47, 46), advice, [both])


@task("step_towards")
@pytest.mark.parametrize(("goal", "reach"), [(Point(2, 0), 5), (Point(3, 4), 5)])
def test_it_lands_on_a_goal_within_reach(code, goal, reach):
    advice = "The goal is within reach, so land on it and do not overshoot."
    check_step(code, Point(0, 0), goal, reach, goal, advice)


@task("step_towards")
@pytest.mark.parametrize(("goal", "reach"), [(Point(3, 0), 0), (Point(0.25, 0), 0.125)])
def test_a_goal_beyond_reach_is_not_reached(code, goal, reach):
    advice = "It goes at most `reach`, however small that is, and however near the goal."
    check_step(code, Point(0, 0), goal, reach, Point(reach, 0), advice)


@task("step_towards")
@pytest.mark.parametrize("reach", [3, 0])
def test_at_the_goal_it_stays(code, reach):
    try:
        check_step(code, Point(7, 7), Point(7, 7), reach, Point(7, 7), "At the goal, stay there.")
    except ZeroDivisionError:
        fail(
            f"A step of at most {reach} from Point(7, 7) to the same point.",
            "You divided by a distance of 0. A goal that is at most `reach` away needs no "
            "division.",
        )


@task("step_towards")
def test_random_steps(code, rng):
    for _ in range(40):
        start = Point(rng.uniform(-9, 9), rng.uniform(-9, 9))
        angle, reach = rng.uniform(0, tau), rng.uniform(0.5, 6)
        distance = reach * rng.choice([0.3, 0.95, 1.05, 7])
        goal = Point(start.x + distance * cos(angle), start.y + distance * sin(angle))
        short = Point(start.x + reach * cos(angle), start.y + reach * sin(angle))
        expected = goal if distance < reach else short
        check_step(code, start, goal, reach, expected, "Go straight, and at most `reach`.")


def check_drive(code, world, tank, centre, facing, waypoint, advice):
    situation = (
        f"A tank of speed {tank.kind.speed} faces {tank.facing.name} with its centre at "
        f"{tank.box.centre}. Its waypoint is {tank.waypoint} and its route is {tank.route}."
    )
    code.follow_route(world, tank)
    box = Box.around(Point(*centre), 16)
    expect(tank.box, box, f"{situation} What is its box after a tick?", advice)
    expect(
        tank.waypoint,
        waypoint,
        f"{situation} What is its waypoint after a tick?",
        "The waypoint goes up by 1 in the tick in which the centre lands on it, and only then.",
    )
    expect(
        tank.facing,
        facing,
        f"{situation} Which way does it face after a tick?",
        "It faces the point from where it was before the step. A tank that is on it already keeps "
        "its facing.",
    )


@task("follow_route")
@pytest.mark.parametrize(("kind", "x"), [(BASIC, 21), (FAST, 22)])
def test_it_drives_towards_its_waypoint(code, kind, x):
    world = open_ground()
    tank = add_enemy(world, 20, 8, kind)
    advice = "It is the tank's centre that steps towards the waypoint, by its kind's speed."
    check_drive(code, world, tank, (x, 8), Direction.RIGHT, 1, advice)


@task("follow_route")
def test_it_stops_on_the_waypoint_and_turns_in_the_next_tick(code):
    world = open_ground()
    tank = add_enemy(world, 47, 8, FAST)
    check_drive(code, world, tank, (48, 8), Direction.RIGHT, 2, "It stops on the waypoint.")
    check_drive(code, world, tank, (48, 10), Direction.DOWN, 2, "Now it heads for the next one.")


@task("follow_route")
def test_a_tank_that_starts_on_its_waypoint(code):
    world = open_ground()
    tank = add_enemy(world, 8, 8, waypoint=0)
    tank.facing = Direction.LEFT
    check_drive(code, world, tank, (8, 8), Direction.LEFT, 1, "It is there, so it does not move.")


@task("follow_route")
@pytest.mark.parametrize(
    ("start", "centre", "facing", "waypoint"),
    [((46.75, 8), (47.75, 8), Direction.RIGHT, 1), ((48, 38.75), (48, 39.75), Direction.DOWN, 2)],
)
def test_nearly_there_is_not_there(code, start, centre, facing, waypoint):
    world = open_ground()
    tank = add_enemy(world, *start, waypoint=waypoint)
    check_drive(code, world, tank, centre, facing, waypoint, "It takes one step of its speed.")


@task("follow_route")
@pytest.mark.parametrize("route", [ROUTE, (ROUTE[2], *ROUTE[1:])])
def test_it_passes_its_last_waypoint(code, route):
    world = open_ground()
    tank = add_enemy(world, 48, 39, route=route, waypoint=2)
    check_drive(code, world, tank, (48, 40), Direction.DOWN, 3, "It stops on the waypoint.")


@task("follow_route")
def test_after_the_last_waypoint_nothing_happens(code):
    world = open_ground()
    tank = add_enemy(world, 48, 40, waypoint=3)
    advice = "A tank that has run out of waypoints does nothing."
    try:
        check_drive(code, world, tank, (48, 40), Direction.UP, 3, advice)
    except IndexError:
        fail("A tank's waypoint is 3, and its route has 3 points. You raised IndexError.", advice)


@task("follow_route")
def test_nothing_stops_a_convoy(code):
    world = scene("""
        . . S < <
        . . S < <
    """)
    tank = add_enemy(world, 16, 8, stun=5)
    advice = "Nothing stops it: not walls, not tanks, and not its `stun`."
    check_drive(code, world, tank, (17, 8), Direction.RIGHT, 1, advice)


@task("follow_route")
def test_a_long_route_ends_too(code):
    world = open_ground()
    try:
        code.follow_route(world, add_enemy(world, 48, 40, route=LONG_ROUTE, waypoint=300))
    except IndexError:
        fail("A tank has passed all of its 300 waypoints. You raised IndexError.", NOT_IS)


@task("follow_route")
def test_random_routes(code, rng):
    world = open_ground()
    for _ in range(20):
        facing, along, aside = rng.choice(DIRECTIONS), rng.randint(9, 40), rng.randint(-8, 8)
        x, y, waypoint = rng.randrange(99), rng.randrange(99), rng.randrange(3)
        dx, dy = facing.dx * along + facing.dy * aside, facing.dy * along + facing.dx * aside
        route = (*ROUTE[:waypoint], Point(x + dx, y + dy))
        tank = add_enemy(world, x, y, rng.choice([BASIC, FAST]), route, waypoint)
        angle, speed = atan2(dy, dx), tank.kind.speed
        centre = x + speed * cos(angle), y + speed * sin(angle)
        check_drive(code, world, tank, centre, facing, waypoint, "Step straight at the waypoint.")


def check_leaks(code, world, leakers, lives, advice):
    siege, before, old_log = world.siege, list(world.tanks), list(world.siege.log)
    tanks = [
        (t.kind, f"waypoint {t.waypoint} of {len(t.route)}", f"health {t.health}") for t in before
    ]
    situation = f"Wave {siege.wave}, with {siege.lives} lives, and {tanks}."
    code.count_leaks(world)
    expect(siege.lives, lives, f"{situation} How many lives are left?", advice)
    expect(
        [before.index(tank) for tank in world.tanks],
        [place for place, tank in enumerate(before) if tank not in leakers],
        f"{situation} Which of them, counting from 0, are still in `world.tanks`?",
        "Remove the tanks that leak, and no others.",
        mistakes=[
            (
                list(range(len(before))),
                "None was removed. Do you remove them from `world.tanks`? `world.enemies` is only "
                "a copy, made afresh each time that you read it.",
            )
        ],
    )
    expect(
        [tank.health for tank in leakers],
        [0] * len(leakers),
        f"{situation} What health have those that leaked?",
        "Set its health to 0, or rockets will chase a tank that has gone.",
    )
    log = old_log + [Record(siege.wave, Fate.LEAKED, 0)] * len(leakers)
    expect(siege.log, log, f"{situation} What is in the log?", "Add a Record for each leak.")
    expect(
        sorted(announced(world)),
        sorted((Event.LEAK, tank.box) for tank in leakers),
        f"{situation} What was announced?",
        "Announce each leak once, at the tank's box.",
    )


@task("count_leaks")
def test_a_tank_at_the_base_costs_a_life(code):
    world = open_ground()
    tank = add_enemy(world, 48, 40, waypoint=3, health=4)
    check_leaks(code, world, [tank], 9, "A tank past its last waypoint costs one life.")


@task("count_leaks")
def test_a_tank_on_its_last_stretch_costs_nothing(code):
    world = open_ground()
    add_enemy(world, 48, 39, waypoint=2)
    check_leaks(code, world, [], 10, "It is still heading for its last waypoint.")


@task("count_leaks")
def test_a_wreck_and_a_player_do_not_leak(code):
    world = open_ground()
    add_enemy(world, 48, 40, waypoint=3, health=0)
    add_tank(world, 0, 24)
    check_leaks(code, world, [], 10, "Only living enemies leak: not a wreck, and not a player.")


@task("count_leaks")
def test_each_tank_has_its_own_route(code):
    world = open_ground()
    add_enemy(world, 48, 20, waypoint=2)
    tank = add_enemy(world, 48, 8, route=ROUTE[:2], waypoint=2)
    check_leaks(code, world, [tank], 9, "A tank leaks at the end of its own `route`.")


@task("count_leaks")
@pytest.mark.parametrize(
    ("lives", "left", "advice"),
    [
        (
            5,
            2,
            "Each of them leaks. Do you remove from the list that you loop over? That skips the "
            "next one.",
        ),
        (2, 0, "Lives never go below 0."),
    ],
)
def test_several_at_once(code, lives, left, advice):
    world = open_ground()
    world.siege.lives = lives
    check_leaks(code, world, [add_enemy(world, 48, 40, waypoint=3) for _ in range(3)], left, advice)


@task("count_leaks")
def test_the_end_of_a_long_route(code):
    world = open_ground()
    add_enemy(world, 48, 40, route=LONG_ROUTE, waypoint=300)
    code.count_leaks(world)
    situation = "There are 10 lives, and a tank has passed all of its 300 waypoints. And now?"
    expect(world.siege.lives, 9, situation, NOT_IS)


@task("count_leaks")
def test_random_arrivals(code, rng):
    for _ in range(10):
        world = open_ground()
        world.siege.wave, world.siege.lives = rng.randint(1, 9), rng.randint(4, 20)
        world.siege.log.append(Record(1, Fate.KILLED, 5))
        for x in range(4):
            add_enemy(world, x, 8, waypoint=rng.randint(2, 3), health=rng.randint(0, 3))
        leakers = [tank for tank in world.tanks if tank.health and tank.waypoint == 3]
        lives = world.siege.lives - len(leakers)
        check_leaks(code, world, leakers, lives, "Each living enemy that has arrived costs a life.")
