"""Taking pick-ups, and the three that you write: the star, the clock and the shovel."""

from collections.abc import Mapping

from game.actions import IDLE
from game.base import base_wall
from game.entities import Tank
from game.events import Event
from game.kinds import FAST_BULLET_SPEED
from game.pick_ups import MOST_STARS, PICK_UP_POINTS, Gift
from game.tiles import BRICK, STEEL, Power, Tile
from game.timing import TICKS_PER_SECOND
from game.world import World

from ..stage02_map.grid import cell_box
from ..stage04_collisions.boxes import overlaps
from ..stage09_waves.score import add_points

WARNING_TICKS = 3 * TICKS_PER_SECOND
BLINK_TICKS = 8


def collect_pick_ups(world: World, gifts: Mapping[str, Gift]) -> None:
    """Let each of `world.players` take every pick-up whose `box` their `tank` overlaps.

    A player whose tank is None or not `alive` takes nothing. If both players overlap a pick-up,
    the first in the list gets it. To take one:

    - remove it from `world.pick_ups`;
    - call `gifts[pick_up.kind](world, tank)`, which does whatever it does;
    - `add_points` for `PICK_UP_POINTS`;
    - call `world.announce(Event.PICK_UP_TAKEN, box)` with its box.
    """
    for player in world.players:
        tank = player.tank
        if tank is None or not tank.alive:
            continue
        touched = [pick_up for pick_up in world.pick_ups if overlaps(tank.box, pick_up.box)]
        for pick_up in touched:
            world.pick_ups.remove(pick_up)
            gifts[pick_up.kind](world, tank)
            add_points(world, player, PICK_UP_POINTS)
            world.announce(Event.PICK_UP_TAKEN, pick_up.box)


def give_star(world: World, tank: Tank) -> None:
    """Add 1 to the `stars` of `tank.gun`, and improve that same gun to match.

    The first star makes its `speed` `FAST_BULLET_SPEED`, the second makes its `limit` 2, and the
    third makes its `power` `Power.FULL`. A gun that has `MOST_STARS` already does not change.
    """
    gun = tank.gun
    if gun.stars >= MOST_STARS:
        return
    gun.stars += 1
    if gun.stars == 1:
        gun.speed = FAST_BULLET_SPEED
    elif gun.stars == 2:
        gun.limit = 2
    else:
        gun.power = Power.FULL


def hold_frozen(world: World) -> None:
    """If `world.freeze_timer` is above 0, take 1 off it and overrule every enemy.

    The clock sets the timer. This runs after `world.enemies` have chosen what to do, and replaces
    the `action` of each with `IDLE`. A timer of 1 freezes them for exactly one tick.
    """
    if world.freeze_timer > 0:
        world.freeze_timer -= 1
        for enemy in world.enemies:
            enemy.action = IDLE


def run_shovel(world: World) -> None:
    """If `world.shovel_timer` is above 0, take 1 off it and rebuild the wall round the base.

    The shovel sets the timer. Look at it after taking 1 off. From `WARNING_TICKS` up, the wall is
    `STEEL`. Below that it blinks: `BRICK` when `timer // BLINK_TICKS` is even, so that it ends as
    brick, and steel when that is odd.

    `base_wall(world)` gives the cells. Put a whole tile in each with `world.terrain.put`, except
    where any tank overlaps the cell: leave that one as it is, or the tank would be stuck.
    """
    if world.shovel_timer <= 0:
        return
    world.shovel_timer -= 1
    blinking = world.shovel_timer < WARNING_TICKS
    kind = BRICK if blinking and world.shovel_timer // BLINK_TICKS % 2 == 0 else STEEL
    for col, row in base_wall(world):
        cell = cell_box(col, row)
        if not any(overlaps(cell, tank.box) for tank in world.tanks_near(cell)):
            world.terrain.put(col, row, Tile(kind))
