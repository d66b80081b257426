"""Checks on randomness that do not care how the numbers are drawn.

Each would fail a right answer less than once in a million million runs.
"""

import random
from collections import Counter

from course.kit import expect, fail

DRAWS = 400
LEEWAY = 78
"""By Hoeffding's bound, a fair count is this far out with a chance below 2 exp(-2 * 78² / 400)."""


def expect_replayable(world, rng, draw, situation):
    """Expect the results of `draw()` to depend on `world.rng`, and on no other source of chance."""

    def game(seed):
        world.rng.seed(seed)
        return [draw() for _ in range(40)]

    seed, shared = rng.getrandbits(32), random.getstate()
    first = game(seed)
    if random.getstate() != shared:
        fail(
            situation,
            "You used the `random` module, so a game could not be replayed. `world.rng` has the "
            "same methods: use that.",
        )
    if game(seed) != first:
        fail(
            f"{situation} Two games with the same seed went differently.",
            "All chance must come from `world.rng`. Do not make a generator of your own.",
        )
    if game(seed + 1) == first:
        fail(
            f"{situation} Two games with different seeds went exactly the same way.",
            "Nothing is left to chance. Draw from `world.rng` each time, and do not seed it.",
        )


def expect_even_odds(draw, candidates, situation, advice, picture=None):
    """Expect `draw()` to give each of the directions in `candidates` equally often."""
    counts = Counter(draw() for _ in range(DRAWS))
    situation = f"{situation} Which directions come up in {DRAWS} tries?"
    expect(set(counts), set(candidates), situation, advice, picture=picture)
    fair = DRAWS // len(candidates)
    if any(abs(count - fair) > LEEWAY for count in counts.values()):
        fail(
            situation,
            "Some candidates come up far more often than others. List each of them once, and "
            "make one choice from that list.",
            picture="\n".join(
                f"{way.name:<5}  expected about {fair}, yours {counts[way]}" for way in candidates
            ),
        )


def expect_whole_range(draw, low, high, situation):
    """Expect `draw()` to give every whole number from `low` to `high`, and nothing else."""
    wanted, seen = set(range(low, high + 1)), set()
    for tries in range(1, 4001):
        number = draw()
        if not isinstance(number, int):
            fail(
                f"{situation} It became {number!r}.",
                "A timer counts ticks, so it is a whole number. Which method draws one of those?",
            )
        seen.add(number)
        if tries >= 600 and seen >= wanted:
            break
    expect(
        (min(seen), max(seen)),
        (low, high),
        f"{situation} What are its lowest and highest values in {tries} tries?",
        "Draw the new timer from the right pair of numbers, after you have taken 1 off the old.",
        mistakes=[
            (
                (low, high - 1),
                "The top end never comes up. `randrange` leaves it out, and `randint` does not.",
            ),
            ((low, high + 1), "That is one too many. `randint` includes its top end already."),
        ],
    )
    if seen != wanted:
        fail(
            f"{situation} In {tries} tries it was never {min(wanted - seen)}.",
            "The pair gives the two ends of a range. Every number between them must be possible.",
        )
