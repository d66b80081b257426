"""Checkers for `spawning.py`."""

import pytest

from course.kit import add_tank, draw_world, expect, fail, scene, task
from game.entities import Tank
from game.events import Event
from game.geometry import Box, Direction, Point
from game.kinds import ARMOUR, BASIC, ENEMY_KINDS, FAST

YARD = """
    . . . . . . . .
    . . . . . . . .
    . . ^ ^ . . d d
    . . ^ ^ . . d d
"""


def expect_spawn(code, world, kind, corner, room, advice):
    before, box = list(world.tanks), Box(*corner, 16, 16)
    situation = f"Spawn a tank of the kind {kind} at {corner}."
    picture = draw_world(world)
    tank = code.spawn_enemy(world, kind, Point(*corner))

    def check(yours, expected, question, advice):
        expect(yours, expected, f"{situation} {question}", advice, picture=picture)

    check(len(world.tanks), len(before) + room, "How many tanks are there afterwards?", advice)
    events = list(map(tuple, world.events))
    if not room:
        check(tank, None, "What is returned?", "When there is no room, return None.")
        check(events, [], "What is announced?", "Nothing arrived, so announce nothing.")
        return
    if not isinstance(tank, Tank) or set(world.tanks) != {*before, tank}:
        fail(situation, "Return the very tank that you added. Is the last `return` missing?")
    made = "Hand `new_tank` the kind and the corner that you were given."
    check((tank.kind, tank.box), (kind, box), "What are its kind and its box?", made)
    check(tank.health, kind.health, "What is its health?", "It has what `new_tank` gives its kind.")
    down = "Enemies arrive facing down. Does `new_tank` get that as its third argument?"
    check(tank.facing, Direction.DOWN, "Which way does it face?", down)
    warm_up = "Both its `stun` and its `reload` start at `WARM_UP_TICKS`."
    check((tank.stun, tank.reload), (16, 16), "What are its stun and its reload?", warm_up)
    told = "Announce the spawn once, with the new tank's box."
    check(events, [(Event.SPAWN, box)], "What is announced?", told)


@task("spawn_enemy")
def test_the_warm_up_is_as_given(code):
    expect(code.WARM_UP_TICKS, 16, "What is WARM_UP_TICKS?", "Please put the given value back.")


@task("spawn_enemy")
@pytest.mark.parametrize("kind, corner", [(BASIC, (0, 0)), (ARMOUR, (32, 16))])
def test_an_enemy_arrives_on_free_ground(code, kind, corner):
    advice = (
        "There is room, so one tank is added. Do you append it to `world.tanks`? `world.enemies` "
        "is only a copy, made afresh each time that you read it."
    )
    expect_spawn(code, scene(YARD), kind, corner, True, advice)


@task("spawn_enemy")
@pytest.mark.parametrize("corner", [(16, 16), (48, 16), (0.5, 0.5)])
def test_nothing_spawns_on_a_tank(code, corner):
    advice = (
        "It would overlap another tank, so nothing is added. Do you ask `clear_of_tanks` before "
        "you add it?"
    )
    expect_spawn(code, scene(YARD), FAST, corner, False, advice)


@task("spawn_enemy")
@pytest.mark.parametrize("text", ["B B \n B B", ".." + "dd" * 7 + "\n.." + "dd" * 7])
def test_only_a_tank_on_the_spot_prevents_it(code, text):
    advice = "No tank overlaps that place, and nothing else matters: not walls, and not a crowd."
    expect_spawn(code, scene(text), BASIC, (0, 0), True, advice)


@task("spawn_enemy")
def test_any_kind_anywhere(code, rng):
    for _ in range(20):
        world = scene(YARD)
        x, y = corner = rng.randint(0, 96) / 2, rng.choice([0, 0, 0.5, 8, 16])
        room = all(abs(tank.box.x - x) >= 16 or abs(tank.box.y - y) >= 16 for tank in world.tanks)
        advice = "There is room unless the new box overlaps a tank. `clear_of_tanks` knows."
        expect_spawn(code, world, rng.choice(list(ENEMY_KINDS.values())), corner, room, advice)


