"""A fingerprint of a world, to tell whether two games went the same way."""

import json

from game.entities import Mover
from game.world import World


def digest(world: World) -> str:
    """Return 16 hex digits that depend on what the rules have done, and not on what was drawn."""
    import hashlib  # It is slow to load, and the game's first frame can do without it.

    state = [
        world.tick,
        world.rng.getstate(),
        world.outcome,
        world.event_counts,
        [[tile.kind.letter + tile.part.name for tile in row] for row in world.terrain.tiles],
        [_position(mover) for mover in world.movers()],
        [(tank.kind.name, tank.facing.name, tank.health) for tank in world.tanks],
        [(player.lives, player.score, player.gun.stars) for player in world.players],
        [pick_up.kind for pick_up in world.pick_ups],
    ]
    if world.mode.has_journey:
        state.append([(_position(tank), tank.health) for tank in world.sleepers])
    if world.mode.has_convoys:
        siege = world.siege
        state.append([siege.money, siege.lives, siege.wave, siege.timer, siege.log])
        state.append([(each.cell, each.model.level, each.cooldown) for each in world.turrets])
    return hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()[:16]


def _position(mover: Mover) -> tuple[int, int]:
    # Whole numbers, because 8 and 8.0 are the same place but are not written alike.
    return round(mover.box.x * 256), round(mover.box.y * 256)
