import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.geometry import Box, Point
from game.kinds import ARMOUR

WORKSHOP = Workshop("stage08_kills", "minefield.py")
MINE = Box(36, 36, 8, 8)
"""Where a mine lies that is dropped at the start."""
LAY_AND_LEAVE = "build, right 60"
APART = "right 24"
"""36 pixels, which is out of a blast's reach."""


def field(players=1, **level):
    rows = ["." * 26] * 12
    rows[4:6] = ["....>>".ljust(26, ".")] * 2
    rows[9:11] = ["....>>".ljust(26, ".") if players > 1 else "." * 26] * 2
    return Play(WORKSHOP, "\n".join(rows), **level)


def expect_health(play, tank, health, what, advice):
    if play.health(tank) != health:
        what += f" It had 4 health, and should now have {health}, but has {play.health(tank)}."
        play.fail(f"{what} The first mine was dropped at o.", advice, marks={"o": MINE.grown(-3)})


@task("mines_drop")
def test_a_mine_is_drawn_where_it_was_dropped(code):
    unarmed, armed = range(10, 29), range(34, 61)
    play = field().look(MINE, *unarmed, *armed).run(code, "wait 1, right 60")
    if play.added(20):
        play.fail("Something new is drawn, though Build was not pressed.", "Test `action.build`.")
    play.run(code, LAY_AND_LEAVE)
    # A mine may blink, so no one tick tells how it looks.
    before, after = ({frozenset(play.added(t).items()) for t in ts} for ts in (unarmed, armed))
    if not any(after):
        play.fail(
            f"Nothing is drawn at {MINE}, where the tank's centre was as it pressed Build.",
            "Are a step and a painter both added, and do they share one list of mines?",
        )
    if before == after:
        play.fail(
            "The mine looks the same before it is armed and after.",
            "A player needs to see which of their mines are live.",
        )


@task("mines_drop")
def test_build_is_left_to_the_turrets(code):
    play = field(routes=((Point(200, 8), Point(200, 88)),)).look(MINE, *range(34, 61))
    play.run(code, LAY_AND_LEAVE)
    if any(play.added(tick) for tick in range(34, 61)):
        play.fail(
            "Build dropped a mine on a level that has `routes`.",
            "If `world.level.routes` is not empty, drop no mine. There, Build is for turrets.",
        )


@task("mines_drop")
def test_a_new_game_starts_afresh(code):
    field().look(MINE.grown(4).shifted(30, 0), 1).run_twice(code, "right 20, build, wait 2")


@task("mines_explode")
@pytest.mark.parametrize(("x", "y", "health"), [(32, 32, 2), (21, 21, 2), (20, 32, 4), (32, 44, 4)])
def test_an_enemy_sets_it_off_once(code, x, y, health):
    play = field().enemy(40, x, y, ARMOUR).run(code, LAY_AND_LEAVE)
    what = f"In tick 40, an enemy came to ({x}, {y}). The mine is {MINE}."
    advice = (
        "An enemy that `overlaps` an armed mine sets it off. That costs 2, and the mine is gone."
    )
    expect_health(play, 1, health, what, advice)


@task("mines_explode")
@pytest.mark.parametrize("dropped", [1, 37])
def test_it_arms_after_a_second(code, dropped):
    play = field().enemy(dropped + 15, 32, 32, ARMOUR)
    play.run(code, f"wait {dropped - 1}, {LAY_AND_LEAVE}")
    tick = play.when(lambda frame: 1 in frame.tanks and frame.tanks[1].health < 4)
    if tick is None or abs(tick - dropped - 30) > 2:
        went = f"went off in tick {tick}" if tick else "never went off"
        play.fail(
            f"A mine was dropped in tick {dropped}, and an enemy soon stood on it. It {went}.",
            "A mine is armed 30 ticks after it is dropped.",
        )


@task("mines_explode")
def test_players_are_safe(code):
    play = field().enemy(50, 21, 32, ARMOUR).run(code, "build, right 5, wait 50")
    if not play.health(0):
        play.fail("The player was destroyed by their own mine.", "Mines hurt only enemies.")
    advice = "A player does not set a mine off."
    expect_health(play, 1, 2, "The player waited on their mine, and then an enemy came.", advice)


@task("mines_explode")
def test_the_kill_goes_to_whoever_laid_it(code):
    play = field(2).enemy(40, 32, 72).run(code, "wait", LAY_AND_LEAVE)
    if play[-1].killers != {2: 1}:
        play.fail(
            "Player two's mine should destroy the enemy, with player two's tank as its `killer`.",
            "Use `hurt`, and pass it the tank that dropped the mine.",
        )


