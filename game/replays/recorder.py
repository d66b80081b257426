"""Records matches as they are played."""

from collections.abc import Sequence

from game.actions import IDLE, Action
from game.difficulty import NORMAL, Difficulty
from game.digest import digest
from game.engine.cartridge import Cartridge
from game.engine.match import Match, carried_over
from game.entities import Player
from game.level import Level
from game.replays.replay_format import MAX_REELS, MAX_TICKS
from game.replays.tape import RecordActions, Reel, Run


def one_run_a_tick(runs: list[Run], actions: Sequence[Action]) -> None:
    """Record without saving any space, which is all that the stages before the last can do."""
    runs.append(Run(tuple(actions)))


class Recorder:
    """Start matches and tick them through this, and `reels` will hold those that have stopped."""

    def __init__(self, cartridge: Cartridge, record: RecordActions | None) -> None:
        self.reels: list[Reel] = []
        self._cartridge = cartridge
        self._record = record
        self._reel: Reel | None = None
        self._ticks = 0

    def start(
        self, level: Level, seed: int, players: Sequence[Player], difficulty: Difficulty = NORMAL
    ) -> Match:
        """Return a new match, which is recorded from now on."""
        self.stop()
        self._match = Match(self._cartridge, level, seed, players, difficulty)
        if len(self.reels) < MAX_REELS and self._ticks < MAX_TICKS:
            seats = len(self._match.world.players)
            arrivals = [carried_over(player) for player in players[:seats]]
            self._reel = Reel(level, seed, difficulty, arrivals, [], digest="")
        return self._match

    def tick(self, actions: Sequence[Action]) -> None:
        """Advance the latest match by one tick."""
        players = len(self._match.world.players)
        if len(actions) != players:
            actions = [*actions, *[IDLE] * players][:players]
        self._match.tick(actions)
        if self._reel and self._record:
            self._record(self._reel.runs, actions)
            self._ticks += 1
            if self._ticks == MAX_TICKS:
                self.stop()

    def so_far(self) -> list[Reel]:
        """Return the reels as they would be if the current one stopped now."""
        if self._reel and self._reel.runs:
            return [*self.reels, self._reel._replace(digest=digest(self._match.world))]
        return self.reels

    def stop(self) -> None:
        """End the current reel. Do this before anything but a tick changes the world."""
        self.reels[:] = self.so_far()
        self._reel = None
