"""Checks on randomness that do not care how the numbers are drawn, and ignore `--seed`.

Most answers are judged exactly, by trying every way in which their dice can fall. The rest, such
as those that roll until they like the result, are sampled from fixed seeds. A sample is only
good to `SAMPLE_LEEWAY`, so a slighter bias in such an answer passes.
"""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from course.kit import expect, fail
from course.problems import Problem
from course.runner.dice import INSIDE
from game.geometry import DIRECTIONS

BATCH, DRAWS = 400, 2000
EXACT_LEEWAY, SAMPLE_LEEWAY = 0.02, 0.08
"""By Hoeffding's bound, a fair share of 2,000 draws is 0.08 out with a chance below 2e-11. Even a
timer that comes up only once in 80 draws is missed in all of them with a chance below 2e-11."""

ONLY_THE_WORLDS = (
    "All chance must come from `world.rng`, so that a game can be replayed: none from the `random` "
    "module, and none from a generator of your own."
)


class Roll(NamedTuple):
    """What came of one call, and what its `Dice` noted."""

    result: object
    outcomes: int
    sliced: bool
    seeded: bool


def expect_odds(code, task, args, fields, read, situation, judge):
    """Hand `judge` the chance of each result, and how far out those chances may be.

    The `task` is called with `args`, a world and a tank first, and the tank has `fields` each time.
    `read` is given what it returned, looks at those fields, and names the result.
    """
    world, tank, *_ = args

    def set_fields(values):
        for name, value in zip(fields, values, strict=True):
            setattr(tank, name, value)

    def roll(numbers, within=INSIDE):
        endings, columns = code.try_each_luck(args, world, tank, fields, numbers, within)
        results = []
        for returned, *values in endings:
            set_fields(values)
            results.append(read(returned))
        rows = zip(numbers, *columns, strict=True)
        rolls = [Roll(results[place], *noted) for _, place, *noted in rows]
        if any(each.seeded for each in rolls):
            fail(situation, "Do not seed `world.rng`: the same numbers would come up every time.")
        return rolls

    for _ in range(2):  # Single calls get all the usual advice.
        set_fields(fields.values())
        read(task(*args))

    rolls = roll([number for number in range(8) for _ in range(2)])
    for first, second in zip(rolls[::2], rolls[1::2], strict=True):
        if first.result != second.result:
            fail(
                f"{situation} The same luck gave {first.result!r}, and then {second.result!r}.",
                ONLY_THE_WORLDS,
            )
    if rolls[-1].outcomes == 1:
        advice = f"The result has to be left to chance. Do you draw it at all? {ONLY_THE_WORLDS}"
        fail(f"{situation} `world.rng` was given no choice to make.", advice)

    odds, slices = every_roll(roll, at_once=rolls[0].outcomes)
    if odds.total() == 1:
        if passes(judge, odds, EXACT_LEEWAY):
            return None
        # One point of a slice speaks for all of it only if both of its ends agree.
        ends = (roll(list(slices), end) for end in (1e-6, 1 - 1e-6))
        pairs = zip(slices.values(), *ends, strict=True) if slices else ()
        doubt = sum(share for share, low, high in pairs if low.result != high.result)
        if doubt <= 2 * EXACT_LEEWAY:
            return judge(odds, EXACT_LEEWAY + doubt)

    counts = Counter()
    for first in range(0, DRAWS, BATCH):
        counts.update(each.result for each in roll(range(first, first + BATCH), None))
        odds = {result: count / counts.total() for result, count in counts.items()}
        if passes(judge, odds, SAMPLE_LEEWAY):
            return None
    return judge(odds, SAMPLE_LEEWAY)


def every_roll(roll, at_once):
    """Return each result's chance, and by number the chance of each roll that called `random()`.

    If the dice can fall in too many ways, the chances add up to less than 1.
    """
    odds, slices, covered = Counter(), {}, 0
    at_once = max(at_once, 8) if at_once <= DRAWS else 1
    for first in range(0, DRAWS, at_once):
        numbers = range(first, min(first + at_once, DRAWS))
        for number, each in zip(numbers, roll(numbers), strict=True):
            if number < each.outcomes:  # Otherwise a smaller number has rolled the same.
                share = Fraction(1, each.outcomes)
                odds[each.result] += share
                covered += share
                if each.sliced:
                    slices[number] = share
            if each.outcomes > DRAWS or covered == 1:
                return odds, slices
    return odds, slices


def passes(judge, odds, leeway):
    try:
        judge(odds, leeway)
    except Problem:
        return False
    return True


def odds_of(part, odds):
    """Turn the odds of pairs into the odds of their first or second parts."""
    shares = Counter()
    for pair, share in odds.items():
        shares[pair[part]] += share
    return shares


def expect_even_odds(odds, leeway, candidates, situation, advice, picture=None):
    """Expect each of the directions in `candidates` to be equally likely, and no other."""
    situation = f"{situation} Which directions can come up?"
    yours = [way for way in DIRECTIONS if way in odds] + [n for n in odds if n not in DIRECTIONS]
    expect(yours, list(candidates), situation, advice, picture=picture)
    fair = 1 / len(candidates)
    if any(abs(share - fair) > leeway for share in odds.values()):
        fail(
            situation,
            "Some candidates come up more often than others. Every one must be equally likely.",
            picture="\n".join(
                f"{way.name:<5}  expected {fair:.0%}, yours {float(odds[way]):.0%}"
                for way in candidates
            ),
        )


def expect_whole_range(seen, low, high, situation):
    """Expect to have seen every whole number from `low` to `high`, and nothing else."""
    for number in seen:
        if not isinstance(number, int):
            fail(
                f"{situation} It became {number!r}.",
                "A timer counts ticks, so it is a whole number. Which method draws one of those?",
            )
    expect(
        (min(seen), max(seen)),
        (low, high),
        f"{situation} What are the lowest and the highest values that it can get?",
        "When the call ends, the timer is a number from the given range, both ends included.",
        mistakes=[
            (
                (low, high - 1),
                "The top end never comes up. Do you use `randrange`? It leaves that out, and "
                "`randint` does not.",
            ),
            ((low, high + 1), "That is one too many. `randint` includes its top end already."),
        ],
    )
    if missing := set(range(low, high + 1)) - set(seen):
        fail(
            f"{situation} It never becomes {min(missing)}.",
            "The pair gives the two ends of a range. Every number between them must be possible.",
        )