@task("mines_are_few")
def test_three_at_a_time(code):
    play = field()
    for number in range(4):
        play.enemy(150, 32 + 36 * number, 32, ARMOUR)
    play.run(code, ", ".join([f"build, {APART}"] * 4) + ", wait 55")
    for number, health in enumerate([2, 2, 2, 4], start=1):
        what = f"Build was pressed at four places, and an enemy came to place {number}."
        expect_health(play, number, health, what, "A player has at most three mines out.")


@task("mines_are_few")
def test_a_spent_mine_can_be_replaced(code):
    play = field().enemy(70, 32, 32, ARMOUR).enemy(140, 140, 32, ARMOUR)
    play.run(code, ", ".join([f"build, {APART}"] * 4) + ", wait 45")
    what = "The first of three mines went off, a fourth was dropped, and an enemy came to that."
    expect_health(play, 2, 2, what, "Count the mines that are on the field now.")


@task("mines_are_few")
def test_each_player_has_three(code):
    play = field(2).enemy(120, 32, 72, ARMOUR)
    play.run(code, ", ".join([f"build, {APART}"] * 3) + ", wait 50", f"wait 60, {LAY_AND_LEAVE}")
    what = "Player one had three mines out. Player two dropped one, and an enemy came to it."
    expect_health(play, 2, 2, what, "Each player has three of their own.")


@task("mines_are_few")
def test_a_new_tank_brings_no_more(code):
    play = field().cue(70, "respawn", 0).enemy(120, 140, 32, ARMOUR)
    play.run(code, ", ".join([f"build, {APART}"] * 4) + ", wait 25")
    what = "With three mines out, the player got a new tank and pressed Build. An enemy came there."
    expect_health(play, 2, 4, what, "Count a player's mines by `tank.player`, and not by the tank.")


@task("mines_are_few")
def test_holding_build_drops_one(code):
    play = field().enemy(50, 32, 32, ARMOUR).run(code, "build 8, right 60")
    what = "Build was held down on one spot, and an enemy came there."
    expect_health(play, 1, 2, what, "A tank that overlaps a mine drops no other.")


@task("mines_chain")
@pytest.mark.parametrize(
    ("dx", "dy", "health"), [(-28, 0, 2), (0, 28, 2), (-29, 0, 4), (-19, 19, 2), (-20, -20, 4)]
)
def test_the_blast_is_round(code, dx, dy, health):
    play = field().enemy(0, 32 + dx, 32 + dy, ARMOUR).enemy(40, 32, 32).run(code, LAY_AND_LEAVE)
    what = f"An enemy's centre was {dx} across and {dy} down from a mine that another set off."
    advice = "A blast reaches 28 pixels, in a straight line from centre to centre."
    expect_health(play, 1, health, what, advice)


@task("mines_chain")
@pytest.mark.parametrize("first", [0, 1, 2])
def test_a_blast_sets_off_the_next_mine(code, first):
    play = field()
    for number in range(3):
        play.enemy(0, 32 + 24 * number, 58, ARMOUR)
    # Two enemies at once, and too soon for the last mine unless that is the one that they touch.
    tick = 70 if first == 2 else 50
    play.enemy(tick, 32 + 24 * first, 22).enemy(tick, 32 + 24 * first, 22)
    play.run(code, "build, right 16, build, right 16, build, right 45")
    for number in 1, 2, 3:
        what = f"Of three mines, 24 pixels apart, number {first + 1} was touched."
        what += f" An enemy stood in the blast of number {number} alone."
        advice = (
            "A blast sets off every mine that it reaches, armed or not, and each goes off once."
        )
        expect_health(play, number, 2, what, advice)


@task("mines_chain")
def test_three_that_all_reach_each_other(code):
    play = field().enemy(0, 45, 5, ARMOUR).enemy(0, 59, 60, ARMOUR).enemy(70, 22, 32)
    play.run(code, "build, right 9, build, right 9, build, right 60")
    for number in 1, 2:
        what = "Three mines all reached each other, and the first was touched."
        what += f" An enemy stood in the blast of number {number + 1} alone."
        advice = "Two blasts reach the same mine, but it goes off once. Has it gone already?"
        expect_health(play, number, 2, what, advice)


@task("mines_chain")
def test_two_neighbours_touched_at_once(code):
    play = field().enemy(0, 32, 58, ARMOUR).enemy(0, 53, 58, ARMOUR).enemy(70, 42, 32)
    play.run(code, "build, right 14, build, right 60")
    for number in 1, 2:
        what = f"One enemy touched two mines. Another stood in the blast of number {number} alone."
        expect_health(play, number, 2, what, "Each mine goes off once, whatever sets it off.")
