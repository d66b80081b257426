"""Checkers for `results.py`."""

from collections import Counter

import pytest

from course.kit import expect, fail, scene, task
from game.entities import Player
from game.kinds import EnemyColumn
from game.scores import Score, Tally

WORTH = EnemyColumn(lambda kind: kind.points)
"""Read as the table stands, since the full game adds enemies to it once it has been played."""


def check_tally(code, kills, bonuses, advice, score=5000, lives=3):
    world = scene("..\n..", starts=((0, 0), (0, 0)))
    world.players = [Player(n, lives, score, kills=Counter(own)) for n, own in enumerate(kills)]
    situation = f"The players' kills are {kills}."
    yours = code.settle_tally(world)
    expect(len(yours), len(kills), situation, "Return a list with one `Tally` for each player.")
    for tally, own in zip(yours, kills, strict=True):
        if not isinstance(tally, Tally):
            fail(situation, "Each item of the list has to be a `Tally(points, kills, bonus)`.")
        points = {name: own.get(name, 0) * worth for name, worth in WORTH.items()}
        some = {name: points[name] for name in own}
        expect(
            dict(tally.points),
            points,
            f"{situation} What is in `points`?",
            "For each kind, multiply that player's kills by the kind's `points`.",
            mistakes=[(some, "`points` needs every name in `ENEMY_KINDS`, also those worth 0.")],
        )
        counting = "`kills` is how many tanks the player destroyed, of all kinds together."
        expect(tally.kills, sum(own.values()), f"{situation} What is `kills`?", counting)
    expect([tally.bonus for tally in yours], bonuses, f"{situation} What are the bonuses?", advice)
    expect(
        [player.score for player in world.players],
        [score + bonus for bonus in bonuses],
        f"{situation} Each had a score of {score}. What are their scores now?",
        "Pay the bonus, and nothing else: the kills are in the score already.",
    )
    return world


@task("settle_tally")
def test_a_player_alone_gets_no_bonus(code):
    check_tally(code, [{"basic": 3, "armour": 2}], [0], "Playing alone, there is nobody to beat.")


@task("settle_tally")
def test_the_bonus_is_for_kills_and_not_for_points(code):
    advice = "The bonus goes to the player with more kills, whatever they were worth."
    check_tally(code, [{"boss": 1}, {"basic": 2}], [0, 1000], advice)


@task("settle_tally")
def test_a_draw_pays_nobody(code):
    check_tally(code, [{"fast": 2}, {"basic": 1, "power": 1}], [0, 0], "A draw pays nobody.")
    check_tally(
        code, [{"fast": 300}, {"basic": 300}], [0, 0], "It is a draw. Do you compare with `is`?"
    )


@task("settle_tally")
def test_a_player_who_is_out_still_gets_the_bonus(code):
    advice = "The bonus goes by kills alone, even for a player with no lives left, as here."
    check_tally(code, [{"fast": 2}, {"basic": 1}], [1000, 0], advice, lives=0)


@task("settle_tally")
def test_the_bonus_can_earn_the_extra_life(code):
    advice = "One kill is more than none."
    world = check_tally(code, [{"basic": 1}, {}], [1000, 0], advice, score=19_500)
    expect(
        world.players[0].lives,
        4,
        "The bonus takes a player with 3 lives from 19,500 to 20,500. How many lives now?",
        "Do you pay with `add_points`, which knows about the extra life?",
    )


@task("settle_tally")
def test_random_tallies(code, rng):
    for _ in range(20):
        kills = [
            {name: rng.randint(1, 4) for name in rng.sample(list(WORTH), rng.randint(0, 5))}
            for _ in range(rng.randint(1, 2))
        ]
        totals = [sum(own.values()) for own in kills]
        bonuses = [1000 * (own > other) for own, other in zip(totals, totals[::-1], strict=True)]
        check_tally(code, kills, bonuses, "The bonus is for having more kills than the partner.")


def check_table(code, table, score, expected, advice):
    given = list(table)
    situation = f"{score} is added to {table}."
    yours = code.add_score(given, score)
    expect(yours, expected, situation, advice)
    expect(given, table, f"{situation} What is in the old table now?", "Leave `table` as it is.")
    if yours is given:
        fail(
            f"{situation} You returned `table` itself.",
            "Return a new list even when nothing is added, or a change to one would change both.",
        )


def table_of(*points):
    return [Score("ABCDEFGHIJ"[place], each) for place, each in enumerate(points)]


@task("add_score")
def test_a_score_goes_in_its_place(code):
    (best, worst), new = table_of(900, 200), Score("NEW", 500)
    advice = "The table runs from the most points to the fewest."
    check_table(code, [best, worst], new, [best, new, worst], advice)
    check_table(code, [], new, [new], "The first score makes a table of one line.")
    check_table(code, [best], new, [best, new], "The worst score so far goes last.")


@task("add_score")
def test_a_tie_goes_below(code):
    old = Score("MO", 500)
    for new in (Score("AL", 500), Score("ZOE", 500)):
        check_table(code, [old], new, [old, new], "A new score goes below any that it equals.")


@task("add_score")
def test_the_same_score_twice_is_two_lines(code):
    score = Score("MO", 500)
    advice = "The same player may make the same score again, and that is a line of its own."
    check_table(code, [score], Score("MO", 500), [score, score], advice)


@task("add_score")
def test_a_full_table_drops_its_last_line(code):
    table, new = table_of(*range(1000, 0, -100)), Score("NEW", 5000)
    check_table(code, table, new, [new, *table[:9]], "Keep only the first `TABLE_SIZE` lines.")


@task("add_score")
@pytest.mark.parametrize("points", [100, 50])
def test_a_score_may_miss_a_full_table(code, points):
    table = table_of(*range(1000, 0, -100))
    advice = (
        "The table is full, and this score beats none of its lines, so it is the one that goes."
    )
    check_table(code, table, Score("NEW", points), table, advice)


@task("add_score")
def test_nothing_is_no_score(code):
    table = table_of(300)
    check_table(code, table, Score("NEW", 0), table, "A score of 0 points is never added.")


@task("add_score")
def test_random_tables(code, rng):
    for _ in range(40):
        points = sorted((rng.randint(1, 9) for _ in range(rng.randint(0, 10))), reverse=True)
        table, new = table_of(*points), Score("NEW", rng.randint(1, 10), 7, "hard")
        expected = sorted([*table, new], key=lambda line: -line.points)[:10]
        check_table(
            code,
            table,
            new,
            expected,
            "The table has the best `TABLE_SIZE` lines, best first, and the older first in a tie.",
        )
