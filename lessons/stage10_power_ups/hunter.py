"""The hunter: it attacks if it can, chases if it sees you, and otherwise wanders."""

from math import dist, sqrt

from game.actions import IDLE, Action
from game.entities import Tank
from game.errors import NotWrittenYet
from game.geometry import BULLET_SIZE, TANK_SIZE, Box, Direction, Point, towards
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
    raise NotWrittenYet("line_of_fire")


def hunt(world: World, tank: Tank, prey: Tank, chase: Pursuit, wander: Brain) -> None:
    """Decide what a hunter does about `prey` in this tick. The first of these that applies wins.

    1. **Ram**, if `tank.box.grown(RAM_REACH)` overlaps the prey's box. Its `action` is `IDLE`. If
       its `reload` is 0, it `hurt`s the prey by its `gun.damage` and `reload` becomes `RAM_TICKS`.
    2. **Fire**, if it has a `line_of_fire`. Its action is to go that way and fire.
    3. **Chase**, if the boxes' centres are at most `SIGHT_RADIUS` apart in a straight line. Call
       `chase(world, tank, prey)`, which sets the action.
    4. **Wander**. Call `wander(world, tank)`, which sets the action.
    """
    raise NotWrittenYet("hunt")
