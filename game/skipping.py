"""Saves time from stage 11 on, by not calling a rule that is known to have nothing to do.

With the course's rules, nothing here decides anything: take it out of the wiring, and every game
goes the same way. If you change a rule, check that what each function here trusts is still true.
"""

from collections.abc import Callable, Sequence
from math import ceil, floor

from game.entities import Bullet, Tank
from game.geometry import BULLET_SIZE, TANK_SIZE, TILE_SIZE, Box
from game.nearby import SPARE_REACH
from game.steps import Fits, HitHandler, Step, all_of, run_steps
from game.tiles import ICE
from game.world import World


def only_if(needed: Callable[[World], bool], *steps: Step) -> Step:
    """Return a step that runs `steps` in the ticks in which they are `needed`."""

    def step(world: World) -> None:
        if needed(world):
            run_steps(world, steps)

    return step


def any_ice(world: World) -> bool:
    """Return whether the map has ice."""
    return ICE in world.terrain.kinds


def any_pick_ups(world: World) -> bool:
    """Return whether a pick-up is lying on the field."""
    return len(world.pick_ups) > 0


def any_damage(world: World) -> bool:
    """Return whether a tank is hurt or destroyed."""
    for tank in world.tanks:
        if tank.health < tank.max_health:
            return True
    return False


def quick_fits(walls: Fits, tanks: Fits) -> Fits:
    """Return a test for driving that asks only about tiles that are new and tanks that are close.

    At 1 pixel a tick, a tank reaches new tiles in only one tick out of eight. This trusts that
    it fitted where it began the tick, that `walls` goes only by the tiles under the box and by
    `has_boat`, and that `tanks` minds only a tank that overlaps the box.
    """
    walls, tanks = _only_at_walls(all_of(walls)), all_of(tanks)

    def fits(world: World, tank: Tank, box: Box) -> bool:
        # Not `tank.box`: a rule may move the tank first, and move it back if the answer is no.
        old_x, old_y, x, y = tank.previous.x, tank.previous.y, box.x, box.y
        # A tank is a whole number of tiles wide, so it reaches new ones by passing a grid line.
        # `old_x % TILE_SIZE` is the way back to a line, and `-old_x % TILE_SIZE` the way on to one.
        same_columns = x == old_x or -(old_x % TILE_SIZE) <= x - old_x <= -old_x % TILE_SIZE
        same_rows = y == old_y or -(old_y % TILE_SIZE) <= y - old_y <= -old_y % TILE_SIZE
        if not (same_columns and same_rows) and not walls(world, tank, box):
            return False
        left, right = x - TANK_SIZE, x + TANK_SIZE
        for other in world.tanks_near(box):
            at = other.box
            if other is not tank and left < at.x < right and y - TANK_SIZE < at.y < y + TANK_SIZE:
                return tanks(world, tank, box)
        return True

    return fits


def _only_at_walls(walls: Fits) -> Fits:
    """Return a test that is not asked about bare ground, nor twice by a tank that it stops."""

    def fits(world: World, tank: Tank, box: Box) -> bool:
        terrain, question = world.terrain, (box, tank.has_boat)
        if question in terrain.refused:
            return False
        x, y, w, h = box
        bare = terrain.is_bare(floor(x), floor(y), ceil(x + w) - 1, ceil(y + h) - 1)
        if bare or walls(world, tank, box):
            return True
        terrain.refused.add(question)
        return False

    return fits


def quick_hits(handlers: Sequence[HitHandler]) -> HitHandler:
    """Return one handler that calls all these, but not while a bullet flies in the open.

    It trusts that they care only about tiles, tanks and other bullets. List a handler for anything
    else, such as a mine, beside this one and not inside it.
    """
    looked_from, in_the_open = None, False

    def handle_all(world: World, bullet: Bullet) -> None:
        nonlocal looked_from, in_the_open
        # A bullet takes all of a tick's small steps in a row, so one look ahead does for them all.
        if bullet.previous is not looked_from:
            looked_from, in_the_open = bullet.previous, _in_the_open(world, bullet)
        if not in_the_open:
            for handle in handlers:
                handle(world, bullet)

    return handle_all


def _in_the_open(world: World, bullet: Bullet) -> bool:
    """Return whether a bullet's path in this tick is over bare ground, with nothing near it."""
    x, y, reach = floor(bullet.previous.x), floor(bullet.previous.y), ceil(bullet.speed)
    dx, dy = bullet.direction.dx * reach, bullet.direction.dy * reach
    # The first and last whole pixels that it could touch.
    left, right = (x + dx, x + BULLET_SIZE) if dx < 0 else (x, x + dx + BULLET_SIZE)
    top, bottom = (y + dy, y + BULLET_SIZE) if dy < 0 else (y, y + dy + BULLET_SIZE)

    box = bullet.box
    # A student's own rule may have moved it, or made it too fast for `tanks_near` to see ahead.
    ordinary = left <= box.x <= right and top <= box.y <= bottom and reach <= SPARE_REACH
    if not (ordinary and world.terrain.is_bare(left, top, right, bottom)):
        return False

    # A tank whose corner is between these could be hit.
    x1, x2, y1, y2 = left - TANK_SIZE, right + 1, top - TANK_SIZE, bottom + 1
    for tank in world.tanks_near(box):
        if tank is not bullet.owner and x1 < tank.box.x < x2 and y1 < tank.box.y < y2:
            return False
    for other in world.bullets_near(box):
        if other is not bullet:
            at, trail = other.box, other.speed + BULLET_SIZE
            if left - trail < at.x < right + trail and top - trail < at.y < bottom + trail:
                return False
    return True
