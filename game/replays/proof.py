"""Checks that a replay is of a day's challenge, and finds the score that it really earns."""

from datetime import date
from typing import NamedTuple

from game.challenges.daily import DIFFICULTY, daily_level, daily_seed, day_of
from game.engine.match import new_players
from game.entities import Player
from game.replays.playback import Playback
from game.replays.replay_format import LAST_STAGE
from game.replays.tape import Reel


class Proof(NamedTuple):
    """What a replay shows of one try at a Daily challenge."""

    day: date
    points: int
    flaw: str
    """Why it proves nothing. It is empty if all is well."""

    def __str__(self) -> str:
        if self.flaw:
            return f"This proves no score in the Daily challenge of {self.day}: {self.flaw}."
        return f"This proves {self.points} points in the Daily challenge of {self.day}."


def daily_proof(playback: Playback) -> Proof | None:
    """Return the best try in a replay that has been played to its end, or None if it has none."""
    proofs = filter(None, (proof_of(playback, index) for index in playback.scores))
    return max(proofs, key=lambda proof: (not proof.flaw, proof.points), default=None)


def proof_of(playback: Playback, index: int) -> Proof | None:
    """Return what a reel that has been played proves, if it says that it is a Daily challenge."""
    day = day_of(playback.replay.reels[index].level)
    return Proof(day, playback.scores[index][0], _flaw(playback, index, day)) if day else None


def _flaw(playback: Playback, index: int, day: date) -> str:
    reel = playback.replay.reels[index]
    if playback.replay.stage != LAST_STAGE or playback.cartridge.mod:
        return "it was not played by the full game's own rules"
    if reel.level != daily_level(day):
        return "the level is not that day's"
    if reel.seed != daily_seed(day):
        return "the luck is not that day's"
    if not _starts_fairly(reel):
        return "it does not begin with one new player on Normal"
    return "it does not play out as recorded" if index in playback.differing else ""


def _starts_fairly(reel: Reel) -> bool:
    def kit(player: Player) -> object:
        return player.lives, player.score, player.gun, player.earned_extra_life

    fresh = new_players(1, DIFFICULTY)
    return reel.difficulty == DIFFICULTY and [*map(kit, reel.players)] == [*map(kit, fresh)]
