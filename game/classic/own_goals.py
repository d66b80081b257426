"""Notices the players' shots at their own base, so that they can be told. It changes no rule."""

from dataclasses import dataclass

from game.entities import Bullet
from game.events import Event
from game.geometry import TANK_SIZE
from game.steps import Overlaps
from game.world import World


@dataclass
class OwnGoals:
    """Kept in `world.state`."""

    wall_hit_at: int | None = None
    """The tick in which a player last damaged the wall round the base."""
    culprit: int | None = None
    """The number of the player who destroyed the base."""


def note_own_goal(world: World, bullet: Bullet, overlaps: Overlaps) -> None:
    """Look at what a player's bullet has just done, if it has stopped beside the base."""
    player, base = bullet.owner.player, world.level.base
    if bullet.alive or not (player and base and world.events):
        return
    event, box = world.events[-1]
    if event is Event.BASE_DESTROYED and overlaps(bullet.box, base):
        world.state(OwnGoals).culprit = player.number
    elif event is Event.TILE_DAMAGED and overlaps(box, base.grown(TANK_SIZE)):
        world.state(OwnGoals).wall_hit_at = world.tick
