"""Records matches as they are played, and saves them."""

import os
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

from game.actions import IDLE, Action
from game.cartridge import Cartridge
from game.difficulty import NORMAL, Difficulty
from game.digest import digest
from game.entities import Player
from game.errors import UserError
from game.level import Level
from game.match import Match
from game.replays.replay_format import MAX_REELS, MAX_TICKS, REPLAY
from game.replays.tape import RecordActions, Reel, Replay, Run
from game.storage.files import write_atomically
from game.storage.kept import reason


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
            arrivals = [_as_it_arrives(player) for player in players]
            self._reel = Reel(level, seed, difficulty, arrivals, [], digest="")
        return self._match

    def tick(self, actions: Sequence[Action]) -> None:
        """Advance the latest match by one tick."""
        players = len(self._match.world.players)
        actions = [*actions, *[IDLE] * players][:players]
        self._match.tick(actions)
        if self._reel and self._record:
            self._record(self._reel.runs, actions)
            self._ticks += 1
            if self._ticks == MAX_TICKS:
                self.stop()

    def stop(self) -> None:
        """End the current reel. Do this before anything but a tick changes the world."""
        if self._reel and self._reel.runs:
            self.reels.append(self._reel._replace(digest=digest(self._match.world)))
        self._reel = None


def _as_it_arrives(player: Player) -> Player:
    gun, earned = deepcopy(player.gun), player.earned_extra_life
    return Player(player.number, player.lives, player.score, gun, earned_extra_life=earned)


def check_destination(path: Path) -> None:
    """Refuse to record to a place that cannot be written, or over anything but a replay."""
    if path.exists() and not (path.is_file() and path.stat().st_size == 0):
        try:
            REPLAY.load(path)
        except UserError:
            raise UserError(
                f"{path} already exists, and is not a replay that this game can read. "
                "Record to another name."
            ) from None
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(path if path.exists() else folder, os.W_OK):
        raise UserError(f"A replay cannot be written to {path}. Record to another place.")


def save_replay(path: Path, replay: Replay) -> None:
    """Write a replay, or as many of its levels as fit in the limits. May raise `UserError`."""
    reels = list(replay.reels[:MAX_REELS])
    while sum(reel.ticks for reel in reels) > MAX_TICKS:
        reels.pop()
    while len(data := REPLAY.encode(Replay(replay.stage, reels))) > REPLAY.max_bytes:
        del reels[len(reels) * 3 // 4 :]
    if not reels:
        return
    try:
        write_atomically(path, data)
    except OSError as error:
        raise UserError(f"The replay {path.name} cannot be saved: {reason(error)}.") from None
