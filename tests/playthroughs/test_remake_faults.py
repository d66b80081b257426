"""The faults that players report of other tank games.

Those about keys, jingles and sound devices are tested with the screens, in `tests/arcade`.
"""

from itertools import combinations

import pytest
from hands import Hands, arena
from hypothesis import given, settings
from hypothesis import strategies as st

from course.kit import add_bullet, add_tank
from game.actions import Button
from game.base import base_wall
from game.digest import digest
from game.events import Event
from game.geometry import Box, Direction
from game.kinds import BASIC
from game.levels import parse_level
from game.tiles import EMPTY, STEEL, Tile
from solutions.stage04_collisions.boxes import overlaps
from solutions.stage04_collisions.obstacles import clear_of_walls

FIELD = "\n".join(["." * 12] * 12)
STEERING = [Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT]
MOVES = st.lists(st.tuples(st.sampled_from(STEERING), st.integers(1, 25)), min_size=10, max_size=25)


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(MOVES, st.integers(0, 99))
def test_no_tank_sticks_in_bricks_or_teleports_at_a_corner(moves, seed):
    hands = Hands(10, seed=seed)
    for button, ticks in moves:
        for _ in range(ticks):
            hands.hold(button, Button.FIRE, ticks=1)
            for tank in hands.world.tanks:
                assert clear_of_walls(hands.world, tank, tank.box)
                assert abs(tank.box.x - tank.previous.x) + abs(tank.box.y - tank.previous.y) <= 4
            assert not any(overlaps(a.box, b.box) for a, b in combinations(hands.world.tanks, 2))


def test_the_shovel_does_not_wall_a_tank_in():
    hands = Hands(10)
    for col, row in base_wall(hands.world):
        hands.world.terrain.put(col, row, Tile(EMPTY))
    hands.tank.box = Box(80, 192, 16, 16)
    hands.world.shovel_timer = 600
    hands.wait(1)
    hands.hold(Button.LEFT, ticks=20)
    assert hands.tank.box.x == 64
    assert {hands.world.terrain.tiles[r][c].kind for c, r in base_wall(hands.world)} == {STEEL}


def test_no_enemy_spawns_on_the_base():
    level = parse_level(".....EE.....\n" * 2 + "............\n" * 10)
    assert not any(overlaps(Box(*corner, 16, 16), level.base) for corner in level.spawns)


def test_no_enemy_spawns_on_a_tank():
    hands = Hands(10, arena(FIELD, start=(8, 0), enemies=("basic",)))
    hands.wait(100)
    assert hands.world.enemies == []
    hands.hold(Button.RIGHT, ticks=10)
    assert len(hands.world.enemies) == 1


def test_no_player_respawns_onto_an_enemy():
    hands = Hands(9, arena(FIELD))
    hands.tank.health = 0
    hands.wait(1)
    squatter = add_tank(hands.world, 8, 8, kind=BASIC, stun=1000)
    hands.wait(100)
    assert hands.tank is None
    squatter.box = squatter.box.shifted(8, 0)
    hands.wait(1)
    assert hands.tank.box[:2] == (0, 0)


@pytest.mark.parametrize("button", STEERING)
@pytest.mark.parametrize("gap", [0, 0.5, 2])
def test_a_tank_directly_ahead_is_hit(button, gap):
    hands = Hands(9, arena(FIELD, start=(40, 40)))
    hands.hold(button, ticks=1)
    x, y, _, _ = hands.tank.box.moved(hands.tank.facing, 16 + gap)
    enemy = add_tank(hands.world, x, y, kind=BASIC, stun=99, reload=99)
    hands.hold(Button.FIRE, ticks=1)
    assert not enemy.alive


def test_a_tank_can_fire_while_it_moves():
    hands = Hands(10, arena(FIELD, start=(0, 80)))
    hands.hold(Button.UP, Button.FIRE, ticks=10)
    assert (hands.tank.box.y, hands.world.event_counts[Event.SHOT]) == (65, 1)


def test_fast_bullets_that_cross_between_two_ticks_cancel():
    hands = Hands(9, arena(FIELD))
    enemy = add_tank(hands.world, 80, 80, kind=BASIC, stun=99, reload=99)
    add_bullet(hands.world, 36, 40, Direction.RIGHT, hands.tank, speed=8)
    add_bullet(hands.world, 40, 36, Direction.DOWN, enemy, speed=8)
    hands.wait(1)
    assert hands.world.bullets == []


def test_no_timer_runs_during_a_pause():
    hands = Hands(10)
    hands.world.freeze_timer = hands.world.shovel_timer = 100
    hands.wait(10)
    hands.key("P")
    hands.wait(500)
    assert (hands.world.freeze_timer, hands.world.shovel_timer, hands.tank.shield) == (90, 90, 80)


def test_the_game_is_the_same_on_a_slow_computer_and_a_fast_one():
    digests = set()
    for frame_rate in (10, 60, 240):
        hands = Hands(10)
        for _ in range(10 * frame_rate):
            hands.console.advance(1 / frame_rate)
        hands.console.advance(0.01)
        digests.add((hands.world.tick, digest(hands.world)))
    assert [tick for tick, _ in digests] == [300]
