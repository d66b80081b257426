"""The money and the points for playing well, on top of those for each kill."""

from dataclasses import dataclass

from game.events import Event
from game.steps import AddPoints
from game.timing import TICKS_PER_SECOND
from game.world import World

MULTIPLIERS = {"easy": 1, "normal": 2, "hard": 4}
"""Every bonus in points is multiplied by the difficulty's figure."""

POINTS_A_SECOND = 20
POINTS_A_KILL = 50
"""Paid as a wave ends, and twice over if nothing got through."""
POINTS_A_LIFE = 300
POINTS_A_COIN = 5


@dataclass
class Bonuses:
    """Kept in `world.state`."""

    on_offer: int = 0
    """The money for calling the next wave now: a coin for each whole second of the break left."""
    latest: int = 0
    """The points that the last wave to end has earned."""


def hand_out_money(world: World) -> None:
    """Start with the money that the level names, if it does."""
    if text := world.level.setting("money"):
        world.siege.money = int(text)


def pay_bonuses(world: World, add_points: AddPoints) -> None:
    """Pay for a wave that was called early or has just ended, and at last for what is left."""
    siege, bonuses, points = world.siege, world.state(Bonuses), 0
    multiplier = MULTIPLIERS[world.difficulty.name]
    for event, _ in world.events:
        if event is Event.WAVE_STARTED:
            siege.money += bonuses.on_offer
            points = POINTS_A_SECOND * bonuses.on_offer
        elif event is Event.WAVE_ENDED and siege.report:
            points = POINTS_A_KILL * siege.report.kills * (1 if siege.report.leaks else 2)
            if siege.wave == len(world.level.waves):
                points += POINTS_A_LIFE * siege.lives + POINTS_A_COIN * siege.money
            bonuses.latest = points * multiplier
    bonuses.on_offer = siege.timer // TICKS_PER_SECOND if siege.resting else 0
    if points:
        for player in world.players:
            add_points(world, player, points * multiplier)
