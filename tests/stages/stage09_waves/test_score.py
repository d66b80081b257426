"""Checkers for `score.py`."""

import pytest

from course.kit import add_tank, expect, scene, task
from game.events import Event
from game.geometry import Box, Point
from game.kinds import ARMOUR, BASIC, BOSS, FAST, POWER

STARTS = (Point(0, 16), Point(32, 16))
TEAM = """
    ^ ^ . . ^ ^
    ^ ^ . . ^ ^
    . . . . . .
    . . . . . .
"""


def expect_points(code, score, points, earned, extra, advice, number=0, lives=3, partner=0):
    world = scene(TEAM, starts=STARTS)
    other = world.players[1 - number]
    other.score, other.earned_extra_life = partner, partner >= 20_000
    player = world.players[number]
    player.score, player.earned_extra_life, player.lives = score, earned, lives
    code.add_points(world, player, points)
    situation = (
        f"Player number {number} has a score of {score} and {lives} lives, and earned_extra_life "
        f"is {earned}. They get {points} points."
    )
    if partner:
        situation += f" Their partner has a score of {partner}."

    def check(yours, expected, question, advice):
        expect(yours, expected, f"{situation} {question}", advice)

    added = "Add the points to the `score` that this player has already."
    check(player.score, score + points, "What is their score?", added)
    check(player.lives, lives + extra, "How many lives have they?", advice)
    flag = (
        "Set `earned_extra_life` when you give the life, and only then, so that it is given once."
    )
    check(player.earned_extra_life, earned or extra, "What is earned_extra_life?", flag)
    events = [(Event.EXTRA_LIFE, Box(*STARTS[number], 16, 16))] * extra
    told = "Announce only when a life is given, with this player's `start_box`."
    check(list(map(tuple, world.events)), events, "What is announced?", told)


@task("add_points")
def test_the_mark_is_as_given(code):
    advice = "Please put the given value back."
    expect(code.EXTRA_LIFE_SCORE, 20_000, "What is EXTRA_LIFE_SCORE?", advice)


@task("add_points")
@pytest.mark.parametrize("score", [300, 19_899])
def test_points_add_up(code, score):
    expect_points(code, score, 100, False, False, "The score is below `EXTRA_LIFE_SCORE` still.")


@task("add_points")
def test_reaching_the_mark_earns_a_life(code):
    advice = "Exactly `EXTRA_LIFE_SCORE` is enough, counting the new points."
    expect_points(code, 19_900, 100, False, True, advice)


@task("add_points")
def test_jumping_past_the_mark_earns_it_too(code):
    advice = "A score can jump past `EXTRA_LIFE_SCORE` without ever being equal to it."
    expect_points(code, 19_900, 400, False, True, advice, number=1)


@task("add_points")
@pytest.mark.parametrize("score", [20_300, 39_900])
def test_the_life_is_given_once(code, score):
    advice = "They have had their extra life. `earned_extra_life` says so."
    expect_points(code, score, 100, True, False, advice)


@task("add_points")
def test_only_the_flag_says_whether_it_was_given(code):
    advice = "The score is high enough, and `earned_extra_life` says that they have not had it."
    expect_points(code, 20_300, 100, False, True, advice)


@task("add_points")
@pytest.mark.parametrize("score, extra", [(300, False), (19_900, True)])
def test_each_player_earns_their_own_life(code, score, extra):
    advice = "Only this player's own `score` and `earned_extra_life` count."
    expect_points(code, score, 100, False, extra, advice, partner=25_000)


@task("add_points")
def test_a_last_bullet_can_earn_a_life(code):
    advice = "The score alone earns the life, even for a player who has none left."
    expect_points(code, 19_900, 100, False, True, advice, lives=0)


@task("add_points")
def test_any_score(code, rng):
    for _ in range(20):
        score, points = rng.randrange(18_000, 21_000, 100), rng.randrange(100, 2100, 100)
        earned = score >= 20_000 and rng.random() < 0.5
        extra = score + points > 19_999 and not earned
        advice = "One life is added if the score is high enough and they have not had it yet."
        expect_points(
            code, score, points, earned, extra, advice, rng.randrange(2), rng.randint(1, 5)
        )


