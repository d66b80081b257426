"""The states of the full game, and what moves it from one to another."""

from enum import Enum, auto
from typing import NamedTuple


class Scene(Enum):
    """What the game is showing. Menus such as the options open on top of a scene."""

    TITLE = auto()
    INTRO = auto()
    PLAY = auto()
    PAUSED = auto()
    TALLY = auto()
    GAME_OVER = auto()
    VICTORY = auto()
    NAME_ENTRY = auto()
    SCORES = auto()

    def __repr__(self) -> str:
        return f"Scene.{self.name}"


class Signal(Enum):
    """What a scene can ask for."""

    DONE = auto()
    """It has done its job: go on."""
    PAUSE = auto()
    AGAIN = auto()
    """Play the level again."""
    QUIT = auto()
    """Give up this game."""

    def __repr__(self) -> str:
        return f"Signal.{self.name}"


class Situation(NamedTuple):
    """How the game stands, where that decides which scene comes next."""

    lost: bool = False
    last_level: bool = False
    high_score: bool = False
    """Whether someone has earned a place in the table, and has not yet given their name."""
