"""The Daily challenge: the same level, luck and difficulty for everyone who plays on one date."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random

from game.challenges.battlefields import BOSSES, army, battlefield
from game.difficulty import NORMAL
from game.level import Level
from game.steps import AddPoints
from game.timing import TICKS_PER_SECOND
from game.world import Outcome, World

SETTING = "daily"
"""The line of a level that gives its date, and switches the bonus on."""
DIFFICULTY = NORMAL
TANKS = 24
BONUS_SECONDS = 5 * 60
POINTS_A_SECOND = 50
POINTS_A_LIFE = 1000


def today() -> date:
    """Return the date on the player's own calendar."""
    return date.today()


def daily_seed(day: date) -> int:
    """Return the luck of a day."""
    return day.toordinal()


def daily_level(day: date) -> Level:
    """Return the level of a day. Monday's is the gentlest, and Sunday's the fiercest."""
    dice, strength = Random(f"daily {day}"), 3 + day.weekday()
    enemies = army(dice, TANKS, strength, [dice.choice(BOSSES)])
    level = battlefield(dice, f"Daily {day}", 2 * strength, enemies)
    return replace(level, settings=((SETTING, str(day)),))


def day_of(level: Level) -> date | None:
    """Return the day whose challenge a level says that it is."""
    text = level.setting(SETTING)
    return date.fromisoformat(text) if text else None


def time_bonus(world: World) -> int:
    """Return what speed would earn if the level were won now."""
    return POINTS_A_SECOND * max(0, BONUS_SECONDS - world.tick // TICKS_PER_SECOND)


@dataclass
class FinalScore:
    """The score as the level ended, kept in `player.state`."""

    points: int | None = None
    bonus: int = 0


def settle_daily(world: World, add_points: AddPoints) -> None:
    """Pay for speed and for lives when a challenge is won. Nothing after its end can score."""
    if not (world.outcome and world.level.setting(SETTING)):
        return
    for player in world.players:
        final = player.state(FinalScore)
        if final.points is None:
            if world.outcome is Outcome.WON:
                final.bonus = time_bonus(world) + POINTS_A_LIFE * player.lives
                add_points(world, player, final.bonus)
            final.points = player.score
        player.score = final.points
