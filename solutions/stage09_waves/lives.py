"""Losing a tank, and getting another."""

from game.kinds import player_gun
from game.players import enter_field, start_box
from game.timing import TICKS_PER_SECOND
from game.world import World

from ..stage04_collisions.boxes import overlaps

RESPAWN_TICKS = TICKS_PER_SECOND


def lose_lives(world: World) -> None:
    """Charge each of `world.players` whose `tank` was destroyed in this tick.

    That is a tank which is still there (not None) but is not `alive`. The player loses 1 of their
    `lives`, their `gun` becomes a new `player_gun()`, and their `respawn_timer` is set to
    `RESPAWN_TICKS`. Leave the wreck for `remove_dead`.
    """
    for player in world.players:
        if player.tank is not None and not player.tank.alive:
            player.lives -= 1
            player.gun = player_gun()
            player.respawn_timer = RESPAWN_TICKS


def respawn_players(world: World) -> None:
    """Bring back each of `world.players` who has `lives` left but whose `tank` is None.

    First take 1 off such a player's `respawn_timer`, unless it is 0. If it is now 0, call
    `enter_field(world, player)`. But if any tank overlaps `start_box(world, player)`, leave that
    for a later tick: nothing ever appears on top of a tank.
    """
    for player in world.players:
        if player.tank is not None or player.lives <= 0:
            continue
        if player.respawn_timer > 0:
            player.respawn_timer -= 1
        start = start_box(world, player)
        occupied = any(overlaps(start, tank.box) for tank in world.tanks_near(start))
        if player.respawn_timer == 0 and not occupied:
            enter_field(world, player)
