from math import dist

import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.geometry import DIRECTIONS, Box, Point
from game.kinds import ARMOUR, BOSS

WORKSHOP = Workshop("stage10_power_ups", "boss_phases.py")
CALLED = ["fast", "fast", "power"]


def arena(kind=BOSS, **fields):
    """Return a scene with a parked boss, and one enemy in the queue whose turn never comes."""
    rows = ["." * 12] * 10 + ["^^.........."] * 2
    play = Play(WORKSHOP, "\n".join(rows), spawns=(Point(80, 0),), enemies=("power",))
    return play.change(0, None, spawn_timer=10**6).enemy(0, 40, 40, kind, **fields)


def volleys(play):
    """Return the ticks in which new bullets were first seen."""
    first_seen = {b.number: t for t in reversed(range(len(play.frames))) for b in play[t].bullets}
    return sorted(set(first_seen.values()))


def expect_volleys(play, ticks, what, advice):
    seen = volleys(play)
    if len(seen) != len(ticks) or any(abs(a - b) > 3 for a, b in zip(seen, ticks, strict=True)):
        play.fail(f"{what}\nIt should fire in about the ticks {ticks}, not {seen[:8]}.", advice)


@task("boss_calls_guards")
@pytest.mark.parametrize(
    ("full", "left", "queue"),
    [(16, 9, CALLED[2:]), (16, 8, CALLED), (16, 3, CALLED), (16, 0, CALLED[2:]), (101, 50, CALLED)],
)
def test_at_half_health(code, full, left, queue):
    play = arena(health=full, max_health=full).cue(5, "shoot", 0, 1, full - left)
    if play.run(code, "wait 30")[-1].queue != queue:
        play.fail(
            f"A boss went from {full} health to {left}. "
            f"The queue should be {queue}, but it is {play[-1].queue[:8]}.",
            "A living boss with half its `max_health` or less puts two `FAST` in front, once.",
        )


@task("boss_calls_guards")
def test_the_shield_lasts_three_seconds(code):
    play = arena().cue(5, "shoot", 0, 1, 8).cue(100, "shoot", 0, 1, 1).run(code, "wait 110")
    shielded = sum(frame.tanks[1].shield > 0 for frame in play.frames)
    if abs(shielded - 90) > 2 or play[-1].queue != CALLED:
        play.fail(
            f"A boss fell to half health, and was hit again later. It was shielded for {shielded} "
            f"ticks, and the queue is {play[-1].queue[:8]}.",
            "It gets a `shield` of 90 ticks and two guards, and only the first time.",
        )


@task("boss_calls_guards")
def test_every_boss_and_no_other_enemy(code):
    play = arena(ARMOUR, health=1).enemy(0, 0, 0, BOSS, health=8).enemy(5, 80, 80, BOSS, health=8)
    if play.run(code, "wait 10")[-1].queue != CALLED[:2] + CALLED or play[-1].tanks[1].shield:
        play.fail(
            f"Two bosses and an armoured tank were wounded. The queue is {play[-1].queue[:8]}.",
            "Each boss calls its own two guards. An enemy is a boss if its `kind.boss` is true.",
        )


@task("boss_calls_guards")
def test_a_new_game_starts_afresh(code):
    arena(health=8).run_twice(code, "wait 3")


@task("boss_rages")
@pytest.mark.parametrize(
    ("kind", "full", "left", "ticks"),
    [
        (BOSS, 16, 5, []),
        (BOSS, 16, 4, [85, 145]),
        (BOSS, 101, 24, [85, 145]),
        (BOSS, 101, 26, []),
        (ARMOUR, 4, 1, []),
    ],
)
def test_a_volley_every_two_seconds(code, kind, full, left, ticks):
    play = (
        arena(kind, health=full, max_health=full).change(25, 1, health=left).run(code, "wait 160")
    )
    what = f"In tick 25, an enemy of the kind {kind.name} went from {full} health to {left}."
    advice = "A boss with a quarter of its `max_health` or less fires after 60 ticks, and every 60."
    expect_volleys(play, ticks, what, advice)


@task("boss_rages")
def test_four_slow_bullets(code):
    play = arena(health=4).run(code, "wait 70")
    before, after = play[-2].bullets, play[-1].bullets
    if sorted(b.direction.name for b in after) != sorted(way.name for way in DIRECTIONS):
        play.fail(f"A volley had {len(after)} bullets.", "It has one in each of the `DIRECTIONS`.")
    for old, new in zip(before, after, strict=True):
        flown = dist(new.box.centre, (48, 48))
        is_in_line = new.box == Box(46, 46, 4, 4).moved(new.direction, flown)
        if new.owner != 1 or dist(old.box[:2], new.box[:2]) != 2 or not is_in_line:
            play.fail(
                f"A bullet of the volley went from {old.box} to {new.box} in one tick.",
                "Each is 4 by 4, from the boss's centre, with speed 2 and the boss as `owner`.",
            )


@task("boss_rages")
def test_the_clock_holds_it(code):
    play = arena(health=4).change(20, None, freeze_timer=50).run(code, "wait 125")
    what = "A raging boss was frozen by a clock for 50 ticks, from tick 20."
    expect_volleys(play, [110], what, "Its timer stands still while `world.freeze_timer` is not 0.")


@task("boss_warns")
@pytest.mark.parametrize("volley", [60, 120])
def test_a_warning_comes_first(code, volley):
    calm, *warned = volley - 20, volley - 12, volley - 4
    play = arena(health=4).look(
        Box(32, 32, 32, 32), calm, calm - 20, *range(volley - 12, volley - 3)
    )
    play.run(code, f"wait {volley}")
    usual = play.added(calm), play.added(calm - 20)
    if all(play.added(tick) in usual for tick in range(warned[0], warned[1] + 1)):
        play.fail(
            f"A volley is due in tick {volley}, but just before it the boss looks the same.",
            "Draw a warning on or around the boss, in the last 15 ticks before a volley only.",
        )
