"""The kinds of turret, and the convoys that call for each. Times are in ticks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game import palette
from game.kinds import Gun, TankKind
from game.level import Level
from game.palette import Color
from game.siege import TURRET_MODELS, Turret, TurretModel


class TurretKind(NamedTuple):
    """What a turret is for. Its `models` give its figures at each level."""

    name: str
    about: str
    """What the game says of it, in at most 18 characters."""
    color: Color
    models: tuple[TurretModel, ...]
    splash: float = 0
    """How far from the hit other enemies feel it too, in pixels."""
    chill: int = 0
    """How long it slows them for."""
    pierces: bool = False
    """Whether it goes through plating."""


def _models(*rows: tuple[int, int, int, int]) -> tuple[TurretModel, ...]:
    """Each row is a price, a range, a damage and a cooldown."""
    return tuple(TurretModel(level, *row) for level, row in enumerate(rows, 1))


PLAIN = TurretKind("rocket", "Good all round", palette.ORANGE, TURRET_MODELS)
"""Stage 12's turret, which is the only one on a level that has no `turrets` setting."""

# Each upgrade adds more damage a second than the same money spent on new turrets would.
ROCKET = PLAIN._replace(models=_models((40, 44, 2, 24), (40, 50, 5, 24), (80, 56, 10, 20)))
FROST = TurretKind(
    "frost",
    "Slows them down",
    palette.SKY,
    _models((30, 40, 1, 30), (30, 46, 2, 22), (60, 52, 4, 15)),
    splash=18,
    chill=60,
)
MORTAR = TurretKind(
    "mortar",
    "Hits a whole crowd",
    palette.RED,
    _models((60, 50, 3, 54), (60, 56, 7, 54), (120, 62, 14, 48)),
    splash=22,
)
LANCE = TurretKind(
    "lance",
    "Pierces plating",
    palette.VIOLET,
    _models((60, 58, 8, 81), (60, 66, 16, 69), (120, 76, 30, 54)),
    pierces=True,
)
TURRET_KINDS = {kind.name: kind for kind in (ROCKET, FROST, MORTAR, LANCE)}

RACER = TankKind(
    "racer",
    palette.ORANGE,
    speed=3,
    points=250,
    about="Very fast",
    expedition_health=1,
    convoy_health=5,
    reward=8,
)
MITE = TankKind(
    "mite",
    palette.PINK,
    speed=1.5,
    points=50,
    gun=Gun(speed=3),
    about="Comes in swarms",
    convoy_health=2,
    reward=2,
)
PLATED = TankKind(
    "plated",
    palette.GLACIER,
    health=6,
    points=500,
    gun=Gun(damage=2),
    about="Thick plating",
    expedition_health=9,
    convoy_health=9,
    reward=18,
)
ANSWERS = {RACER.name: FROST, MITE.name: MORTAR, PLATED.name: LANCE}
"""The turret that each kind of enemy calls for, by the enemy's name."""


@dataclass
class Mount:
    """The kind of a turret, kept in `turret.state`."""

    kind: TurretKind = PLAIN


def kind_of(turret: Turret) -> TurretKind:
    """Return what kind a turret is."""
    return turret.state(Mount).kind


@lru_cache(maxsize=32)
def parse_turrets(text: str) -> tuple[TurretKind, ...]:
    """Read a level's `turrets` setting, such as `rocket, frost`."""
    names = dict.fromkeys(text.lower().replace(",", " ").split())
    if not names or not names.keys() <= TURRET_KINDS.keys():
        raise ValueError(f"Use some of: {', '.join(TURRET_KINDS)}.")
    return tuple(TURRET_KINDS[name] for name in names)


def has_tactics(level: Level) -> bool:
    """Return whether a level names its turrets, which switches on selling, plating and bonuses."""
    return bool(level.settings and level.setting("turrets"))


def kinds_for_sale(level: Level) -> tuple[TurretKind, ...]:
    """Return the kinds of turret that can be built on a level."""
    return parse_turrets(level.setting("turrets")) if has_tactics(level) else (PLAIN,)
