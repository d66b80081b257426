"""Who played a Versus round, and what their bots thought. It is shown, and changes no rule."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.geometry import Cell
from game.storage.documents import Fields, items, record, text, whole

LONGEST_WORD = 24
LONGEST_PATH = 100
FURTHEST = 10_000
MOST_ROUNDS = 5
MOST_THOUGHTS = 10_000


class Thought(NamedTuple):
    """What a bot wants drawn over the field."""

    word: str = ""
    target: tuple[int, int] | None = None
    """A point, in pixels."""
    path: tuple[Cell, ...] = ()
    """Cells for a tank's top left corner."""


@dataclass
class Billing:
    """What the panel says of one side, kept in `player.state`."""

    name: str = ""
    wins: int = 0
    needs: int = 0
    """How many rounds win the match. 0 if this round is all there is."""
    thoughts: list[tuple[int, Thought]] = field(default_factory=list)
    """Each new thought, after the tick from which it holds."""


def write_billing(side: Billing) -> Fields:
    """Return the fields that a replay file has for one side."""
    thoughts = [[tick, *thought] for tick, thought in side.thoughts]
    return {"name": side.name, "wins": side.wins, "needs": side.needs, "thoughts": thoughts}


def read_billing(value: object) -> Billing:
    """Return the side that `write_billing` wrote. May raise `Damaged`."""
    fields = record(value, "a side")
    listed = items(fields.get("thoughts"), "thoughts", 0, MOST_THOUGHTS)
    thoughts = [items(each, "a thought", 4, 4) for each in listed]
    return Billing(
        text(fields.get("name"), "a side's name"),
        whole(fields.get("wins"), "wins", 0, MOST_ROUNDS),
        whole(fields.get("needs"), "needs", 0, MOST_ROUNDS),
        [(whole(tick, "a tick", 0, 2**31), read_thought(rest)) for tick, *rest in thoughts],
    )


def read_thought(value: object) -> Thought:
    """Return the thought that JSON has made a list of. May raise `Damaged`."""
    word, target, path = items(value, "a thought", 3, 3)
    return Thought(
        text(word, "a thought's word")[:LONGEST_WORD],
        None if target is None else _read_pair(target),
        tuple(map(_read_pair, items(path, "a thought's path", 0, LONGEST_PATH))),
    )


def _read_pair(value: object) -> tuple[int, int]:
    x, y = items(value, "a place", 2, 2)
    return whole(x, "an x", -FURTHEST, FURTHEST), whole(y, "a y", -FURTHEST, FURTHEST)
