"""A game of many levels that counts towards a high-score table, and can be left and resumed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from game.actions import Action
from game.difficulty import Difficulty
from game.digest import digest
from game.engine.match import carried_over
from game.entities import Player
from game.level import Level
from game.replays.saved_runs import forget_run, save_run
from game.replays.tape import Reel, Tape
from game.scenes import Situation
from game.scores import Score
from game.screens.host import Host
from game.screens.playthrough import Playthrough
from game.storage.achievements import Tables
from game.timing import TICKS_PER_SECOND
from game.world import Outcome

WORTH_RESUMING = 30 * TICKS_PER_SECOND
"""A run that is shorter than this is saved only if the player asks."""
NO_DIGEST = "0" * 16


class ScoredRun(Playthrough, ABC):
    """Carries the players from level to level, and sees that what they achieve is saved."""

    def __init__(
        self, host: Host, level: Level, players: Sequence[Player], difficulty: Difficulty, seed: int
    ) -> None:
        super().__init__(host, level, players, difficulty, seed)
        self.new_scores: list[Score] = []
        self.leaving = False
        """Whether the player has asked to save it and leave."""
        self.given_up = False
        self._unnamed = [player.number for player in self.world.players]
        self._bookmarked = False

    @property
    @abstractmethod
    def table(self) -> str:
        """The name of its high-score table."""

    @abstractmethod
    def _following(self) -> Level | None:
        """Return the level after this one, if there is one."""

    @property
    def situation(self) -> Situation:
        lost, asks_name = self.world.outcome is Outcome.LOST, self.record_holder is not None
        return Situation(lost, self._following() is None, asks_name and not self.leaving)

    def next_level(self) -> None:
        self.level, self._arrivals = self._following() or self.level, self._survivors()
        self.start_level()
        self.place_bookmark()

    def _survivors(self) -> list[Player]:
        """Return the players for the next level. A partner who was out is back, with one life."""
        players = [carried_over(player) for player in self.world.players]
        for player in players:
            player.lives = max(player.lives, 1)
        return players

    @property
    def restart_is_free(self) -> bool:
        """Whether nothing was brought to this level, so that a restart is just a new game."""
        return not any(player.score for player in self._arrivals)

    @property
    def may_restart(self) -> bool:
        """Whether a restart is free, or anyone has a life to spare for it."""
        return self.restart_is_free or max(self._lives_left()) > 1

    def _lives_left(self) -> list[int]:
        """Return each player's lives, without any that they have gained on this level."""
        pairs = zip(self.match.arrivals, self.world.players, strict=True)
        return [min(before.lives, now.lives) for before, now in pairs]

    def restart_level(self) -> None:
        if not self.restart_is_free:
            self._arrivals = [carried_over(player) for player in self.match.arrivals]
            for player, lives in zip(self._arrivals, self._lives_left(), strict=True):
                player.lives = lives - 1 if lives > 1 else lives
        super().restart_level()
        self.place_bookmark()

    def tick(self, actions: Sequence[Action]) -> None:
        undecided = self.world.outcome is None
        super().tick(actions)
        if undecided and self.world.outcome:
            self._level_ended()

    def _level_ended(self) -> None:
        self.place_bookmark()

    def end(self) -> None:
        """Save everything. A high score that has no name yet gets the one that was used last."""
        super().end()
        self.place_bookmark()
        while (number := self.record_holder) is not None:
            self.enter_score(number, self.host.store.settings.names[number])

    @property
    def bookmark(self) -> Reel | None:
        """Where the run would be resumed. None if it is over, or has hardly begun."""
        world, match = self.world, self.match
        if self.given_up or world.outcome is Outcome.LOST:
            return None
        if world.outcome is Outcome.WON:
            level, players = self._following(), self._survivors()
            return (
                Reel(level, self._seed, self.difficulty, players, [], NO_DIGEST) if level else None
            )
        wanted = self.leaving or self._bookmarked or world.tick >= WORTH_RESUMING
        if self.restart_is_free and not wanted:
            return None
        start = Reel(self.level, match.seed, self.difficulty, match.arrivals, [], NO_DIGEST)
        return self.recorder.latest_of(match) or start

    def place_bookmark(self) -> None:
        """Save the run as it stands, or remove it once it is over."""
        if reel := self.bookmark:
            save_run(self.host.store, self.table, self.replay_of([reel]))
        elif self._bookmarked:
            forget_run(self.host.store, self.table)
        self._bookmarked = reel is not None

    def catch_up(self, reel: Reel) -> None:
        """Play, unseen, all that had been played of this level when the run was left."""
        tape, self._bookmarked = Tape(reel.runs), True
        for _ in range(reel.ticks):
            if (actions := self.host.attempt(self.host.tasks.next_actions, tape)) is not None:
                self.match.tick(actions)
        if reel.runs and digest(self.world) != reel.digest:
            self.host.store.report("That run was saved under other rules. Its level starts again.")
            self.recorder.discard()
            self.start_level()
        # Its score went into the table when it was left, and will go in again when it ends.
        for points in reel.scores or [player.score for player in reel.players]:
            self.host.store.scores.change(partial(self._without_score, points))

    @property
    def record_holder(self) -> int | None:
        """The number of a player who has earned a place in the table and is not in it yet."""
        tables = self.host.store.scores.value
        # The better score goes in first, since it may push the other out.
        for number in sorted(self._unnamed, key=lambda each: -self.world.players[each].score):
            entered = self._with_score(self._score(number, ""), tables)
            if list(entered.get(self.table, ())) != list(tables.get(self.table, ())):
                return number
        return None

    def enter_score(self, number: int, name: str) -> None:
        """Put a player's score in the table."""
        score = self._score(number, name)
        self._unnamed.remove(number)
        self.new_scores.append(score)
        self.host.store.scores.change(partial(self._with_score, score))

    @property
    def scores_so_far(self) -> list[Score]:
        """The scores that `end` would offer to the table."""
        names = self.host.store.settings.names
        return [self._score(number, names[number]) for number in self._unnamed]

    def _score(self, number: int, name: str) -> Score:
        points = self.world.players[number].score
        return Score(name, points, self.level.number, self.difficulty.name)

    def _with_score(self, score: Score, tables: Tables) -> Tables:
        old = list(tables.get(self.table, ()))
        table = self.host.attempt(self.host.tasks.add_score, old, score)
        return tables if table is None else {**tables, self.table: table}

    def _without_score(self, points: int, tables: Tables) -> Tables:
        table, number = list(tables.get(self.table, ())), self.level.number
        # A run that was left between two levels is in the table under the earlier one.
        as_left = [(points, level, self.difficulty.name) for level in (number, number - 1)]
        if ours := [line for line in table if line[1:] in as_left]:
            table.remove(ours[-1])
        return {**tables, self.table: table}
