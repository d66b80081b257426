"""A recorded game as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.actions import Action
from game.difficulty import Difficulty
from game.entities import Player
from game.level import Level
from game.replays.sides import Billing
from game.world import Outcome

Actions = tuple[Action, ...]
"""What was asked for in one tick: an action for each player."""


@dataclass(slots=True)
class Run:
    """The same actions for some ticks in a row."""

    actions: Actions
    ticks: int = 1


@dataclass
class Tape:
    """Runs that are being played back, and how far that has got."""

    runs: Sequence[Run]
    index: int = 0
    """Which run is playing."""
    used: int = 0
    """How many of its ticks have been played."""


RecordActions = Callable[[list[Run], Sequence[Action]], None]
NextActions = Callable[[Tape], Sequence[Action] | None]


class Reel(NamedTuple):
    """One go at one level: all that is needed to make it happen again."""

    level: Level
    seed: int
    difficulty: Difficulty
    players: Sequence[Player]
    """As they were when the level began."""
    runs: list[Run]
    digest: str
    """The fingerprint of the world after the last run."""
    sides: Sequence[Billing] = ()
    """Versus: who played, and what they thought."""
    scores: Sequence[int] = ()
    outcome: Outcome | None = None
    """How it ended, for a list to show. Only playing it again can show that these are true."""

    @property
    def ticks(self) -> int:
        """How long it lasts."""
        return sum(run.ticks for run in self.runs)


class Replay(NamedTuple):
    """The levels of a game in the order played, and the stage whose rules they were played by."""

    stage: int
    reels: Sequence[Reel]
    mod: str = ""
    """The `mod` of the cartridge that it was played on."""
