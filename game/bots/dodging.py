"""How the bot keeps off the ground that a boss has marked."""

from game.actions import Action
from game.bosses.fight import dangers
from game.entities import Tank
from game.geometry import DIRECTIONS, Box, Direction
from game.tanks import fits
from game.world import World

STEP = 4
FURTHEST = 56


def with_care(world: World, tank: Tank, action: Action) -> Action:
    """Return `action`, unless the tank should get off marked ground, or stop short of it."""
    marks = dangers(world)
    if not marks:
        return action
    if not _clear(tank.box, marks):
        ways = sorted(DIRECTIONS, key=lambda way: _escape(world, tank, way, marks))
        return Action(ways[0])
    if action.direction is tank.facing and not _clear(tank.box.moved(tank.facing, STEP), marks):
        return Action(fire=action.fire)
    if action.direction and not _clear(tank.box.grown(STEP), marks):
        return Action(fire=action.fire)  # A turn may snap the tank sideways.
    return action


def _escape(world: World, tank: Tank, way: Direction, marks: list[Box]) -> float:
    """Return how far it is to safety in one direction, or a large number if that is no way out."""
    box = tank.box
    for distance in range(STEP, FURTHEST, STEP):
        if not fits(world, tank, tank.box.moved(way, distance)):
            return 9 * FURTHEST
        box = tank.box.moved(way, distance)
        if _clear(box, marks):
            return distance - 2 * (way is tank.facing)
        # No straight line leads out of the middle of a cross, but one leads onto a single arm.
        if _count(box, marks) < _count(tank.box, marks) - 1:
            return FURTHEST + distance - 2 * (way is tank.facing)
    return 8 * FURTHEST


def _count(box: Box, marks: list[Box]) -> int:
    return sum(not _clear(box, [mark]) for mark in marks)


def _clear(box: Box, marks: list[Box]) -> bool:
    """Return whether there is a gap of a pixel or more between a box and every mark."""
    return all(
        max(mark.x - box.right, box.x - mark.right, mark.y - box.bottom, box.y - mark.bottom) >= 1
        for mark in marks
    )
