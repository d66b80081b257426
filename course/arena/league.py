"""Who plays whom, how strong each bot is, and the knockout at the end. Bots go by number."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from course.arena.fights import Fight

EVERYONE_MEETS = 16
"""Up to this many, everyone plays everyone."""
SWISS_ROUNDS = 10
"""In a larger class each bot meets this many others, of about its own strength."""
TWO_LEGS = 100
"""Up to this many, a pair meets from each end. Beyond it they meet once, to halve the wait."""
FINALISTS = 8
MATCHES_IN_A_TIE = 3

Pair = tuple[int, int]


class Booking(NamedTuple):
    """A match that is wanted."""

    sides: Pair
    occasion: str
    """Matches on the same occasion have the same arena."""


def _booking(pair: Pair, stage: str, leg: int) -> Booking:
    one, two = pair
    return Booking((two, one) if leg % 2 else pair, f"{stage}, leg {leg}")


class Played(NamedTuple):
    """A match, and the name of its film."""

    sides: Pair
    fight: Fight
    film: str

    @property
    def winner(self) -> int | None:
        """The number of the bot that won."""
        return None if self.fight.winner is None else self.sides[self.fight.winner]


class Tie(NamedTuple):
    """Two bots in the bracket, the better rated first. It goes through if they finish level."""

    sides: Pair
    matches: Sequence[Played]

    def wins(self, bot: int) -> int:
        """Return how many of the matches a bot won."""
        return sum(match.winner == bot for match in self.matches)

    @property
    def winner(self) -> int:
        """The bot that goes through."""
        return max(self.sides, key=self.wins)


Play = Callable[[Sequence[Booking]], list[Played]]


@dataclass
class League:
    """Call `run`, and then read the rest."""

    size: int
    played: list[Played] = field(default_factory=list)
    bracket: list[list[Tie]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._model = PlackettLuce(tau=0)  # A bot does not get better or worse as it goes.
        self.ratings = [self._model.rating() for _ in range(self.size)]

    @property
    def is_swiss(self) -> bool:
        """Whether the class is too large for everyone to meet."""
        return self.size > EVERYONE_MEETS

    @property
    def legs(self) -> int:
        """How many matches a pair plays when it meets."""
        return 2 if self.size <= TWO_LEGS else 1

    @property
    def total(self) -> int:
        """How many matches there are in all."""
        meetings = SWISS_ROUNDS * (self.size // 2)
        meetings = meetings if self.is_swiss else self.size * (self.size - 1) // 2
        return self.legs * meetings + MATCHES_IN_A_TIE * (self._finalists - 1)

    @property
    def _finalists(self) -> int:
        return min(FINALISTS, 1 << self.size.bit_length() - 1)

    @property
    def ranking(self) -> list[int]:
        """The bots, from the best rated to the worst."""
        return sorted(range(self.size), key=lambda bot: -self.ratings[bot].mu)

    def strength(self, bot: int) -> float:
        """Return a bot's chance of beating another, on average over the whole class."""
        mine, others = self.ratings[bot], self.ratings[:bot] + self.ratings[bot + 1 :]
        return fmean(self._model.predict_win([[mine], [other]])[0] for other in others)

    def run(self, play: Play) -> None:
        """Play the rounds, and then the bracket."""
        for number, pairs in enumerate(self._swiss() if self.is_swiss else self._all_meet()):
            legs = range(self.legs)
            bookings = [_booking(pair, f"round {number}", leg) for pair in pairs for leg in legs]
            for match in play(bookings):
                self._rate(match)
        self._knock_out(play)

    def _rate(self, match: Played) -> None:
        self.played.append(match)
        ranks = [float(match.winner not in (None, bot)) for bot in match.sides]
        teams = self._model.rate([[self.ratings[bot]] for bot in match.sides], ranks)
        for bot, [rating] in zip(match.sides, teams, strict=True):
            self.ratings[bot] = rating

    def _all_meet(self) -> Iterator[list[Pair]]:
        """Seat them along a table, and move all but one round it after each round."""
        seats = list(range(self.size + self.size % 2))
        for _ in seats[1:]:
            pairs = [(seats[place], seats[-1 - place]) for place in range(len(seats) // 2)]
            yield [pair for pair in pairs if self.size not in pair]
            seats.insert(1, seats.pop())

    def _swiss(self) -> Iterator[list[Pair]]:
        """Pair each bot with the next in the ranking that it has met least."""
        met: Counter[frozenset[int]] = Counter()
        rested: set[int] = set()
        for number in range(SWISS_ROUNDS):
            # Shuffled first, or bots with equal ratings would only meet their neighbours in a list.
            waiting, pairs = Random(number).sample(range(self.size), self.size), []
            waiting.sort(key=lambda bot: -self.ratings[bot].mu)
            if self.size % 2:
                rested.add(idle := next(bot for bot in reversed(waiting) if bot not in rested))
                waiting.remove(idle)
            while waiting:
                one = waiting.pop(0)
                near = waiting[:SWISS_ROUNDS]
                other = min(near, key=lambda bot: met[frozenset((one, bot))])
                waiting.remove(other)
                met[frozenset((one, other))] += 1
                pairs.append((one, other))
            yield pairs

    def _knock_out(self, play: Play) -> None:
        ranking, places = self.ranking, [0]
        while len(places) < self._finalists:  # 0 7 3 4 1 6 2 5: the best two can meet only last.
            places = [each for place in places for each in (place, 2 * len(places) - 1 - place)]
        while len(places) > 1:
            pairs = [sorted(places[index : index + 2]) for index in range(0, len(places), 2)]
            ties = [(ranking[better], ranking[worse]) for better, worse in pairs]
            matches = play(
                [
                    _booking(sides, f"last {len(places)}", leg)
                    for sides in ties
                    for leg in range(MATCHES_IN_A_TIE)
                ]
            )
            self.bracket.append(
                [Tie(sides, [m for m in matches if sides[0] in m.sides]) for sides in ties]
            )
            places = [ranking.index(tie.winner) for tie in self.bracket[-1]]
