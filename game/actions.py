"""What a player, a bot or a replay can ask for. Nothing here knows about the world."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from game.geometry import Cell, Direction


class Action(NamedTuple):
    """What a tank is asked to do during one tick."""

    direction: Direction | None = None
    fire: bool = False
    build: bool = False
    """Defence: buy or upgrade a turret."""
    site: Cell | None = None
    """Defence: where to build, if that was pointed at and is not just ahead of the tank."""
    order: str = ""
    """A word for the mode's rules. In Defence: "wave", "sell", or the kind of turret to build."""


IDLE = Action()
"""Do nothing."""


class Button(StrEnum):
    """A control, whichever key, stick or finger works it."""

    UP = auto()
    RIGHT = auto()
    DOWN = auto()
    LEFT = auto()
    FIRE = auto()
    BUILD = auto()
    PAUSE = auto()
    TOOL = auto()
    WAVE = auto()

    def __repr__(self) -> str:
        return f"Button.{self.name}"


DIRECTION_OF = {
    Button.UP: Direction.UP,
    Button.RIGHT: Direction.RIGHT,
    Button.DOWN: Direction.DOWN,
    Button.LEFT: Direction.LEFT,
}
"""The buttons that steer, and where to."""


class Binding(NamedTuple):
    """What a key is for: which player's button it works. Player one is number 0."""

    player: int
    button: Button


class Press(NamedTuple):
    """A player's button going down or coming up."""

    player: int
    button: Button
    down: bool


@dataclass
class Controller:
    """One player's buttons. Both lists run from the oldest press to the newest."""

    held: list[Button] = field(default_factory=list)
    """The buttons that are down now. One that two keys hold down is listed twice."""
    tapped: list[Button] = field(default_factory=list)
    """The buttons that went down since the last tick, whether or not they still are."""
