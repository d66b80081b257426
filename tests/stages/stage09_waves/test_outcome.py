"""Checkers for `outcome.py`."""

import pytest

from course.kit import add_bullet, add_tank, expect, scene, task
from game.entities import Player
from game.events import Event
from game.geometry import DIRECTIONS, Box, Direction
from game.kinds import BASIC
from game.world import Outcome, Recruit

HOME = """
    . . . . . . d d
    . . . . . . d d
    . B E E B . ^ ^
    . B E E B . ^ ^
"""
ENEMY, PLAYER = 0, 1


def expect_base(code, world, owner, corner, falls, advice, direction=Direction.DOWN, flown=0):
    fallen, base = world.base_destroyed, world.level.base
    bullet = add_bullet(world, *corner, direction, world.tanks[owner], alive=False)
    bullet.shown = bullet.previous = bullet.box.moved(direction, -flown)
    code.hit_base(world, bullet)
    situation = (
        f"{'A player' if owner else 'An enemy'}'s bullet has just been stopped at {corner}. "
        f"The base is {base}{', and it has fallen already' * fallen}."
    )
    question = f"{situation} What is base_destroyed afterwards?"
    expect(world.base_destroyed, fallen or falls, question, advice, picture=world)
    expect(
        list(map(tuple, world.events)),
        [(Event.BASE_DESTROYED, base)] * falls,
        f"{situation} What is announced?",
        "The base falls only once. Announce it then, with the base's own box.",
        picture=world,
    )


@task("hit_base")
def test_an_enemys_bullet_destroys_the_base(code):
    advice = (
        "The bullet overlaps the base, so the base falls. Do you skip stopped bullets? This one is "
        "no longer `alive`, because the base is a wall."
    )
    expect_base(code, scene(HOME), ENEMY, (22, 12.5), True, advice)


@task("hit_base")
def test_a_players_bullet_does_too(code):
    advice = "Any bullet destroys the base, even a player's own."
    expect_base(code, scene(HOME), PLAYER, (22, 14), True, advice)


@task("hit_base")
@pytest.mark.parametrize("corner", [(8, 14), (12, 14)])
def test_the_wall_beside_it_is_not_the_base(code, corner):
    advice = "This bullet hit a brick. Its box does not overlap the base's."
    expect_base(code, scene(HOME), ENEMY, corner, False, advice)


@task("hit_base")
@pytest.mark.parametrize("corner", [(22, 14), (8, 14)])
def test_the_base_falls_only_once(code, corner):
    world = scene(HOME)
    world.base_destroyed = True
    expect_base(code, world, ENEMY, corner, False, "A base that has fallen stays fallen.")


@task("hit_base")
def test_a_level_may_have_no_base(code):
    advice = "This level has no base, so there is nothing to destroy."
    expect_base(code, scene(HOME.replace("E", "S")), ENEMY, (22, 14), False, advice)


@task("hit_base")
def test_a_bullet_that_has_only_just_arrived(code):
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect_base(code, scene(HOME), ENEMY, (22, 14), True, advice, flown=4)


@task("hit_base")
def test_a_base_anywhere(code, rng):
    for _ in range(20):
        col, row = rng.randint(0, 4), rng.randint(0, 2)
        rows = [
            "B" * col + "EE" + "B" * (4 - col) if r - row in (0, 1) else "B" * 6 for r in range(4)
        ]
        world = scene("\n".join(a + 2 * b for a, b in zip(rows, "dd^^", strict=True)))
        base = Box(8 * col, 8 * row, 16, 16)
        dx, dy = rng.randint(-12, 36) / 2, rng.randint(-12, 36) / 2
        corner, falls = (base.x + dx, base.y + dy), -4 < dx < 16 and -4 < dy < 16
        advice = "The base is wherever `world.level.base` says, and any overlap destroys it."
        expect_base(code, world, rng.randrange(2), corner, falls, advice, rng.choice(DIRECTIONS))


def expect_verdict(code, outcome, advice, lives=(3,), queued=0, enemies=0, driving=True, **fields):
    """Judge a world, and expect `outcome`. Players with lives have a tank if `driving`."""
    world = scene(".")
    for number, count in enumerate(lives):
        if count and driving:
            add_tank(world, 16 * number, 0)
        else:
            world.players.append(Player(number))
        world.players[number].lives = count
    for index in range(enemies):
        add_tank(world, 16 * index, 16, kind=BASIC)
    world.queue = [Recruit(BASIC)] * queued
    world.outcome = decided = fields.pop("decided", None)
    for name, value in fields.items():
        setattr(world, name, value)
    quiet = world.quiet_ticks
    picture = "\n".join(
        [
            f"outcome         {decided and f'Outcome.{decided.name}'}",
            f"base_destroyed  {world.base_destroyed}",
            f"players' lives  {list(lives)}{'' if driving else ', with no tank on the field'}",
            f"enemies         {enemies} on the field, {queued} in the queue",
            f"quiet_ticks     {quiet}",
        ]
    )
    code.judge_level(world)
    expect(world.outcome, outcome, "What is the outcome after this tick?", advice, picture=picture)
    expect(
        world.quiet_ticks,
        quiet + (not (decided or queued or enemies) and outcome is not Outcome.LOST),
        "What is quiet_ticks after this tick?",
        "Add 1 only while the level is neither decided nor lost, and no enemy is on the field or "
        "in the queue.",
        picture=picture,
    )


