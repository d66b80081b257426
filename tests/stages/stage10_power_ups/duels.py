"""A hunter and its prey, placed for a check."""

from course.kit import add_tank, scene
from game.geometry import DIRECTIONS
from game.kinds import BOSS

UP, RIGHT, DOWN, LEFT = DIRECTIONS
GIVEN = "Please put the given values back."


def duel(text, way, hunter=(0, 0), prey=(0, 0)):
    """Return a world, its enemy and its player, with the scene turned so that right is `way`.

    `hunter` and `prey` nudge each tank by so many pixels, as (right, down) in the drawing.
    """
    rows = ["".join(line.split())[:: way.dx + way.dy] for line in text.strip().splitlines()]
    world = scene("\n".join(map("".join, zip(*rows, strict=True)) if way.dy else rows))
    tanks = world.enemies[0], world.players[0].tank
    for tank, (along, across) in zip(tanks, (hunter, prey), strict=True):
        tank.box = tank.box.moved(way, along).moved(DOWN if way.dx else RIGHT, across)
    return world, *tanks


def apart(dx, dy, x=8, y=8):
    """Return open ground, a hunter, and a prey that is `dx` across and `dy` down from it."""
    x, y = x + max(0, -dx), y + max(0, -dy)
    cols, rows = int(max(x, x + dx) // 8) + 4, int(max(y, y + dy) // 8) + 4
    world = scene(("." * cols + "\n") * rows)
    return world, add_tank(world, x, y, DOWN, BOSS), add_tank(world, x + dx, y + dy)


def centres(tank, prey):
    here, there = (f"({x:g}, {y:g})" for x, y in (tank.box.centre, prey.box.centre))
    return f"The centre of the hunter (d) is at {here}, and that of the prey (^) at {there}."


def add_first_player(world, x, y):
    """Add another player's tank, and put it before the prey in every list."""
    tank = add_tank(world, x, y)
    world.players.reverse()
    world.tanks.reverse()
    return tank
