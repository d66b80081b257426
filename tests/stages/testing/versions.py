"""Right and broken versions of the three functions. They run in the judge, never in a box.

Each broken one breaks a sentence of the contract, for a whole kind of input and not for a magic
number. Its key says what it does wrong.
"""

from bisect import bisect_right, insort_right
from fractions import Fraction
from functools import partial
from math import copysign
from typing import NamedTuple


class Versions(NamedTuple):
    right: list
    shown: dict
    kept_back: dict


def _medal(score, *, limits=(1000, 5000, 10_000), least=0, error=ValueError, none="none"):
    if score < least:
        raise error(f"{score} is too low")
    return (none, "bronze", "silver", "gold")[bisect_right(limits, score)]


def _medal_by_thousands(score):
    if score < 0:
        raise ValueError
    return (["none"] + ["bronze"] * 4 + ["silver"] * 5 + ["gold"])[int(min(score // 1000, 10))]


def _medal_by_ifs(score):
    if score >= 5000:
        return "silver" if score <= 9999 else "gold"
    if score >= 0:
        return "none" if score <= 999 else "bronze"
    raise ValueError("no such score")


MEDAL = Versions(
    [_medal, _medal_by_thousands, _medal_by_ifs],
    {
        "never gives gold": lambda score: _medal(min(score, 9999)),
        'returns None in place of "none"': partial(_medal, none=None),
        "is wrong for the lowest score that earns silver": partial(
            _medal, limits=(1000, 5001, 10_000)
        ),
        "is wrong for the highest score that earns no medal": partial(
            _medal, limits=(999, 5000, 10_000)
        ),
        "accepts a score below 0": lambda score: _medal(max(score, 0)),
    },
    {
        "is wrong for the lowest bronze": partial(_medal, limits=(1001, 5000, 10_000)),
        "is wrong for the highest bronze": partial(_medal, limits=(1000, 4999, 10_000)),
        "is wrong for the highest silver": partial(_medal, limits=(1000, 5000, 9999)),
        "is wrong for the lowest gold": partial(_medal, limits=(1000, 5000, 10_001)),
        "refuses the lowest score that is allowed": partial(_medal, least=1),
        "accepts the highest score that is not allowed": partial(_medal, least=-1),
        "raises the wrong kind of exception": partial(_medal, error=KeyError),
    },
)


def _move(position, target, step):
    if step < 0:
        raise ValueError("backwards")
    gap = target - position
    return target if abs(gap) <= step else position + copysign(step, gap)


def _move_exactly(position, target, step):
    """It works in decimal, so 0.1 + 0.2 is 0.3 here and not in the others."""
    if step < 0:
        raise ValueError
    position, target, step = (Fraction(str(min(n, 1e300))) for n in (position, target, step))
    return float(sorted([position - step, target, position + step])[1])


def _move_by_clamping(position, target, step):
    if step < 0:
        raise ValueError(f"{step} is not a distance")
    return max(position - step, min(target, position + step))


def _move_except(when, result):
    """Return a version that is right, except where `when` holds. Both take the three numbers."""

    def version(position, target, step):
        numbers = position, target, step
        return result(*numbers) if when(*numbers) else _move(*numbers)

    return version


MOVE_TOWARDS = Versions(
    [_move, _move_exactly, _move_by_clamping],
    {
        "always jumps to the target": _move_except(lambda p, t, s: s > 0, lambda p, t, s: t),
        "goes the wrong way to a far target that is lower": _move_except(
            lambda p, t, s: 0 < s < p - t, lambda p, t, s: p + s
        ),
        "goes past a near target that is higher": _move_except(
            lambda p, t, s: 0 < t - p < s, lambda p, t, s: p + s
        ),
        "rounds its answer to a whole number": lambda position, target, step: round(
            _move(position, target, step)
        ),
        "accepts a step below 0": _move_except(lambda p, t, s: s < 0, lambda p, t, s: p),
    },
    {
        "goes past a near target that is lower": _move_except(
            lambda p, t, s: 0 < p - t < s, lambda p, t, s: p - s
        ),
        "goes only half a step to a far target that is higher": _move_except(
            lambda p, t, s: 0 < s < t - p, lambda p, t, s: p + s / 2
        ),
        "moves away when it is on the target already": _move_except(
            lambda p, t, s: p == t and s > 0, lambda p, t, s: p - s
        ),
        "refuses a step of 0": _move_except(
            lambda p, t, s: s == 0, lambda p, t, s: _move(p, t, -1)
        ),
        "takes a negative position or target as positive": lambda position, target, step: _move(
            abs(position), abs(target), step
        ),
        "raises the wrong kind of exception": _move_except(
            lambda p, t, s: s < 0, lambda p, t, s: 1 / 0
        ),
    },
)


def _add(table, name, score, *, key=lambda row: -row[1], rows=3):
    return sorted([*table, (name, score)], key=key)[:rows]


def _add_by_search(table, name, score):
    rows = list(table)
    insort_right(rows, (name, score), key=lambda row: -row[1])
    return rows[:3]


def _add_by_splitting(table, name, score):
    above = [row for row in table if row[1] >= score]
    return [*above, (name, score), *table[len(above) :]][:3]


def _add_in_place(table, name, score):
    table[:] = _add(table, name, score)
    return table[:]


def _add_except(when, result=lambda table, name, score: list(table)):
    def version(table, name, score):
        return (result if when(table, name, score) else _add)(table, name, score)

    return version


ADD_SCORE = Versions(
    [_add, _add_by_search, _add_by_splitting],
    {
        "puts the lowest score first": partial(_add, key=lambda row: row[1]),
        "lets a full table grow": partial(_add, rows=4),
        "puts a new score before an equal one": lambda table, name, score: sorted(
            [(name, score), *table], key=lambda row: -row[1]
        )[:3],
        "changes the table that it was given": _add_in_place,
        "adds nothing to an empty table": _add_except(lambda t, n, s: not t),
    },
    {
        "sorts equal scores by name, from A to Z": partial(_add, key=lambda r: (-r[1], r[0])),
        "sorts equal scores by name, from Z to A": lambda table, name, score: sorted(
            [*table, (name, score)], key=lambda row: row[::-1], reverse=True
        )[:3],
        "leaves out a name that is there already": _add_except(
            lambda t, n, s: n in [row[0] for row in t]
        ),
        "leaves out the lowest score even when there is room": _add_except(
            lambda t, n, s: t and s < t[-1][1]
        ),
        "lets a score that is too low into a full table": _add_except(
            lambda t, n, s: len(t) == 3 and s <= t[-1][1], lambda t, n, s: [*t[:2], (n, s)]
        ),
        "never gives a new score the first place": _add_except(
            lambda t, n, s: t and s > t[0][1], lambda t, n, s: [t[0], (n, s), *t[1:]][:3]
        ),
    },
)

VERSIONS = {"medal": MEDAL, "move_towards": MOVE_TOWARDS, "add_score": ADD_SCORE}
