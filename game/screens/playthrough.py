"""One game. By itself it is a single level that counts for nothing; subclasses make it more."""

from collections.abc import Sequence

from game.actions import Action
from game.classic.blocked_starts import with_clearing_orders
from game.difficulty import Difficulty
from game.engine.match import Match, new_players
from game.entities import Player
from game.level import Level
from game.look.debug import DebugView
from game.look.verdicts import cause_of_defeat
from game.replays import recent
from game.replays.recorder import Recorder
from game.replays.tape import Reel, Replay, Run
from game.scenes import Situation
from game.screens.host import Host
from game.sound import audible_events
from game.storage.files import safe_stem
from game.storage.records import Medal
from game.world import Outcome, World


class Playthrough:
    """Starts and records each go at a level, and tells the screens what to say about it."""

    def __init__(
        self, host: Host, level: Level, players: Sequence[Player], difficulty: Difficulty, seed: int
    ) -> None:
        self.host = host
        self.level = level
        self.difficulty = difficulty
        self.debug = DebugView()
        self.recorder = Recorder(self._record)
        self.news = ""
        """A record that the last level has set."""
        self.medal = Medal.NONE
        """The medal that it won, if that is better than the one before."""
        self.replay_path = recent.new_path(host.store, self._replay_name)
        self._seed = seed
        self._arrivals = players
        self._reels_saved = 0
        self._reels_in_full_files = 0
        self.start_level()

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
        return f"{self.level.mode} · {self.difficulty.name}"

    @property
    def verdict(self) -> tuple[str, str]:
        """The banner for a level that has ended, and the line under it."""
        if self.world.outcome is Outcome.WON:
            return "CLEARED!", ""
        return "DEFEAT", cause_of_defeat(self.world)

    @property
    def conquest(self) -> str:
        """What a victory is over."""
        return self.level.name

    @property
    def situation(self) -> Situation:
        """How things stand, for the state machine."""
        return Situation(lost=self.world.outcome is Outcome.LOST, last_level=True)

    @property
    def _replay_name(self) -> str:
        return f"own-{safe_stem(self.level.name)}"

    def start_level(self) -> None:
        """Begin the current level, with the players as they were when they got to it."""
        cartridge = self.host.cartridge
        self.match = Match(cartridge, self.level, self._seed, self._arrivals, self.difficulty)
        self.recorder.watch(self.match)
        self.news, self.medal = "", Medal.NONE
        self._seed += 1

    def restart_level(self) -> None:
        """Give up this go at the level, and have another."""
        self.start_level()

    def next_level(self) -> None:
        """Go on, in a game that has more than one level."""
        self.start_level()

    def again(self) -> "Playthrough":
        """Return the game that "Try again" or "Play again" begins."""
        players = new_players(self.people, self.difficulty)
        return type(self)(self.host, self._opening, players, self.difficulty, self.host.new_seed())

    @property
    def _opening(self) -> Level:
        return self.level

    def tick(self, actions: Sequence[Action]) -> None:
        """Play one tick."""
        self.match.tick(with_clearing_orders(self.world, actions))
        if self.world.events:
            self.host.sounds += audible_events(self.world)

    def _record(self, runs: list[Run], actions: Sequence[Action]) -> None:
        self.host.attempt(self.host.tasks.record_actions, runs, actions)

    def replay_of(self, reels: Sequence[Reel]) -> Replay:
        """Return some of this game's reels as a replay."""
        return Replay(self.host.cartridge.stage, reels, self.host.cartridge.mod)

    @property
    def latest_reels(self) -> list[Reel]:
        """Those that belong in `replay_path`, which for most games is all of them."""
        return self.recorder.so_far()[self._reels_in_full_files :]

    def save(self) -> None:
        """End the recording of this level, and keep the game so far. It may fill several files."""
        self.recorder.stop()
        if len(self.recorder.reels) == self._reels_saved:
            return
        self._reels_saved, store = len(self.recorder.reels), self.host.store
        while True:
            reels = self.latest_reels
            saved = recent.keep(store, self.replay_path, self.replay_of(reels))
            if saved in (0, len(reels)):
                return
            self._reels_in_full_files += saved
            self.replay_path = recent.new_path(store, self._replay_name)

    def end(self) -> None:
        """Save everything, since the game is over or is being left."""
        self.save()
