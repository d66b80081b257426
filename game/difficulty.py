"""The three difficulty settings."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    """How a setting bends the rules."""

    name: str
    lives: int
    extra_enemies: int
    """Added to the number of enemies allowed on the field at once."""
    head_start: int
    """Enemies arrive and attack as they would this many levels later."""


EASY = Difficulty("easy", lives=5, extra_enemies=-1, head_start=-12)
NORMAL = Difficulty("normal", lives=3, extra_enemies=0, head_start=0)
HARD = Difficulty("hard", lives=3, extra_enemies=1, head_start=12)

DIFFICULTIES = {difficulty.name: difficulty for difficulty in (EASY, NORMAL, HARD)}
