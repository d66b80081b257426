"""A crowded world finds the same neighbours as a search of everything would."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from course.kit import add_tank, scene
from game.geometry import DIRECTIONS, Box
from game.kinds import BASIC
from solutions.stage04_collisions.boxes import overlaps


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10**6))
def test_tanks_near_misses_nobody_while_tanks_move_and_arrive(seed):
    rng, world = Random(seed), scene("..")
    for _ in range(60):
        add_tank(world, rng.randrange(600) / 2, rng.randrange(600) / 2, kind=BASIC)
    world.tanks_near(world.view)
    for tank in world.tanks:
        tank.box = tank.box.moved(rng.choice(DIRECTIONS), 8)
    for _ in range(30):
        box = Box(rng.randrange(-20, 300), rng.randrange(-20, 300), *rng.choices([4, 16, 208], k=2))
        if rng.random() < 0.1:
            world.tanks.pop(0)
            add_tank(world, box.x, box.y, kind=BASIC)
        expected = {tank for tank in world.tanks if overlaps(tank.box, box)}
        assert expected <= set(world.tanks_near(box)) <= set(world.tanks)
