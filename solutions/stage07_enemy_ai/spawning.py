"""Bringing enemies onto the field."""

from game.entities import Tank, new_tank
from game.events import Event
from game.geometry import Direction, Point
from game.kinds import BASIC, TankKind
from game.world import World

from ..stage04_collisions.obstacles import clear_of_tanks

WARM_UP_TICKS = 16


def spawn_enemy(world: World, kind: TankKind, corner: Point) -> Tank | None:
    """Add an enemy to `world.tanks` with its top left corner at `corner`, and return it.

    Make it with `new_tank(kind, corner, facing)`, facing down. It needs a moment to warm up: set
    both its `stun` and its `reload` to `WARM_UP_TICKS`. Call `world.announce(Event.SPAWN, box)`
    with its box.

    If it would not be `clear_of_tanks` there, change nothing and return None.
    """
    tank = new_tank(kind, corner, Direction.DOWN)
    if not clear_of_tanks(world, tank, tank.box):
        return None
    tank.stun = tank.reload = WARM_UP_TICKS
    world.tanks.append(tank)
    world.announce(Event.SPAWN, tank.box)
    return tank


def top_up_enemies(world: World, count: int) -> None:
    """Bring `world.enemies` up to `count` by spawning `BASIC` enemies, as far as there is room.

    Try each point of `world.level.spawns` once, in order, and stop as soon as there are enough.
    A point that is occupied is passed over.
    """
    for corner in world.level.spawns:
        if len(world.enemies) < count:
            spawn_enemy(world, BASIC, corner)
