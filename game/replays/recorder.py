"""Records matches as they are played."""

from collections.abc import Sequence

from game.actions import Action
from game.digest import digest
from game.engine.match import Match
from game.replays.replay_format import MAX_TICKS
from game.replays.sides import Billing
from game.replays.tape import RecordActions, Reel, Run


def one_run_a_tick(runs: list[Run], actions: Sequence[Action]) -> None:
    """Record without saving any space, which is all that the stages before the last can do."""
    runs.append(Run(tuple(actions)))


class Recorder:
    """Notes the actions of the match that it watches. `reels` holds those that have stopped."""

    def __init__(self, record: RecordActions) -> None:
        self.reels: list[Reel] = []
        self._record = record
        self._match: Match | None = None
        self._runs: list[Run] = []
        self._ticks = 0
        self._last_stopped: Match | None = None

    def watch(self, match: Match) -> None:
        """Record a match that has not had its first tick, in place of the last one."""
        self.stop()
        self._match, self._runs, self._ticks = match, [], 0
        match.observers.append(self._note)

    def _note(self, actions: Sequence[Action]) -> None:
        self._record(self._runs, actions)
        self._ticks += 1
        if self._ticks == MAX_TICKS:  # A file can begin only where a level does.
            self.stop()

    def so_far(self) -> list[Reel]:
        """Return the reels as they would be if the current one stopped now."""
        match = self._match
        if match is None or not self._runs:
            return self.reels
        level, difficulty, end = match.world.level, match.world.difficulty, digest(match.world)
        reel = Reel(level, match.seed, difficulty, match.arrivals, self._runs, end)
        scores = [player.score for player in match.world.players]
        reel = reel._replace(scores=scores, outcome=match.world.outcome)
        if match.world.mode.has_sides:
            reel = reel._replace(sides=[player.state(Billing) for player in match.world.players])
        return [*self.reels, reel]

    def latest_of(self, match: Match) -> Reel | None:
        """Return the reel of the match that was watched last, if any of it has been recorded."""
        recorded = match is self._last_stopped or (match is self._match and self._runs)
        return self.so_far()[-1] if recorded else None

    def stop(self) -> None:
        """End the current reel. Do this before anything but a tick changes the world."""
        self.reels[:] = self.so_far()
        if self._match and self._runs:
            self._last_stopped = self._match
        self.discard()

    def discard(self) -> None:
        """End the current reel, and do not keep it."""
        if self._match:
            self._match.observers.remove(self._note)
        self._match = None
