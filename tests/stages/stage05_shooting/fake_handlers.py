"""Hit handlers for the checkers to pass in."""

from course.kit import fail
from game.entities import Bullet


def handler(field, act):
    """Return a handler that checks how it is called, and then calls `act(bullet)`."""

    def handle(world=None, bullet=None):
        if world is not field or not isinstance(bullet, Bullet):
            fail("A handler was given the wrong things.", "Call it as `handle(world, bullet)`.")
        act(bullet)

    return handle
