"""Clears a player's start of enemies that stay on it, as they do when they are penned in."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from game.actions import IDLE, Action
from game.entities import Player
from game.events import Event
from game.players import start_box
from game.steps import Overlaps
from game.timing import TICKS_PER_SECOND
from game.world import World

PATIENCE = 10 * TICKS_PER_SECOND
CLEAR = "clear"
"""It takes an order, which is recorded, so that replays from before this rule play as they did."""


@dataclass
class Wait:
    """How long a player's new tank has been overdue."""

    ticks: int = 0


def with_clearing_orders(world: World, actions: Sequence[Action]) -> Sequence[Action]:
    """Return the players' actions, with the order for each who has waited long enough."""
    return [
        Action(order=CLEAR) if _has_waited(player) else action
        for player, action in zip(world.players, chain(actions, repeat(IDLE)), strict=False)
    ]


def clear_blocked_starts(world: World, overlaps: Overlaps) -> None:
    """Carry out that order. Nobody gets points for these enemies."""
    if not world.mode.has_queue:  # The other modes have their own ways to bring a player back.
        return
    for player in world.players:
        if player.tank or player.lives <= 0 or player.respawn_timer > 0:
            player.state(Wait).ticks = 0
            continue
        if player.action.order == CLEAR and _has_waited(player):
            for enemy in world.enemies:
                if enemy.alive and overlaps(enemy.box, start_box(world, player)):
                    enemy.health = 0
                    world.announce(Event.ENEMY_DESTROYED, enemy.box)
        player.state(Wait).ticks += 1


def _has_waited(player: Player) -> bool:
    return player.tank is None and player.state(Wait).ticks >= PATIENCE