SPAWNS = (Point(0, 0), Point(24, 0), Point(48, 0))
EMPTY_TOP = """
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
"""


def expect_top_up(code, world, count, corners, advice):
    before, picture = list(world.tanks), draw_world(world)
    situation = (
        f"The spawn points are {[tuple(point) for point in world.level.spawns]}, and count is "
        f"{count}. Enemies already there: {len(world.enemies)}."
    )
    code.top_up_enemies(world, count)
    new = [tank for tank in world.tanks if tank not in before]
    yours = sorted((tank.box.x, tank.box.y) for tank in new)
    corners = sorted(map(tuple, corners))
    expect(yours, corners, f"{situation} Where do new ones appear?", advice, picture=picture)
    expect(
        [(tank.kind, tank.stun) for tank in new],
        [(BASIC, 16)] * len(new),
        f"{situation} What are the kind and the stun of each new one?",
        "They are all `BASIC`, and `spawn_enemy` brings them in.",
    )


@task("top_up_enemies")
def test_an_empty_field_is_filled(code):
    advice = "Each point of `world.level.spawns` gets its turn. Does your loop end too soon?"
    expect_top_up(code, scene(EMPTY_TOP, spawns=SPAWNS), 3, SPAWNS, advice)


@task("top_up_enemies")
@pytest.mark.parametrize("count", [2, 1, 0])
def test_it_stops_when_there_are_enough(code, count):
    advice = "The points are used in order, and only while there are too few enemies."
    expect_top_up(code, scene(EMPTY_TOP, spawns=SPAWNS), count, SPAWNS[:count], advice)


@task("top_up_enemies")
@pytest.mark.parametrize("count, new", [(2, 1), (1, 0), (0, 0)])
def test_enemies_on_the_field_count_and_players_do_not(code, count, new):
    advice = "The `world.enemies` that are on the field already count, and players do not."
    expect_top_up(code, scene(YARD, spawns=SPAWNS), count, SPAWNS[:new], advice)


@task("top_up_enemies")
def test_an_occupied_point_is_passed_over(code):
    text = """
        > > . . . . . .
        > > . . . . . .
    """
    advice = "The first point is occupied. That try adds nobody, so go on to the next points."
    expect_top_up(code, scene(text, spawns=SPAWNS), 2, SPAWNS[1:], advice)


@task("top_up_enemies")
def test_the_points_keep_the_levels_order_and_neither_player_counts(code):
    world = scene(EMPTY_TOP, spawns=SPAWNS[::-1])
    add_tank(world, 0, 16)
    add_tank(world, 16, 16)
    add_tank(world, 32, 16, kind=FAST)
    advice = (
        "The points are used in the level's own order, and the enemies of any kind count, but "
        "neither player does."
    )
    expect_top_up(code, world, 3, SPAWNS[1:], advice)


@task("top_up_enemies")
def test_there_may_not_be_room_for_all(code):
    advice = "Try each point once, and then stop, even if there are still too few."
    expect_top_up(code, scene(EMPTY_TOP, spawns=SPAWNS), 5, SPAWNS, advice)


@task("top_up_enemies")
def test_only_count_limits_them(code):
    spawns = tuple(Point(16 * n, 0) for n in range(8))
    advice = "Only `count` says how many enemies there should be."
    expect_top_up(code, scene(("." * 16 + "\n") * 2, spawns=spawns), 7, spawns[:7], advice)


@task("top_up_enemies")
def test_any_points_and_any_count(code, rng):
    for _ in range(20):
        spawns = [Point(24 * n, 0) for n in sorted(rng.sample(range(6), rng.randint(1, 5)))]
        world = scene(("." * 17 + "\n") * 2, spawns=tuple(spawns))
        for point in rng.sample(spawns, rng.randint(0, min(2, len(spawns)))):
            add_tank(world, *point, kind=rng.choice([None, FAST]))
            spawns.remove(point)
        count = rng.randint(0, 5)
        missing = max(0, count - len(world.enemies))
        advice = "Use the free points from first to last, until there are `count` enemies."
        expect_top_up(code, world, count, spawns[:missing], advice)
