"""The hunter: it attacks if it can, chases if it sees you, and otherwise wanders."""

from math import dist

from game.actions import IDLE, Action
from game.entities import Tank
from game.geometry import BULLET_SIZE, TANK_SIZE, Box, Direction
from game.moods import Pursuit
from game.steps import Brain
from game.tiles import STEEL
from game.world import World

from ..stage02_map.grid import tile_at
from ..stage04_collisions.boxes import overlaps, tiles_under
from ..stage08_kills.combat import hurt

FIRING_RANGE = 80
SIGHT_RADIUS = 112
IN_LINE = TANK_SIZE / 2
RAM_REACH = 0.5
RAM_TICKS = 30


def line_of_fire(world: World, tank: Tank, prey: Tank) -> Direction | None:
    """Return the direction in which `tank` has a shot at `prey`, or None if it has none.

    Measure from the centre of one tank's box to the centre of the other's. They never overlap.

    - The prey must be in line: at most `IN_LINE` pixels to either side of that direction.
    - It must be in range: at most `FIRING_RANGE` pixels along that direction.
    - No `STEEL` may be under the lane. The lane is the box, `BULLET_SIZE` wide, that runs straight
      from the tank's centre until it is level with the prey's centre. Other walls do not count.
    """
    x, y = tank.box.centre
    dx, dy = prey.box.centre.x - x, prey.box.centre.y - y
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        direction = Direction.DOWN if dy > 0 else Direction.UP
        lane = Box(x - BULLET_SIZE / 2, min(y, y + dy), BULLET_SIZE, abs(dy))
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        direction = Direction.RIGHT if dx > 0 else Direction.LEFT
        lane = Box(min(x, x + dx), y - BULLET_SIZE / 2, abs(dx), BULLET_SIZE)
    else:
        return None
    kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(lane)]
    return None if STEEL in kinds else direction


def hunt(world: World, tank: Tank, prey: Tank, chase: Pursuit, wander: Brain) -> None:
    """Decide what a hunter does about `prey` in this tick. The first of these that applies wins.

    1. **Ram**, if `tank.box.grown(RAM_REACH)` overlaps the prey's box. Its `action` is `IDLE`. If
       its `reload` is 0, it `hurt`s the prey by its `gun.damage` and `reload` becomes `RAM_TICKS`.
    2. **Fire**, if it has a `line_of_fire`. Its action is to go that way and fire.
    3. **Chase**, if the boxes' centres are at most `SIGHT_RADIUS` apart in a straight line. Call
       `chase(world, tank, prey)`, which sets the action.
    4. **Wander**. Call `wander(world, tank)`, which sets the action.
    """
    if overlaps(tank.box.grown(RAM_REACH), prey.box):
        tank.action = IDLE
        if tank.reload == 0:
            hurt(world, prey, tank.gun.damage, tank)
            tank.reload = RAM_TICKS
    elif (direction := line_of_fire(world, tank, prey)) is not None:
        tank.action = Action(direction, fire=True)
    elif dist(tank.box.centre, prey.box.centre) <= SIGHT_RADIUS:
        chase(world, tank, prey)
    else:
        wander(world, tank)
