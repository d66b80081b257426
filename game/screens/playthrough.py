"""One game, from its first level to its last life."""

from collections.abc import Sequence
from functools import partial

from game.actions import Action
from game.difficulty import Difficulty
from game.engine.match import Match, new_players
from game.level import Level
from game.levels import campaign
from game.look.debug import DebugView
from game.replays import recent
from game.replays.recorder import Recorder
from game.replays.tape import Replay, Run
from game.scenes import Situation
from game.scores import Score
from game.screens.host import Host
from game.sound import audible_events
from game.storage.achievements import Tables
from game.world import Outcome, World


class Playthrough:
    """Carries the players from level to level, and sees that what they achieve is saved."""

    def __init__(
        self,
        host: Host,
        level: Level,
        in_campaign: bool,
        players: int,
        difficulty: Difficulty,
        seed: int,
    ) -> None:
        self.host = host
        self.level = level
        self.in_campaign = in_campaign
        """Only a campaign counts towards progress and high scores."""
        self.difficulty = difficulty
        self.debug = DebugView()
        self.recorder = Recorder(self._record)
        self.new_scores: list[Score] = []
        self._seed = seed
        self._arrivals = new_players(players, difficulty)
        self.replay_path = recent.new_path(host.store, level, in_campaign)
        self._reels_saved = 0
        self.start_level()
        self._unnamed = [player.number for player in self.world.players]

    @property
    def world(self) -> World:
        """The level that is being played, or was played last."""
        return self.match.world

    @property
    def people(self) -> int:
        """How many of the players are people."""
        return len(self.world.players)

    @property
    def about(self) -> str:
        """The line above the level's name."""
        place = f"level {self.level.number} · " if self.in_campaign else ""
        return f"{self.level.mode} · {place}{self.difficulty.name}"

    @property
    def verdict(self) -> str:
        """The banner for a level that has ended."""
        return "CLEARED!" if self.world.outcome is Outcome.WON else "DEFEAT"

    def start_level(self) -> None:
        """Begin the current level, with the players as they were when they got to it."""
        cartridge = self.host.cartridge
        self.match = Match(cartridge, self.level, self._seed, self._arrivals, self.difficulty)
        self.recorder.watch(self.match)
        self._seed += 1
        if self.in_campaign:
            self.host.store.reach(self.level.mode, self.level.number)

    def next_level(self) -> None:
        """Go on to the campaign's next level."""
        self.level = campaign(self.level.mode)[self.level.number]
        self._arrivals = self.world.players
        self.start_level()

    def tick(self, actions: Sequence[Action]) -> None:
        """Play one tick."""
        self.match.tick(actions)
        if self.world.events:
            self.host.sounds += audible_events(self.world)

    def _record(self, runs: list[Run], actions: Sequence[Action]) -> None:
        self.host.attempt(self.host.tasks.record_actions, runs, actions)

    def save(self) -> None:
        """End the recording of this level, and keep the game so far and any level it opened."""
        self.recorder.stop()
        if len(self.recorder.reels) > self._reels_saved:
            self._reels_saved = len(self.recorder.reels)
            replay = Replay(self.host.cartridge.stage, self.recorder.reels, self.host.cartridge.mod)
            recent.keep(self.host.store, self.replay_path, replay)
        if self.world.outcome is Outcome.WON and not self._on_last_level:
            self.host.store.reach(self.level.mode, self.level.number + 1)

    @property
    def _on_last_level(self) -> bool:
        return not self.in_campaign or self.level.number == len(campaign(self.level.mode))

    @property
    def situation(self) -> Situation:
        """How things stand, for the state machine."""
        lost = self.world.outcome is Outcome.LOST
        return Situation(lost, self._on_last_level, high_score=self.record_holder is not None)

    @property
    def record_holder(self) -> int | None:
        """The number of a player who has earned a place in the table and is not in it yet."""
        if not self.in_campaign:
            return None
        tables = self.host.store.scores.value
        # The better score goes in first, since it may push the other out.
        for number in sorted(self._unnamed, key=lambda each: -self.world.players[each].score):
            entered = self._with_score(self._score(number, ""), tables)
            if list(entered[self.level.mode]) != list(tables[self.level.mode]):
                return number
        return None

    def enter_score(self, number: int, name: str) -> None:
        """Put a player's score in the table."""
        score = self._score(number, name)
        self._unnamed.remove(number)
        self.new_scores.append(score)
        self.host.store.scores.change(partial(self._with_score, score))

    def end(self) -> None:
        """Save everything. A high score that has no name yet gets the one that was used last."""
        self.save()
        while (number := self.record_holder) is not None:
            self.enter_score(number, self.host.store.settings.names[number])

    @property
    def scores_so_far(self) -> list[Score]:
        """The scores that `end` would offer to the table."""
        names = self.host.store.settings.names
        return [self._score(number, names[number]) for number in self._unnamed if self.in_campaign]

    def _score(self, number: int, name: str) -> Score:
        points = self.world.players[number].score
        return Score(name, points, self.level.number, self.difficulty.name)

    def _with_score(self, score: Score, tables: Tables) -> Tables:
        table = self.host.attempt(self.host.tasks.add_score, list(tables[self.level.mode]), score)
        return tables if table is None else {**tables, self.level.mode: table}
