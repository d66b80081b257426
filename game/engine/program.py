"""A program is whatever a console runs: one stage, the full game with its menus, or the editor."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from game.actions import Action, Button
from game.canvas import Canvas
from game.engine.keys import PAUSE_KEYS, Controls
from game.geometry import Point
from game.level import Level
from game.sound import SILENCE, Cue


@dataclass(frozen=True)
class Launch:
    """What was asked for on the command line. None leaves the choice to the program."""

    level: Level | None = None
    players: int | None = None
    seed: int | None = None
    record: Path | None = None


@dataclass(slots=True)
class Inputs:
    """All that the people did since the last tick."""

    actions: list[Action] = field(default_factory=list)
    """One for each player."""
    pressed: list[Button] = field(default_factory=list)
    """The buttons that went down, whoever's they are."""
    keys: list[str] = field(default_factory=list)
    """The keys that went down, such as "G" or "Ctrl+Z"."""
    text: str = ""
    pasted: str = ""
    pad_buttons: list[int] = field(default_factory=list)
    """The numbers of the gamepad buttons that went down."""
    pointer: Point | None = None
    """Where on the screen the mouse or finger is, if it moved or was pressed."""
    clicks: list[int] = field(default_factory=list)
    """The mouse buttons that went down, as `game.engine.mouse` numbers them."""
    dragging: frozenset[int] = frozenset()
    """The mouse buttons that are down now."""

    @property
    def pause(self) -> bool:
        """Whether anyone asked to pause, or to carry on."""
        return Button.PAUSE in self.pressed or any(key in PAUSE_KEYS for key in self.keys)


class Preferences(Protocol):
    """What every program takes from the player's settings."""

    @property
    def controls(self) -> Controls: ...
    @property
    def loudness(self) -> float: ...
    @property
    def music_loudness(self) -> float: ...
    @property
    def full_screen(self) -> bool: ...
    @property
    def whole_pixels(self) -> bool: ...


class Program(ABC):
    """Reads inputs and draws on a canvas, and so runs on the desktop and in the browser alike."""

    def __init__(self) -> None:
        self.controls = Controls()
        self.players = 1
        self.finished = False
        """Set this to close the window."""
        self.cues: list[Cue] = []
        """The sounds that the latest tick started."""
        self.volume = 1.0
        """From 0 to 1, for every sound alike."""
        self.ambience = SILENCE
        """The music and the loops that should be sounding now."""
        self.music_volume = 1.0
        """The music's share of `volume`."""
        self.speed = 1.0
        """How fast its ticks come. Below 1 they are the same ticks, further apart."""
        self.full_screen = False
        self.whole_pixels = False
        self.touch = False
        """Whether the player is using a touch screen, so that hints should name no keys."""
        self.to_copy = ""
        """A level's code for the clipboard. The adapter puts it there, and empties this."""

    def adopt(self, settings: Preferences) -> None:
        """Use the player's own controls, volume and kind of window."""
        self.controls, self.volume = settings.controls, settings.loudness
        self.music_volume = settings.music_loudness
        self.full_screen, self.whole_pixels = settings.full_screen, settings.whole_pixels

    @abstractmethod
    def tick(self, inputs: Inputs) -> None:
        """Advance by one tick."""

    @abstractmethod
    def draw(self, canvas: Canvas, blend: float) -> None:
        """Draw the whole screen, `blend` of the way from the previous tick to the latest."""

    @property
    def idle(self) -> bool:
        """Whether nothing will change until someone does something."""
        return False

    @property
    def unwritten(self) -> list[str]:
        """The tasks that had to be skipped."""
        return []

    @property
    def unsaved(self) -> bool:
        """Whether closing it without asking would lose someone's work."""
        return False

    @property
    def wants_drags(self) -> bool:
        """Whether a finger should drag as a mouse does. Otherwise a swipe steers."""
        return False

    @property
    def wants_text(self) -> bool:
        """Whether it is waiting for a line to be typed, so that a phone must offer a keyboard."""
        return False

    @property
    def pausable(self) -> bool:
        """Whether something is being played, and the pause button does not just work a menu."""
        return True

    def warn(self, problem: str) -> None:  # noqa: B027 (a program need not care)
        """Tell the player that what seemed to be saved is not."""

    def lose_focus(self) -> None:  # noqa: B027 (a program need not care)
        """React to the player turning to another window."""

    def ask_to_quit(self) -> None:
        """React to the window's close button."""
        self.finished = True

    def toggle_full_screen(self) -> None:
        """React to the full-screen key."""
        self.full_screen = not self.full_screen

    def close(self) -> str:
        """Save what must outlast the window, and return anything there is to say about that.

        An adapter calls this last, however things ended. It may raise `UserError`.
        """
        return ""
