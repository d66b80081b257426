"""The queue of enemies, and letting them in one by one."""

from game.kinds import ENEMY_KINDS
from game.world import Recruit, World

from ..stage07_enemy_ai.spawning import spawn_enemy

CARRIERS = (4, 11, 18)


def line_up_enemies(world: World) -> None:
    """Make `world.queue` a list with a `Recruit(kind, carries_pick_up)` for each enemy to come.

    `world.level.enemies` has their names in order, and `ENEMY_KINDS` has the kind for each name.
    Those whose place in the queue is in `CARRIERS` carry a pick-up. The first place is 1, not 0.
    The queue starts empty: append to it, or replace it with a new list.
    """
    world.queue = [
        Recruit(ENEMY_KINDS[name], carries_pick_up=place in CARRIERS)
        for place, name in enumerate(world.level.enemies, start=1)
    ]


def send_next_enemy(world: World) -> None:
    """Let the first recruit of `world.queue` onto the field, if it is time and there is room.

    First take 1 off `world.spawn_timer`, unless it is 0. Nobody comes in this tick if it is still
    above 0, if the queue is empty, or if there are `world.enemy_limit` or more `world.enemies`.

    The points of `world.level.spawns` take turns, starting with the middle one (index
    `len(spawns) // 2`), going right and wrapping round. `world.enemies_sent` is how many turns
    have been taken. If `spawn_enemy` finds that point occupied, do nothing more in this tick.

    Once the tank is there, copy the recruit's `carries_pick_up` to it, take the recruit off the
    queue, add 1 to `enemies_sent`, and set the timer to `world.spawn_delay`.
    """
    if world.spawn_timer > 0:
        world.spawn_timer -= 1
    if world.spawn_timer > 0 or not world.queue or len(world.enemies) >= world.enemy_limit:
        return
    spawns = world.level.spawns
    corner = spawns[(len(spawns) // 2 + world.enemies_sent) % len(spawns)]
    tank = spawn_enemy(world, world.queue[0].kind, corner)
    if tank is not None:
        tank.carries_pick_up = world.queue.pop(0).carries_pick_up
        world.enemies_sent += 1
        world.spawn_timer = world.spawn_delay
