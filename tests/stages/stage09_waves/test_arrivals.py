"""Checkers for `arrivals.py`."""

import pytest

from course.kit import add_tank, draw_world, expect, fail, scene, task
from game.difficulty import DIFFICULTIES
from game.geometry import Point
from game.kinds import ARMOUR, BASIC, BOSS, ENEMY_KINDS, FAST, POWER
from game.world import Recruit

KINDS = [BASIC, FAST, POWER, ARMOUR, BOSS]


def expect_line_up(code, kinds, carriers, advice, mistakes=()):
    names = tuple(kind.name for kind in kinds)
    world = scene(".", enemies=names)
    code.line_up_enemies(world)
    if not isinstance(world.queue, list) or not all(isinstance(r, Recruit) for r in world.queue):
        fail(
            f"`world.queue` is now {world.queue!r:.150}.",
            "It has to be a list, and each thing in it a `Recruit(kind, carries_pick_up)`.",
        )
    expect(
        [recruit.kind for recruit in world.queue],
        kinds,
        f"The level's enemies are {names}. Which kinds are in `world.queue`?",
        "`world.queue` needs one recruit for each name, in order.",
        mistakes=[(names, "Those are still names. Look each one up in `ENEMY_KINDS`.")],
    )
    expect(
        [place for place, recruit in enumerate(world.queue, 1) if recruit.carries_pick_up],
        carriers,
        f"The level has {len(kinds)} enemies. Counting from 1, which places carry a pick-up?",
        advice,
        mistakes=mistakes,
    )


@task("line_up_enemies")
def test_the_carriers_are_as_given(code):
    expect(code.CARRIERS, (4, 11, 18), "What is CARRIERS?", "Please put the given value back.")


@task("line_up_enemies")
def test_names_become_recruits(code):
    expect_line_up(code, [FAST, BASIC, ARMOUR], [], "None of these places is in `CARRIERS`.")


@task("line_up_enemies")
def test_three_of_twenty_carry_a_pick_up(code):
    mistakes = [
        ([5, 12, 19], "Each is one place late. Python counts from 0, but the first place is 1."),
        (
            [4, 9, 14, 19],
            "Every enemy of one name is a carrier. Do you use `index(name)`? It finds the first "
            "with that name, and names repeat. `enumerate` counts the places.",
        ),
    ]
    advice = "A recruit carries one when its place is `in CARRIERS`."
    expect_line_up(code, KINDS * 4, [4, 11, 18], advice, mistakes)
    expect_line_up(code, [BOSS] * 4, [4], advice)


@task("line_up_enemies")
def test_any_list_of_enemies(code, rng):
    for count in (0, 4, 10, 11, 17, 18, rng.randint(25, 30)):
        kinds = rng.choices(list(ENEMY_KINDS.values()), k=count)
        carriers = [place for place in (4, 11, 18) if place <= count]
        advice = "A level may have any number of enemies. The carriers' places stay the same."
        expect_line_up(code, kinds, carriers, advice)


def front(points=3, enemies=0, players=1, number=1, **fields):
    """Return a world with spawn points 24 px apart along the top, and tanks parked below them."""
    spawns = tuple(Point(24 * index, 0) for index in range(points))
    cols = max(3 * points - 1, 2 * (enemies + players))
    world = scene(("." * cols + "\n") * 5, spawns=spawns, number=number)
    for index, kind in enumerate([None] * players + [BASIC] * enemies):
        add_tank(world, 16 * index, 24, kind=kind)
    world.queue = [Recruit(FAST), Recruit(ARMOUR, carries_pick_up=True), Recruit(POWER)]
    for name, value in fields.items():
        setattr(world, name, value)
    return world


