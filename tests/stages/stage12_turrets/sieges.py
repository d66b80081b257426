"""What the checkers of this stage build their scenes with."""

from course.kit import add_tank, scene
from game.geometry import Point
from game.kinds import BASIC

ROUTE = (Point(8, 8), Point(48, 8), Point(48, 40))


def open_ground():
    return scene("\n".join(["." * 8] * 6))


def add_enemy(world, x, y, kind=BASIC, route=ROUTE, waypoint=1, **fields):
    """Add a convoy's tank with its centre at (x, y)."""
    tank = add_tank(world, x - 8, y - 8, kind=kind, route=route, waypoint=waypoint, **fields)
    return just_moved(tank)


def just_moved(mover):
    """Put `previous` and `shown` elsewhere, so that a rule which reads them is found out."""
    mover.previous = mover.shown = mover.box.shifted(-2, -1)
    return mover


def announced(world):
    return [tuple(announcement) for announcement in world.events]
