"""Checks on randomness that do not care how the numbers are drawn, and ignore `--seed`.

Most answers are judged exactly, by trying every way in which their dice can fall. The rest, such
as those that roll until they like the result, are sampled from one fixed seed. A sample is only
good to `SAMPLE_LEEWAY`, so a slighter bias in such an answer passes.
"""

from collections import Counter
from fractions import Fraction
from random import Random

from course.kit import Dice, expect, fail
from course.problems import Problem
from game.geometry import DIRECTIONS

BATCH, DRAWS = 400, 2000
EXACT_LEEWAY, SAMPLE_LEEWAY = 0.02, 0.08
"""By Hoeffding's bound, a fair share of 2,000 draws is 0.08 out with a chance below 2e-11. Even a
timer that comes up only once in 80 draws is missed in all of them with a chance below 2e-11."""

ONLY_THE_WORLDS = (
    "All chance must come from `world.rng`, so that a game can be replayed: none from the `random` "
    "module, and none from a generator of your own."
)


def expect_odds(world, draw, situation, judge):
    """Hand `judge` the chance of each result of `draw()`, and how far out those chances may be."""

    def roll(number, *within):
        world.rng = dice = Dice(number, *within)
        result = draw()
        if dice.seeded:
            fail(situation, "Do not seed `world.rng`: the same numbers would come up every time.")
        return result, dice

    for number in range(8):
        (first, dice), (second, _) = roll(number), roll(number)
        if first != second:
            fail(f"{situation} The same luck gave {first!r}, and then {second!r}.", ONLY_THE_WORLDS)
    if dice.outcomes == 1:
        advice = f"The result has to be left to chance. Do you draw it at all? {ONLY_THE_WORLDS}"
        fail(f"{situation} `world.rng` was given no choice to make.", advice)

    odds, slices = every_roll(roll)
    if odds.total() == 1:
        if passes(judge, odds, EXACT_LEEWAY):
            return None
        # One point of a slice speaks for all of it only if both of its ends agree.
        doubt = sum(
            share for number, share in slices if roll(number, 1e-6)[0] != roll(number, 1 - 1e-6)[0]
        )
        if doubt <= 2 * EXACT_LEEWAY:
            return judge(odds, EXACT_LEEWAY + doubt)

    world.rng, counts = Random(0), Counter()
    while counts.total() < DRAWS:
        counts.update(draw() for _ in range(BATCH))
        odds = {result: count / counts.total() for result, count in counts.items()}
        if passes(judge, odds, SAMPLE_LEEWAY):
            return None
    return judge(odds, SAMPLE_LEEWAY)


def every_roll(roll):
    """Return each result's chance, and the number and chance of each roll that called `random()`.

    If the dice can fall in too many ways, the chances add up to less than 1.
    """
    odds, slices, covered = Counter(), [], 0
    for number in range(DRAWS):
        result, dice = roll(number)
        if number < dice.outcomes:  # Otherwise a smaller number has rolled the same.
            share = Fraction(1, dice.outcomes)
            odds[result] += share
            covered += share
            slices += [(number, share)] * dice.sliced
        if dice.outcomes > DRAWS or covered == 1:
            break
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
