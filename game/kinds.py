"""The tables of tanks and guns. Speeds are in pixels a tick, and times are in ticks."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from game import palette
from game.palette import Color
from game.tiles import Power

BULLET_SPEED = 4
FAST_BULLET_SPEED = 8


@dataclass(slots=True)
class Gun:
    """What a tank fires. Each tank has a gun of its own, so that it can be upgraded."""

    speed: float = BULLET_SPEED
    limit: int = 1
    """How many of its bullets may be in the air at once."""
    power: Power = Power.NORMAL
    damage: int = 1
    reload_ticks: int = 18
    """The least time between two shots, which matters at point-blank range."""
    stars: int = 0


def player_gun() -> Gun:
    """Return the gun that a player starts each life with."""
    return Gun(reload_ticks=6)


@dataclass(frozen=True, eq=False)
class TankKind:
    """One row of the tank table."""

    name: str
    color: Color
    speed: float = 1
    health: int = 1
    points: int = 0
    gun: Gun = field(default_factory=Gun)
    about: str = ""
    """What "How to play" says of it, in at most 18 characters."""
    expedition_health: int = 1
    convoy_health: int = 1
    """Defence: its health in the first wave."""
    reward: int = 0
    """Defence: the money for destroying it."""
    boss: bool = False
    """A boss always hunts, survives a grenade, and keeps an Expedition's exit locked."""

    def __repr__(self) -> str:
        return self.name.upper()


PLAYER_ONE = TankKind("player1", palette.GOLD, speed=1.5, gun=player_gun())
PLAYER_TWO = TankKind("player2", palette.TEAL, speed=1.5, gun=player_gun())
PLAYER_KINDS = (PLAYER_ONE, PLAYER_TWO)

BASIC = TankKind(
    "basic",
    palette.SILVER,
    points=100,
    about="One hit",
    expedition_health=2,
    convoy_health=3,
    reward=5,
)
FAST = TankKind(
    "fast",
    palette.SKY,
    speed=2,
    points=200,
    about="Twice the speed",
    expedition_health=1,
    convoy_health=2,
    reward=6,
)
POWER = TankKind(
    "power",
    palette.VIOLET,
    points=300,
    gun=Gun(FAST_BULLET_SPEED, damage=2),
    about="Fast bullets",
    expedition_health=3,
    convoy_health=5,
    reward=8,
)
ARMOUR = TankKind(
    "armour",
    palette.LIME,
    health=4,
    points=400,
    gun=Gun(damage=2),
    about="Four hits",
    expedition_health=6,
    convoy_health=10,
    reward=15,
)
BOSS = TankKind(
    "boss",
    palette.RED,
    health=16,
    points=2000,
    gun=Gun(limit=2, damage=3),
    about="Hunts you down",
    expedition_health=100,
    convoy_health=40,
    reward=60,
    boss=True,
)

ENEMY_KINDS = {kind.name: kind for kind in (BASIC, FAST, POWER, ARMOUR, BOSS)}
"""The enemies, by the names that level files use. A cartridge may add more."""


def count_bosses(names: Iterable[str]) -> int:
    """Return how many of some names, such as a level's `enemies`, are those of bosses."""
    return sum(name in ENEMY_KINDS and ENEMY_KINDS[name].boss for name in names)


class EnemyColumn(Mapping[str, int]):
    """One figure of every enemy in `ENEMY_KINDS`, by name. Read it like a dictionary."""

    def __init__(self, figure_of: Callable[[TankKind], int]) -> None:
        self._figure_of = figure_of

    def __getitem__(self, name: str) -> int:
        return self._figure_of(ENEMY_KINDS[name])

    def __iter__(self) -> Iterator[str]:
        return iter(ENEMY_KINDS)

    def __len__(self) -> int:
        return len(ENEMY_KINDS)

    def __repr__(self) -> str:
        return repr(dict(self))
