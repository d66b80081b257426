"""The things in the world. They hold data only: the stages supply the rules."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from game.actions import IDLE, Action
from game.geometry import Box, Direction, Point, box_at
from game.kinds import Gun, TankKind, player_gun
from game.own_state import HasState
from game.tiles import Power


@dataclass(slots=True, eq=False)
class Mover(HasState):
    """Anything that moves. Rules use `box`; painters use `shown`."""

    box: Box
    """Where it is."""
    previous: Box = field(init=False, repr=False)
    """Where it was when this tick began."""
    shown: Box = field(init=False, repr=False)
    """Where to draw it: somewhere between `previous` and `box`."""

    def __post_init__(self) -> None:
        self.previous = self.shown = self.box


@dataclass(slots=True, eq=False)
class Block(Mover):
    """The sliding square of the first two stages."""

    direction: Direction = Direction.RIGHT
    speed: float = 2


class Mood(StrEnum):
    """What an enemy is trying to do."""

    WANDER = auto()
    CHASE = auto()
    RAID = auto()
    HUNT = auto()


@dataclass(slots=True, eq=False)
class Tank(Mover):
    """A player's tank or an enemy's. Make one with `new_tank`. Every timer counts ticks."""

    kind: TankKind
    facing: Direction
    gun: Gun
    health: int
    max_health: int
    player: Player | None = field(default=None, repr=False)
    """Who drives it. An enemy has None."""
    action: Action = IDLE
    blocked: bool = False
    """Whether something cut its last drive short."""
    reload: int = 0
    """It cannot fire until this reaches 0."""
    stun: int = 0
    """It cannot turn or drive until this reaches 0."""
    shield: int = 0
    """It cannot be hurt until this reaches 0."""
    killer: Tank | None = field(default=None, repr=False)
    turn_timer: int = 0
    fire_timer: int = 0
    mood: Mood = Mood.WANDER
    detour: int = 0
    """A chaser that got jammed wanders until this reaches 0."""
    carries_pick_up: bool = False
    has_boat: bool = False
    slide: float = 0
    """How many more pixels it will slide on ice."""
    route: tuple[Point, ...] = ()
    """Defence: the waypoints that its centre passes through."""
    waypoint: int = 0
    """Defence: the index in `route` of the waypoint that it is heading for."""

    @property
    def alive(self) -> bool:
        """Whether it has any health left."""
        return self.health > 0

    @property
    def is_enemy(self) -> bool:
        """Whether the computer drives it."""
        return self.player is None


def new_tank(kind: TankKind, corner: Point, facing: Direction = Direction.UP) -> Tank:
    """Return an undamaged tank with its top left corner at `corner`."""
    return Tank(box_at(corner), kind, facing, replace(kind.gun), kind.health, kind.health)


@dataclass(slots=True, eq=False)
class Bullet(Mover):
    """A shot in the air. Set `alive` to False to stop it."""

    direction: Direction
    owner: Tank = field(repr=False)
    speed: float
    power: Power = Power.NORMAL
    damage: int = 1
    alive: bool = True
    fresh: bool = True
    """Whether it was fired this tick and has yet to fly."""


@dataclass(slots=True, eq=False)
class PickUp:
    """A prize lying on the field. `kind` is its name, such as "star"."""

    kind: str
    box: Box


@dataclass(slots=True, eq=False)
class Exit:
    """The way out of an Expedition map."""

    box: Box


@dataclass(slots=True, eq=False)
class Player(HasState):
    """A person's side of the game, which outlasts any one tank or level."""

    number: int
    """0 for player one, 1 for player two."""
    lives: int = 3
    """Tanks left, counting the one on the field."""
    score: int = 0
    gun: Gun = field(default_factory=player_gun)
    """The very gun that their tank uses, so upgrades carry over to the next level."""
    kills: Counter[str] = field(default_factory=Counter)
    """Enemies destroyed on this level, by the name of their kind."""
    earned_extra_life: bool = False
    tank: Tank | None = None
    last_tank: Tank | None = field(default=None, repr=False)
    """Their tank, or its wreck while they wait for another."""
    action: Action = IDLE
    respawn_timer: int = 0
