"""Flags that heal the players once, and to which they return when they have all fallen."""

from dataclasses import dataclass, field

from game.classic.scrolling import party
from game.expedition.landmarks import CHECKPOINT
from game.expedition.quest import LOOK_TICKS, landmarks
from game.geometry import Box, box_at
from game.steps import Overlaps
from game.world import World

REACH = 24
"""Wide enough that a flag in the middle of a road cannot be missed."""

PARTING_TICKS = 12
"""The camera stays on the wreck until its player has only this long to wait."""


@dataclass
class Checkpoints:
    """Kept in `world.state`."""

    ahead: list[Box] = field(default_factory=list)
    reached: list[Box] = field(default_factory=list)


def plant_flags(world: World) -> None:
    """List the level's checkpoints."""
    world.state(Checkpoints).ahead = [box for _, box in landmarks(world.level, CHECKPOINT.name)]


def reach_checkpoints(world: World, overlaps: Overlaps) -> None:
    """Raise the flag that a player has come to, and heal them both."""
    if world.tick % LOOK_TICKS != 0:
        return
    flags = world.state(Checkpoints)
    tanks = [player.tank for player in world.players if player.tank and player.tank.alive]
    for flag in flags.ahead:
        if any(overlaps(tank.box, flag.grown(REACH)) for tank in tanks):
            flags.ahead.remove(flag)
            flags.reached.append(flag)
            for tank in tanks:
                tank.health = tank.max_health
            world.announce("checkpoint_reached", flag)
            return


def fall_back(world: World) -> None:
    """With nobody left on the field, move the wrecks, where players return, to the last flag."""
    if any(player.tank for player in world.players):
        return
    flags = world.state(Checkpoints)
    due = any(each.lives > 0 and each.respawn_timer <= PARTING_TICKS for each in world.players)
    if due and (flags.ahead or flags.reached):
        for wreck in party(world):
            wreck.box = flags.reached[-1] if flags.reached else box_at(world.level.starts[0])