@task("judge_level")
def test_the_delay_is_as_given(code):
    expect(code.VICTORY_DELAY, 60, "What is VICTORY_DELAY?", "Please put the given value back.")


@task("judge_level")
@pytest.mark.parametrize("queued, enemies", [(5, 2), (0, 1), (1, 0)])
def test_the_fight_goes_on_while_an_enemy_is_left(code, queued, enemies):
    advice = "There is an enemy still to beat, on the field or in the queue."
    expect_verdict(code, None, advice, queued=queued, enemies=enemies)


@task("judge_level")
def test_the_level_is_lost_with_the_base(code):
    advice = "The base has fallen. That alone loses the level, whatever lives are left."
    expect_verdict(code, Outcome.LOST, advice, enemies=2, base_destroyed=True)


@task("judge_level")
@pytest.mark.parametrize("lives", [(0,), (0, 0)])
def test_the_level_is_lost_with_the_last_life(code, lives):
    advice = "No player has a life left. That alone loses the level."
    expect_verdict(code, Outcome.LOST, advice, lives, enemies=2)


@task("judge_level")
@pytest.mark.parametrize("lives", [(1,), (0, 1), (2, 0)])
def test_one_life_keeps_it_going(code, lives):
    advice = "One player still has a life. It is lost only when none of them has any."
    expect_verdict(code, None, advice, lives, enemies=2)


@task("judge_level")
def test_waiting_for_a_new_tank_is_not_losing(code):
    advice = "The player has no tank just now, but has `lives`. Go by those."
    expect_verdict(code, None, advice, enemies=2, driving=False)


@task("judge_level")
@pytest.mark.parametrize("quiet, outcome", [(0, None), (58, None), (59, Outcome.WON)])
def test_it_is_won_two_seconds_after_the_last_enemy(code, quiet, outcome):
    advice = (
        "`quiet_ticks` goes up by 1, and the level is won in the tick in which it reaches "
        "`VICTORY_DELAY`."
    )
    expect_verdict(code, outcome, advice, quiet_ticks=quiet)


@task("judge_level")
@pytest.mark.parametrize("loss", [{"base_destroyed": True}, {"lives": (0,)}])
def test_losing_comes_before_winning(code, loss):
    advice = "A last stray bullet can still lose the level. It is won only if it is not lost."
    expect_verdict(code, Outcome.LOST, advice, quiet_ticks=59, **loss)


@task("judge_level")
@pytest.mark.parametrize("decided, fallen", [(Outcome.WON, True), (Outcome.LOST, False)])
def test_an_outcome_is_final(code, decided, fallen):
    advice = "The level was decided already. Once `outcome` is not None, change nothing."
    expect_verdict(code, decided, advice, decided=decided, base_destroyed=fallen, quiet_ticks=60)


@task("judge_level")
@pytest.mark.parametrize("lives, driving", [((3, 3), True), ((3, 0), True), ((3,), False)])
@pytest.mark.parametrize("enemies, outcome", [(0, Outcome.WON), (1, None)])
def test_the_players_tanks_do_not_count(code, lives, driving, enemies, outcome):
    advice = "Only `world.enemies` stand in the way of a win, however many players have a tank."
    expect_verdict(code, outcome, advice, lives, 0, enemies, driving, quiet_ticks=59)


@task("judge_level")
def test_a_bullet_in_the_air_does_not_delay_the_win(code):
    bullets = [add_bullet(scene("."), 0, 0, Direction.UP)]
    advice = (
        "A bullet is still flying, but only `world.queue` and `world.enemies` have to be empty."
    )
    expect_verdict(code, Outcome.WON, advice, quiet_ticks=59, bullets=bullets)


@task("judge_level")
def test_any_state_of_play(code, rng):
    for _ in range(30):
        lives = rng.choices([0, 1, 2, 5], k=rng.randint(1, 2))
        queued, enemies = rng.choices([0, 0, 0, 1, 3], k=2)
        quiet = 0 if queued or enemies else rng.choice([59, rng.randrange(59)])
        fallen = rng.random() < 0.2
        outcome = Outcome.LOST if fallen or not sum(lives) else Outcome.WON if quiet == 59 else None
        advice = (
            "It is lost without the base or without lives. Otherwise it is won after "
            "`VICTORY_DELAY` quiet ticks."
        )
        fields = {"base_destroyed": fallen, "quiet_ticks": quiet}
        expect_verdict(code, outcome, advice, lives, queued, enemies, **fields)
