"""The table of bosses."""

from dataclasses import replace
from typing import NamedTuple

from game import palette
from game.bosses.attacks import BEAMS, BROOD, CHARGE, LIGHTNING, QUAKE, SHELLS, Attack
from game.kinds import BOSS, Gun, TankKind
from game.level import Level
from game.palette import Color

LEVELS_APART = 7


class Rogue(NamedTuple):
    """A kind of boss, and the attacks that it takes in turn in each of its three phases."""

    kind: TankKind
    phases: tuple[tuple[Attack, ...], ...]


def _kind(
    name: str, color: Color, about: str, health: int, rank: int, speed: float = 1
) -> TankKind:
    """Return a boss. Its `health` is for Classic, whose later levels are hard enough without it."""
    # The gun is weak, because a boss's danger should lie in what it has given warning of.
    return TankKind(
        name,
        color,
        speed,
        health,
        points=2000 + 500 * rank,
        gun=Gun(reload_ticks=36),
        about=about,
        expedition_health=130 + 10 * rank,
        convoy_health=36 + 2 * rank,
        reward=60,
        boss=True,
    )


_IN_ORDER = (
    Rogue(
        _kind("ram", palette.ORANGE, "Charges: step away", 21, 1),
        ((CHARGE,), (CHARGE, CHARGE, QUAKE), (CHARGE, QUAKE)),
    ),
    Rogue(
        _kind("bombard", palette.GREEN, "Shells from afar", 15, 2, speed=0.5),
        ((SHELLS,), (SHELLS, SHELLS, QUAKE), (SHELLS,)),
    ),
    Rogue(
        _kind("tesla", palette.BLUE, "Beams in a cross", 15, 3),
        ((BEAMS,), (BEAMS, LIGHTNING), (LIGHTNING, LIGHTNING, BEAMS)),
    ),
    Rogue(
        _kind("hive", palette.PINK, "Mites shield it", 9, 4, speed=0.5),
        ((BROOD,), (BROOD, QUAKE), (BROOD, SHELLS, QUAKE)),
    ),
    Rogue(
        _kind("warlord", palette.RED, "Knows every trick", 12, 5),
        ((SHELLS, CHARGE), (BEAMS, BROOD, LIGHTNING), (SHELLS, CHARGE, LIGHTNING, QUAKE)),
    ),
)
ROGUES = {rogue.kind.name: rogue for rogue in _IN_ORDER}


def with_own_boss(level: Level) -> Level:
    """Return a level of the Classic campaign with its block's boss in place of the plain one.

    The files name the plain one, so that every stage can play them.
    """
    name = _IN_ORDER[(level.number - 1) // LEVELS_APART % len(_IN_ORDER)].kind.name
    return replace(
        level, enemies=tuple(name if each == BOSS.name else each for each in level.enemies)
    )
