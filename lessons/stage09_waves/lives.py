"""Losing a tank, and getting another."""

from game.errors import NotWrittenYet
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
    raise NotWrittenYet("lose_lives")


def respawn_players(world: World) -> None:
    """Bring back each of `world.players` who has `lives` left but whose `tank` is None.

    First take 1 off such a player's `respawn_timer`, unless it is 0. If it is now 0, call
    `enter_field(world, player)`. But if any tank overlaps `start_box(world, player)`, leave that
    for a later tick: nothing ever appears on top of a tank.
    """
    raise NotWrittenYet("respawn_players")
