"""Plays a replay's actions into fresh matches, and checks that they end as they did."""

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
        self._cartridge = cartridge
        self._next_actions = next_actions
        self.go_to(0)

    def go_to(self, index: int) -> None:
        """Start one of the reels from its beginning."""
        self.index = index
        self.finished = False
        reel = self.replay.reels[index]
        self.match = Match(self._cartridge, reel.level, reel.seed, reel.players, reel.difficulty)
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
        if digest(self.match.world) != self.replay.reels[self.index].digest:
            self.differing.append(self.index)
        if self.index + 1 < len(self.replay.reels):
            self.go_to(self.index + 1)
        else:
            self.finished = True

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
