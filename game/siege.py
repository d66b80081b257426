"""The parts of a world that the Defence mode uses. They hold data only."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from game.entities import Mover, Tank
from game.geometry import Box, Cell, Point, tank_box
from game.own_state import HasState


class TurretModel(NamedTuple):
    """One row of the turret table."""

    level: int
    price: int
    """What it costs to build, or to upgrade to from the level before."""
    range: float
    damage: int
    cooldown_ticks: int


TURRET_MODELS = (
    TurretModel(1, price=40, range=44, damage=2, cooldown_ticks=30),
    TurretModel(2, price=60, range=52, damage=4, cooldown_ticks=27),
    TurretModel(3, price=100, range=60, damage=7, cooldown_ticks=24),
)


@dataclass(slots=True, eq=False)
class Turret(HasState):
    """A rocket launcher. It is dug in, so the players can drive over it."""

    cell: Cell
    model: TurretModel = TURRET_MODELS[0]
    owner: Tank | None = field(default=None, repr=False)
    """The tank of the player who built it, who gets the points for its kills."""
    cooldown: int = 0
    """It cannot fire until this reaches 0."""
    aim: Point | None = None
    """Where it last fired at."""
    box: Box = field(init=False)

    def __post_init__(self) -> None:
        self.box = tank_box(self.cell)


@dataclass(slots=True, eq=False)
class Rocket(Mover):
    """A rocket that follows one enemy. Set `alive` to False when it is spent."""

    target: Tank = field(repr=False)
    damage: int
    owner: Tank | None = field(default=None, repr=False)
    alive: bool = True


class Fate(StrEnum):
    """How an enemy left the field."""

    KILLED = auto()
    LEAKED = auto()


class Record(NamedTuple):
    """One line of the log: what became of one enemy, and the money that it paid."""

    wave: int
    fate: Fate
    reward: int


class Report(NamedTuple):
    """How a wave went."""

    wave: int
    kills: int
    leaks: int
    earned: int
    money: int
    lives: int


@dataclass(slots=True, eq=False)
class Siege:
    """The state of a Defence game. Two players share the money and the lives."""

    money: int = 0
    lives: int = 10
    """The base's lives. The players' own tanks come back for free."""
    wave: int = 0
    """How many waves have started."""
    resting: bool = True
    """Whether this is the break before a wave."""
    timer: int = 0
    """The ticks until the next wave during a break, and until the next tank during a wave."""
    log: list[Record] = field(default_factory=list)
    report: Report | None = None
    road: frozenset[Cell] = frozenset()
