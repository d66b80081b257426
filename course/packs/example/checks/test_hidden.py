"""This file has `hidden` in its name, so students learn only whether a task passed it."""

import math

from course.kit import add_tank, expect, scene, task
from game.geometry import Point

from .test_blasts import FIELD


def damage(code, distance):
    return 0 if distance > code.REACH else max(1, code.POWER - math.floor(distance / 8))


@task("blast_damage")
def test_every_distance(code):
    for halves in range(120):
        distance = halves / 2
        yours, expected = code.blast_damage(distance), damage(code, distance)
        expect(yours, expected, f"blast_damage({distance})", "Check the edges of each tile.")


@task("hurt_by_blast")
def test_a_crowd(code, rng):
    """`rng` makes up cases, and `--seed` changes them."""
    world, centre = scene(FIELD), Point(100, 100)
    tanks = [add_tank(world, rng.randint(50, 130), rng.randint(50, 130)) for _ in range(40)]
    expected = []
    for tank in tanks:
        tank.health = rng.randint(1, 5)
        expected.append(max(0, tank.health - damage(code, math.dist(centre, tank.box.centre))))
    code.hurt_by_blast(world, centre)
    yours = [tank.health for tank in tanks]
    expect(yours, expected, "The health of 40 tanks", "Is every tank hurt, and none below 0?")