def expect_arrival(code, world, point, advice, mistakes=()):
    """Expect the first recruit at spawn point number `point`, or nobody if that is None."""
    tanks, queue, picture = list(world.tanks), list(world.queue), draw_world(world)
    timer, sent, spawns = world.spawn_timer, world.enemies_sent, world.level.spawns
    situation = (
        f"There are {len(spawns)} spawn points along the top. spawn_timer is {timer}, enemies_sent "
        f"is {sent}, enemy_limit is {world.enemy_limit}, and the queue is "
        f"{[recruit.kind for recruit in queue]}."
    )
    code.send_next_enemy(world)

    def check(yours, expected, question, advice, mistakes=()):
        question = f"{situation} {question}"
        expect(yours, expected, question, advice, mistakes=mistakes, picture=picture)

    new = [tank for tank in world.tanks if tank not in tanks]
    comes = point is not None
    check(len(new), int(comes), "How many enemies arrive?", advice)
    if comes:
        (tank,) = new
        turns = (
            "The turns start at the middle point, move on by one with each enemy, and wrap round."
        )
        where = spawns.index(tank.box[:2]) if tank.box[:2] in spawns else tank.box
        check(where, point, "At which point, counting from 0?", turns, mistakes)
        first = "The next to come is the first of the queue, at index 0."
        check(tank.kind, queue[0].kind, "What kind arrives?", first)
        copy = "Copy `carries_pick_up` from the recruit that arrives to its new tank."
        check(tank.carries_pick_up, queue[0].carries_pick_up, "Does it carry a pick-up?", copy)
    check(
        [recruit.kind for recruit in world.queue],
        [recruit.kind for recruit in queue[comes:]],
        "What is the queue afterwards?",
        "Only the first recruit leaves the queue: when its tank is on the field, and not before.",
    )
    counted = "`enemies_sent` goes up by 1 when a tank arrives, and only then."
    check(world.enemies_sent, sent + comes, "What is enemies_sent afterwards?", counted)
    check(
        world.spawn_timer,
        world.spawn_delay if comes else max(0, timer - 1),
        "What is spawn_timer afterwards?",
        "After an arrival, the timer starts again from `world.spawn_delay`."
        if comes
        else "Nobody came, so the timer only counts down: by 1 in every tick, but never below 0.",
    )


@task("send_next_enemy")
def test_the_first_enemy_comes_at_once_in_the_middle(code):
    mistakes = [(0, "The first turn belongs to the middle point, at index `len(spawns) // 2`.")]
    advice = "The timer is 0, a recruit is waiting and there is room, so one enemy comes."
    expect_arrival(code, front(), 1, advice, mistakes)


@task("send_next_enemy")
@pytest.mark.parametrize("sent, point", [(1, 2), (2, 0), (3, 1)])
def test_the_points_take_turns(code, sent, point):
    world = front(enemies_sent=sent)
    del world.queue[: sent - 1]
    expect_arrival(code, world, point, "The timer is 0 and there is room, so one enemy comes.")


@task("send_next_enemy")
@pytest.mark.parametrize("timer, point", [(10, None), (2, None), (1, 1)])
def test_an_enemy_comes_in_the_tick_that_the_timer_reaches_zero(code, timer, point):
    advice = (
        "The timer loses 1, and an enemy comes in this same tick if that leaves 0, but no sooner."
    )
    expect_arrival(code, front(spawn_timer=timer), point, advice)


@task("send_next_enemy")
@pytest.mark.parametrize("timer", [0, 5])
def test_nobody_comes_from_an_empty_queue(code, timer):
    expect_arrival(code, front(queue=[], spawn_timer=timer), None, "Nobody is left to come.")


@task("send_next_enemy")
@pytest.mark.parametrize(
    "enemies, players, point", [(3, 1, 1), (4, 1, None), (5, 1, None), (5, 2, 1), (6, 2, None)]
)
def test_the_field_holds_only_so_many(code, enemies, players, point):
    advice = "One comes only while `world.enemies` has fewer than `world.enemy_limit` tanks in it."
    expect_arrival(code, front(enemies=enemies, players=players), point, advice)


@task("send_next_enemy")
def test_the_timer_runs_while_the_field_is_full(code):
    expect_arrival(
        code, front(enemies=4, spawn_timer=9), None, "The field is full, so nobody comes."
    )


@task("send_next_enemy")
def test_an_occupied_point_makes_everything_wait(code):
    world = front(players=0)
    add_tank(world, 24, 8)
    advice = "The point whose turn it is has a tank on it. Wait for it: do not try another."
    expect_arrival(code, world, None, advice)


@task("send_next_enemy")
def test_recruits_may_be_alike(code):
    world = front(queue=[Recruit(BASIC), Recruit(FAST), Recruit(BASIC)])
    expect_arrival(code, world, 1, "The timer is 0 and there is room, so one enemy comes.")


@task("send_next_enemy")
def test_any_moment_of_any_level(code, rng):
    for points in [1, 2, 3, 4, 5] * 5:
        sent, timer = rng.randint(0, 19), rng.choice([0, 0, 1, 1, rng.randint(2, 90)])
        enemies, players = rng.choice([0, 1, 2, 3, 4, 6]), rng.randint(1, 2)
        world = front(points, enemies, players, rng.randint(1, 35), enemies_sent=sent)
        world.spawn_timer, world.difficulty = timer, rng.choice(list(DIFFICULTIES.values()))
        world.queue = [Recruit(kind, rng.random() < 0.5) for kind in rng.sample(KINDS, 3)]
        turns = [*range(points // 2, points), *range(points // 2)] * 20
        comes = timer <= 1 and enemies < world.enemy_limit
        advice = "One comes if the timer is now 0 and there are fewer than `world.enemy_limit`."
        expect_arrival(code, world, turns[sent] if comes else None, advice)
