"""The world: everything that one game of one level consists of."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from game.canvas import Canvas
from game.difficulty import NORMAL, Difficulty
from game.effects import Effect
from game.entities import Block, Bullet, Exit, Mover, PickUp, Player, Tank
from game.events import Announcement, Event
from game.geometry import Box, Cell, Direction
from game.kinds import TankKind
from game.level import Level
from game.modes import MODES, GameMode
from game.nearby import FEW, Buckets
from game.own_state import HasState
from game.screen import FIELD_AREA
from game.siege import Rocket, Siege, Turret
from game.terrain import Terrain


class Outcome(StrEnum):
    """How a level ended."""

    WON = auto()
    LOST = auto()


class Recruit(NamedTuple):
    """An enemy that is waiting for its turn to arrive."""

    kind: TankKind
    carries_pick_up: bool = False


class Rules(NamedTuple):
    """The parts of the cartridge that steps and painters pass on to the stages' functions."""

    stage: int = 0
    fit_tests: Sequence[Callable[["World", Tank, Box], bool]] = ()
    turn: Callable[["World", Tank, Direction], None] | None = None
    hit_handlers: Sequence[Callable[["World", Bullet], None]] = ()
    tile_painters: Sequence[Callable[[Canvas, "World", int, int], None]] = ()


NO_RULES = Rules()


@dataclass(slots=True, eq=False)
class World(HasState):
    """Plain data that the steps of a tick read and change. Every timer counts ticks."""

    level: Level
    rng: Random = field(default_factory=lambda: Random(0))
    """The only source of chance. The same seed and the same actions give the same game."""
    players: list[Player] = field(default_factory=list)
    difficulty: Difficulty = NORMAL
    tick: int = 0
    terrain: Terrain = field(default_factory=lambda: Terrain([]))

    blocks: list[Block] = field(default_factory=list)
    tanks: list[Tank] = field(default_factory=list)
    bullets: list[Bullet] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    pick_ups: list[PickUp] = field(default_factory=list)

    events: list[Announcement] = field(default_factory=list)
    """What has happened so far in this tick."""
    event_counts: Counter[str] = field(default_factory=Counter)

    queue: list[Recruit] = field(default_factory=list)
    """The enemies still to come, next one first."""
    enemies_sent: int = 0
    spawn_timer: int = 0
    base_destroyed: bool = False
    quiet_ticks: int = 0
    """How long it has been since the level's last enemy fell."""
    outcome: Outcome | None = None
    freeze_timer: int = 0
    shovel_timer: int = 0
    signposts: dict[str, dict[Cell, Cell]] = field(default_factory=dict)
    """The ways to each goal that were searched lately. Enemies with the same goal share them."""

    exits: list[Exit] = field(default_factory=list)
    sleepers: list[Tank] = field(default_factory=list)
    """Expedition: the enemies that are too far from the camera to take part."""
    camera: Mover = field(init=False)
    """From stage 11 on, the part of the field that `view` shows. It moves in ticks."""

    turrets: list[Turret] = field(default_factory=list)
    rockets: list[Rocket] = field(default_factory=list)
    siege: Siege = field(default_factory=Siege)
    """Defence: the money, the lives and the waves."""

    shapes: bool = False
    """Whether plain shapes are wanted in place of sprites. For drawing only."""
    defence_keys: tuple[str, ...] = ("Q", "R")
    """The names of player one's keys for the next tool and the next wave. For drawing only."""
    touch: bool = False
    """Whether the player has a touch screen, and so the panel names no keys. For drawing only."""
    calm: bool = False
    """Whether to do without flashing and shaking. For drawing only."""
    view: Box = field(init=False)
    """The part of the field that is on the screen. For drawing only."""
    blend: float = 1.0
    """How far this frame is from the previous tick (0) to the latest (1). For drawing only."""
    rules: Rules = field(default=NO_RULES, repr=False)
    """A match fills this in. It has what later stages and mods have added, too."""
    unwritten: list[str] = field(default_factory=list)
    """The tasks that were skipped because they are not written yet."""

    _tank_buckets: Buckets[Tank] = field(default_factory=Buckets, repr=False)
    _bullet_buckets: Buckets[Bullet] = field(default_factory=Buckets, repr=False)

    def __post_init__(self) -> None:
        # A map that is smaller than the screen is shown in the middle of it.
        spare_x = max(0, FIELD_AREA.w - self.level.field.w)
        spare_y = max(0, FIELD_AREA.h - self.level.field.h)
        self.view = Box(-spare_x // 2, -spare_y // 2, FIELD_AREA.w, FIELD_AREA.h)
        self.camera = Mover(self.view)

    @property
    def mode(self) -> GameMode:
        """The mode of the level."""
        return MODES[self.level.mode]

    @property
    def enemies(self) -> list[Tank]:
        """The tanks on the field that no player drives."""
        return [tank for tank in self.tanks if tank.player is None]

    @property
    def bosses(self) -> list[Tank]:
        """The bosses that are still alive, whether awake or asleep."""
        return [tank for tank in self.tanks + self.sleepers if tank.kind.boss and tank.alive]

    @property
    def pace(self) -> int:
        """The level's number, adjusted for difficulty. The higher, the sooner enemies act."""
        return min(self.level.number + self.difficulty.head_start, 38)

    @property
    def spawn_delay(self) -> int:
        """The ticks between two enemies' arrivals: about 3 s on level 1 and 0.8 s on level 35."""
        return 95 - 2 * self.pace

    @property
    def enemy_limit(self) -> int:
        """How many enemies may be on the field at once."""
        return (6 if len(self.players) > 1 else 4) + self.difficulty.extra_enemies

    def announce(self, event: Event | str, box: Box) -> None:
        """Record that `event` happened at `box`, so that effects and sounds can follow.

        An event of your own is any other name. It plays the sound of that name, if there is one.
        """
        self.events.append(Announcement(event, box))
        self.event_counts[event] += 1

    def tanks_near(self, box: Box) -> Sequence[Tank]:
        """Return every tank that overlaps `box`, and perhaps others that do not."""
        if len(self.tanks) <= FEW:
            return self.tanks
        return self._tank_buckets.near(self.tanks, box, self.tick)

    def bullets_near(self, box: Box) -> Sequence[Bullet]:
        """Return every bullet that overlaps `box` during this tick, and perhaps others."""
        if len(self.bullets) <= FEW:
            return self.bullets
        return self._bullet_buckets.near(self.bullets, box, self.tick)

    def movers(self) -> list[Mover]:
        """Return everything that moves."""
        return [*self.blocks, *self.tanks, *self.bullets, *self.rockets]

    def movers_near(self, box: Box) -> list[Mover]:
        """Return everything that moves and overlaps `box`, and perhaps more."""
        return [*self.blocks, *self.tanks_near(box), *self.bullets_near(box), *self.rockets]
