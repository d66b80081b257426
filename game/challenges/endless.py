"""Endless: one new field after another, each with a stronger army, until the players fall."""

from random import Random

from game.challenges.battlefields import BOSSES, army, battlefield
from game.level import Level

LEVELS_TO_A_BOSS = 4
MOST_TANKS = 60
MOST_BOSSES = 20

MOODS = ("Broken", "Silent", "Burnt", "Lost", "Iron", "Bitter", "Hollow", "Far", "Grey", "Sunken")
PLACES = ("Ford", "Quarry", "Yard", "Ridge", "Orchard", "Depot", "Marsh", "Mill", "Gate", "Square")


def endless_level(seed: int, number: int) -> Level:
    """Return a run's level. Every fourth has a boss, and from the twelfth on they come together."""
    dice = Random(f"endless {seed} {number}")
    count = 0 if number % LEVELS_TO_A_BOSS else 1 + number // (3 * LEVELS_TO_A_BOSS)
    bosses = dice.choices(BOSSES, k=min(count, MOST_BOSSES))
    enemies = army(dice, min(10 + 2 * number, MOST_TANKS), number, bosses)
    return battlefield(dice, f"{dice.choice(MOODS)} {dice.choice(PLACES)}", number, enemies)
