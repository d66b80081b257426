"""Plays a replay's actions into fresh matches, and checks that they end as they did."""

from bisect import bisect_right
from itertools import accumulate

from game.digest import digest
from game.engine.cartridge import Cartridge
from game.engine.match import Match
from game.errors import UserError
from game.replays.replay_format import REPLAY
from game.replays.sides import Billing
from game.replays.tape import NextActions, Replay, Tape


class Playback:
    """One showing of a replay, level after level."""

    def __init__(self, replay: Replay, cartridge: Cartridge, next_actions: NextActions) -> None:
        self.replay = replay
        self.differing: list[int] = []
        """The indexes of the reels that did not end as they did when they were recorded."""
        self.scores: dict[int, list[int]] = {}
        """The scores at the end of each reel that has been played, by its index."""
        self.cartridge = cartridge
        self._next_actions = next_actions
        self._starts = [0, *accumulate(reel.ticks for reel in replay.reels)]
        self.go_to(0)

    def go_to(self, index: int) -> None:
        """Start one of the reels from its beginning."""
        self.index = index
        self.finished = False
        reel = self.replay.reels[index]
        self.match = Match(self.cartridge, reel.level, reel.seed, reel.players, reel.difficulty)
        for player, side in zip(self.match.world.players, reel.sides, strict=False):
            vars(player.state(Billing)).update(vars(side))
        self.length = reel.ticks
        self._tape = Tape(reel.runs)

    def tick(self) -> None:
        """Play one tick, or at the end of a reel go on to the next."""
        actions = self._next_actions(self._tape)
        if actions is not None and self.match.world.tick < self.length:
            self.match.tick(actions)
            return
        world, reel = self.match.world, self.replay.reels[self.index]
        self.scores[self.index] = scores = [player.score for player in world.players]
        boasts = reel.scores and (list(reel.scores), reel.outcome) != (scores, world.outcome)
        if digest(world) != reel.digest or boasts:
            self.differing.append(self.index)
        if self.index + 1 < len(self.replay.reels):
            self.go_to(self.index + 1)
        else:
            self.finished = True

    @property
    def position(self) -> int:
        """How many ticks of the whole replay lie behind."""
        return self._starts[self.index] + self.match.world.tick

    @property
    def duration(self) -> int:
        """How many ticks the whole replay has."""
        return self._starts[-1]

    def seek(self, position: int, most: int) -> bool:
        """Play at most `most` ticks towards a position, and return whether it has been reached.

        A world cannot be wound back, so going back means playing that level from its start.
        """
        position = min(max(position, 0), self.duration)
        index = min(bisect_right(self._starts, position), len(self.replay.reels)) - 1
        if index != self.index or position < self.position:
            self.go_to(index)
        for _ in range(min(most, position - self.position)):
            self.tick()
        return self.position >= position or self.finished or self.index != index

    def run_to_end(self) -> str:
        """Play all that is left, and return the digest of the last world."""
        while not self.finished:
            self.tick()
        return digest(self.match.world)

    @property
    def complaint(self) -> str:
        """A sentence on what has not reproduced so far. It is empty if all is well."""
        if not self.differing:
            return ""
        name = self.replay.reels[self.differing[0]].level.name
        return (
            f"This replay no longer reproduces: {name!r} ends differently. "
            "It was recorded under other rules, or has been changed."
        )


def check_mod(replay: Replay, cartridge: Cartridge) -> None:
    """Refuse a replay that was recorded with mods, unless a cartridge has the same."""
    if replay.mod and replay.mod != cartridge.mod:
        options = " ".join(f"--mod {name}.py" for name in replay.mod.split("+"))
        raise UserError(f"That replay needs a mod. Watch it with `tanks replay FILE {options}`.")


def replay_digest(data: bytes, cartridge: Cartridge, next_actions: NextActions) -> str:
    """Play the contents of a replay file, and return the digest that comes out. Touches no device.

    Raises `UserError` if the replay cannot be read, or does not end as it did when recorded.
    """
    cartridge.insert()
    playback = Playback(REPLAY.decode(data), cartridge, next_actions)
    result = playback.run_to_end()
    if playback.complaint:
        raise UserError(playback.complaint)
    return result
