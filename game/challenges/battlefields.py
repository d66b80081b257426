"""Classic levels from dice. Every part of one can be reached, by the way it is built.

A Daily challenge's replay is checked against what this makes, so the same dice must always give
the same level: to change anything here is to disown every such replay.
"""

from itertools import product
from random import Random

from game.geometry import TANK_TILES, Point
from game.level import Level

SIDE = 13
"""A field is planned in blocks of a tank's size, and has this many each way."""
MIDDLE = SIDE // 2
STARTS = (Point(64, 192), Point(128, 192))
SPAWNS = (Point(0, 0), Point(96, 0), Point(192, 0))
HOME = ("..BBBB..", "..BEEB..", "..BEEB..")

PILLARS = ("SSBBB.", "SBBBB.", "SWWBB.", "WWWSB.")
PATCHES = ("F", "F", "FI", "I")
"""Each field has one mixture of pillars, and one of patches."""
BOSSES = ("ram", "bombard", "tesla", "hive", "warlord")

Plan = dict[tuple[int, int], str]
"""A letter for each block of the left half, which the right half mirrors."""


def battlefield(dice: Random, name: str, number: int, enemies: tuple[str, ...]) -> Level:
    """Return a new field with a base, and with these enemies."""
    plan = _plan(dice)
    tiles = range(SIDE * TANK_TILES)
    blocks = [min(col // TANK_TILES, SIDE - 1 - col // TANK_TILES) for col in tiles]
    rows = ["".join(plan.get((col, row // TANK_TILES), ".") for col in blocks) for row in tiles]
    margin = (len(tiles) - len(HOME[0])) // 2
    for row, letters in enumerate(HOME, start=-len(HOME)):
        rows[row] = rows[row][:margin] + letters + rows[row][-margin:]
    return Level(name, tuple(rows), STARTS, SPAWNS, enemies, number)


def _plan(dice: Random) -> Plan:
    plan: Plan = {}
    pillars, patches = dice.choice(PILLARS), dice.choice(PATCHES)
    for _ in range(3):
        left, top, letter = dice.randrange(MIDDLE), dice.randrange(1, 9), dice.choice(patches)
        plan |= dict.fromkeys(product((left, left + 1), (top, top + 1)), letter)
    # Steel and water go only where an odd column meets an odd row, so they shut nothing in.
    for col, row in product(range(1, MIDDLE, 2), range(1, SIDE - 2, 2)):
        plan[col, row] = dice.choice(pillars)
        arm = dice.choice([(col, row + 1), (col, row + 1), (col + 1, row), (col - 1, row)])
        plan.setdefault(arm, "B")
    plan[MIDDLE, 8] = "S"  # Nobody can shell the base from the far end.
    plan |= {(col, SIDE - 1): "B" for col in (1, 2)}
    return plan


def army(dice: Random, size: int, strength: int, bosses: list[str]) -> tuple[str, ...]:
    """Return `size` tanks, with bosses spread among them. At `strength` 12, none is basic."""
    weights = {"basic": max(0, 12 - strength), "fast": 4, "power": 2 + strength // 3}
    weights["armour"] = 1 + strength // 2
    tanks = dice.choices(list(weights), list(weights.values()), k=size)
    for place, boss in enumerate(bosses, start=1):
        tanks.insert(place * len(tanks) // (len(bosses) + 1), boss)
    return tuple(tanks)