POINTS = {BASIC: 100, FAST: 200, POWER: 300, ARMOUR: 400, BOSS: 2000}


def expect_credit(code, victims, advice, score=0, world=None, gone=False):
    """`victims` are the enemies on the field: (kind, health, number of its killer or None).

    If `gone`, the players' tanks have left the field since they fired.
    """
    world = world or scene(TEAM, starts=STARTS)
    killers = {None: None} | {player.number: player.tank for player in world.players}
    for index, (kind, health, by) in enumerate(victims):
        add_tank(world, 16 * index, 64, kind=kind, health=health, killer=killers[by])
    for player in world.players:
        player.score, player.kills["basic"] = score, 1
        if gone:
            world.tanks.remove(player.tank)
            player.tank.health, player.tank = 0, None
    picture = "\n".join(
        f"{tank.kind.name}: health {tank.health}, killer "
        f"{tank.killer.kind.name if tank.killer else None}"
        for tank in world.tanks
    )
    code.credit_kills(world)

    situation = f"These tanks are on the field. Each player had {score} points and one basic kill."
    for player in world.players:
        mine = [kind for kind, health, by in victims if by == player.number and not health]
        total, name = score + sum(POINTS[kind] for kind in mine), f"player{player.number + 1}"
        question = f"{situation} What is the score of {name}?"
        expect(player.score, total, question, advice, picture=picture)
        expect(
            dict(+player.kills),
            {kind.name: count for kind in POINTS if (count := [BASIC, *mine].count(kind))},
            f"{situation} What are the kills of {name}?",
            "Add 1 to the count that is there, under the `name` of the dead tank's kind.",
            picture=picture,
        )
        question = f"{situation} How many lives has {name}, who had 3?"
        through = "Do you give the points with `add_points`, which knows about the extra life?"
        expect(player.lives, 3 + (total >= 20_000), question, through, picture=picture)


@task("credit_kills")
@pytest.mark.parametrize("kind, by", [(FAST, 0), (ARMOUR, 1), (BASIC, 0)])
def test_the_killer_gets_the_points(code, kind, by):
    advice = "The `points` of the dead tank's kind go to the `player` of its `killer`."
    expect_credit(code, [(kind, 0, by)], advice)


@task("credit_kills")
def test_a_living_enemy_earns_nothing(code):
    expect_credit(code, [(ARMOUR, 1, 0)], "Only tanks that are not `alive` earn points.")


@task("credit_kills")
def test_a_wreck_without_a_killer_earns_nothing(code):
    advice = "Nobody is rewarded for a tank whose `killer` is None, but the next tank still counts."
    expect_credit(code, [(BASIC, 0, None), (FAST, 0, 0)], advice)


@task("credit_kills")
def test_a_player_who_fell_in_the_same_tick_is_rewarded(code):
    world = scene(TEAM, starts=STARTS)
    world.tanks[0].health, world.tanks[0].killer = 0, add_tank(world, 0, 16, kind=BASIC)
    advice = "A killer need not be alive to be rewarded. An enemy that kills has no `player`."
    expect_credit(code, [(POWER, 0, 0)], advice, world=world)


@task("credit_kills")
def test_a_player_whose_tank_has_gone_is_rewarded(code):
    advice = (
        "Every wreck in `world.tanks` counts, and its killer need not be on the field any more."
    )
    expect_credit(code, [(POWER, 0, 0), (FAST, 0, 1)], advice, gone=True)


@task("credit_kills")
def test_a_kill_can_earn_the_extra_life(code):
    advice = "Every tank destroyed in this tick counts, and not only the first."
    expect_credit(code, [(BASIC, 0, 0), (BASIC, 0, 0)], advice, score=19_800)


@task("credit_kills")
def test_any_battlefield(code, rng):
    for _ in range(15):
        victims = [
            (kind, 0, rng.choice([0, 1, None])) if rng.random() < 0.7 else (kind, 1, None)
            for kind in rng.choices(list(POINTS), k=rng.randint(0, 5))
        ]
        advice = "Each dead tank earns its own kind's points for its own killer's player."
        expect_credit(code, victims, advice, score=rng.randrange(0, 20_000, 100))
