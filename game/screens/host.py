"""What every screen is, and what they all share."""

from abc import ABC, abstractmethod
from typing import Any, Protocol

from game.canvas import Canvas
from game.engine.attempts import Attempts
from game.engine.cartridge import Cartridge
from game.engine.program import Inputs, Program
from game.level import Level
from game.scenes import Signal
from game.screens.tasks import Tasks
from game.storage.store import Store


class Host(Protocol):
    """The services that the arcade offers its screens."""

    cartridge: Cartridge
    tasks: Tasks
    store: Store
    attempt: Attempts
    sounds: list[str]
    """The names of the sounds that this tick has asked for so far."""
    finished: bool
    touch: bool

    def signal(self, signal: Signal) -> None:
        """Ask the state machine for the next scene."""

    def open(self, screen: "Screen") -> None:
        """Show a menu on top of the current screen."""

    def back(self) -> None:
        """Close the menu that is on top."""

    def lose_focus(self) -> None:
        """Tell the screen on top that the player has turned to another window."""

    def new_game(self, level: Level, in_campaign: bool) -> None:
        """Start playing, with the players and difficulty of the settings."""

    def new_seed(self) -> int:
        """Return the luck for a new game."""

    def begin(self, playthrough: Any) -> None:
        """Leave the title's menus, and play a `Playthrough`, which needs a host in its turn."""


class Screen(ABC):
    """One thing that fills the window, and takes the input while it does."""

    program: Program | None = None
    """The editor, replay or bot's game that it runs, if it is a `ProgramScreen`."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.age = 0
        """The ticks that it has been on top for. An idle screen ticks at no steady rate."""

    @abstractmethod
    def tick(self, inputs: Inputs) -> None:
        """React to what the people did."""

    @abstractmethod
    def draw(self, canvas: Canvas, blend: float) -> None:
        """Draw the whole screen."""

    @property
    def idle(self) -> bool:
        """Whether nothing will change until someone does something."""
        return False

    def lose_focus(self) -> None:  # noqa: B027 (a screen need not care)
        """React to the player turning to another window."""

    def may_quit(self) -> bool:
        """Return whether the window may close now."""
        return True
