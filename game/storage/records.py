"""Medals, best times and the Daily challenge's best scores: `records.json`."""

from collections.abc import Mapping
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from game.difficulty import DIFFICULTIES, HARD
from game.storage.achievements import LAST_LEVEL, MOST_POINTS
from game.storage.documents import Damaged, Fields, Format, flag, items, one_of, record, text, whole

MOST_CLEARS = 10_000


class Medal(IntEnum):
    """For clearing a level; for doing so without a loss; and for doing that on Hard."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Feat(NamedTuple):
    """One level of a campaign, at one difficulty."""

    mode: str
    level: int
    difficulty: str


class Clear(NamedTuple):
    """The best of all the times that a feat was done."""

    ticks: int
    flawless: bool


class Records(NamedTuple):
    """Two of these merge into one that has the best of both, so nothing is ever lost."""

    clears: Mapping[Feat, Clear] = {}
    days: Mapping[date, int] = {}
    """The best score in each Daily challenge."""

    def merged(self, other: "Records") -> "Records":
        """Return the better of each record."""
        clears, days = dict(self.clears), dict(self.days)
        for feat, new in other.clears.items():
            old = clears.get(feat, new)
            clears[feat] = Clear(min(old.ticks, new.ticks), old.flawless or new.flawless)
        for day, points in other.days.items():
            days[day] = max(points, days.get(day, 0))
        return Records(clears, days)

    def cleared_on(self, mode: str, level: int) -> list[str]:
        """Return the difficulties at which a level has been cleared, the hardest last."""
        return [name for name in DIFFICULTIES if Feat(mode, level, name) in self.clears]

    def medal(self, mode: str, level: int) -> Medal:
        """Return the best medal that a level has given."""
        cleared = self.cleared_on(mode, level)
        flawless = [name for name in cleared if self.clears[Feat(mode, level, name)].flawless]
        if flawless:
            return Medal.GOLD if HARD.name in flawless else Medal.SILVER
        return Medal.BRONZE if cleared else Medal.NONE


def _read(fields: Fields) -> Records:
    clears = {}
    for each in items(fields.get("clears"), "clears", 0, MOST_CLEARS):
        line = record(each, "a clear")
        feat = Feat(
            text(line.get("mode"), "a mode").strip().lower(),
            whole(line.get("level"), "a level", 1, LAST_LEVEL),
            one_of(line.get("difficulty"), "a difficulty", DIFFICULTIES),
        )
        ticks = whole(line.get("ticks"), "ticks", 0, 2**31)
        clears[feat] = Clear(ticks, flag(line.get("flawless"), "flawless"))
    days = {
        _read_day(day): whole(points, "a day's points", 0, MOST_POINTS)
        for day, points in record(fields.get("days"), "days").items()
    }
    return Records(clears, days)


def _read_day(words: str) -> date:
    try:
        return date.fromisoformat(words)
    except ValueError:
        raise Damaged("a day is not a date like 2027-01-31") from None


def _write(records: Records) -> Fields:
    return {
        "clears": [feat._asdict() | clear._asdict() for feat, clear in records.clears.items()],
        "days": {str(day): points for day, points in sorted(records.days.items())},
    }


RECORDS = Format("records", 1, 4 * 2**20, _read, _write)
