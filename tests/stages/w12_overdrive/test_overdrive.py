from dataclasses import replace
from itertools import pairwise

import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.geometry import Box, Point
from game.kinds import BASIC

WORKSHOP = Workshop("stage12_turrets", "overdrive.py")
TURRET = Box(48, 48, 16, 16)
NEAR, FAR = TURRET.shifted(-16, 0), TURRET.shifted(-48, 48)
DUMMY = replace(BASIC, speed=0, health=10_000)


def post(player, players=1):
    """Return a scene with a turret that fires every 30 ticks, and a target that never leaves."""
    rows = ["." * 16] * 12 + ["^^^^"[: 2 * players].ljust(14, ".") + "EE"] * 2
    route = (Point(120, 8), Point(120, 104))
    play = Play(WORKSHOP, "\n".join(rows), mode="defence", routes=(route,), waves=(("basic",),))
    play.enemy(0, 72, 24, DUMMY, route=route).cue(0, "turret", (6, 6))
    return play.change(0, 0, box=player)


def launches(play, turret=TURRET):
    return [
        tick
        for tick, frame in enumerate(play.frames)
        for name, box in frame.events
        if name == "rocket_launched" and box.centre == turret.centre
    ]


def report(play, what, advice, turret=TURRET):
    what += f"\nThe turret, T, fired in the ticks {launches(play, turret)[:30]}."
    play.fail(what, advice, marks={"T": turret})


def expect_gaps(play, gap, what, advice, turret=TURRET):
    gaps = [b - a for a, b in pairwise(launches(play, turret))]
    if len(gaps) < 2 or any(abs(each - gap) > 1 for each in gaps):
        report(play, f"{what} It should fire every {gap} ticks.", advice, turret)


def expect_jam(play, start, what, advice):
    """It fires at its fast rate up to `start`, not for 90 ticks, and then again."""
    ticks = launches(play)
    before = any(start - 18 <= tick <= start + 3 for tick in ticks)
    during = any(start + 3 < tick < start + 87 for tick in ticks)
    after = any(start + 87 <= tick <= start + 125 for tick in ticks)
    if during or not (before and after):
        report(play, f"{what} It should be jammed from tick {start} to {start + 90}.", advice)


@task("turrets_hurry")
@pytest.mark.parametrize(
    ("dx", "dy", "gap"), [(0, 0, 15), (-32, 0, 15), (-33, 0, 30), (-22, 22, 15), (-23, 23, 30)]
)
def test_twice_as_fast_within_reach(code, dx, dy, gap):
    play = post(TURRET.shifted(dx, dy)).run(code, "wait 95")
    what = f"The player's centre was {dx} across and {dy} down from a turret's."
    advice = "Within 32 pixels in a straight line, its `cooldown` runs down twice as fast, to 0."
    expect_gaps(play, gap, what, advice)


@task("turrets_hurry")
@pytest.mark.parametrize("first", [NEAR, FAR])
def test_either_player_and_no_faster_for_two(code, first):
    play = post(first, players=2).change(0, 1, box=TURRET).run(code, "wait 65")
    what = f"Player two was at a turret{', and so was player one' * (first == NEAR)}."
    expect_gaps(play, 15, what, "Any player makes a crew, and a second adds nothing.")


@task("turrets_hurry")
def test_an_enemy_is_no_crew(code):
    play = post(FAR).change(0, 1, box=NEAR).run(code, "wait 95")
    expect_gaps(play, 30, "Only an enemy was beside a turret.", "Only a player's tank is a crew.")


@task("turrets_hurry")
def test_a_lost_tank_is_no_crew(code):
    play = post(NEAR).change(1, 1, box=NEAR).run(code, "wait 70")
    what = "The player beside a turret was run over in tick 1."
    expect_gaps(play, 30, what, "While a player waits to come back, their `tank` is None.")


@task("turrets_hurry")
def test_a_turret_with_no_target_stays_ready(code):
    play = post(NEAR).change(5, 1, box=Box(112, 0, 16, 16))
    if tick := play.run(code, "wait 40").when(lambda frame: frame.cooldowns[0] < 0):
        what = f"A turret had a crew and no target. In tick {tick}, its `cooldown` went below 0."
        report(play, what, "`run_turret` waits for 0 exactly, so stop there.")


@task("turrets_jam")
def test_it_jams_again_and_again(code):
    play = post(NEAR).run(code, "wait 580")
    for start in 180, 450:
        advice = "At 180 heat it jams. It then loses 2 in every tick, and works again at 0."
        expect_jam(play, start, "A player stayed beside a turret.", advice)


@task("turrets_jam")
def test_leaving_does_not_free_it(code):
    play = post(NEAR).change(190, 0, box=FAR).run(code, "wait 310")
    what = "A player stayed beside a turret until tick 190."
    expect_jam(play, 180, what, "A jam lasts until the heat is 0, with a crew or without.")


@task("turrets_jam")
@pytest.mark.parametrize(("away", "back", "start"), [(121, 181, 300), (21, 121, 300)])
def test_it_cools_without_a_crew(code, away, back, start):
    play = post(NEAR).change(away, 0, box=FAR).change(back, 0, box=NEAR).run(code, "wait 430")
    what = f"A player was beside a turret, except from tick {away} to {back}."
    expect_jam(play, start, what, "Without a crew, it loses 1 heat in every tick, but stops at 0.")


@task("turrets_jam")
def test_a_jam_leaves_the_heat_at_zero(code):
    play = post(NEAR).change(190, 0, box=FAR).change(321, 0, box=NEAR).run(code, "wait 630")
    what = "A player left a jammed turret in tick 190, and came back in tick 321."
    expect_jam(play, 500, what, "A jam ends with the heat at 0, and it never goes below that.")


@task("turrets_jam")
def test_each_turret_has_its_own_heat(code):
    other = Box(96, 48, 16, 16)
    play = post(NEAR).cue(0, "turret", (12, 6)).run(code, "wait 310")
    advice = "Each turret has a heat of its own."
    expect_gaps(play, 30, "A player stayed beside one turret, but not this one.", advice, other)
    expect_jam(play, 180, "A player stayed beside this one of two turrets.", advice)


@task("turrets_jam")
def test_a_new_game_starts_afresh(code):
    post(NEAR).run_twice(code, "wait 120")


@task("heat_shows")
def test_the_gauge(code):
    play = post(FAR).change(11, 0, box=NEAR.shifted(-12, 0)).look(TURRET.grown(8), 5, 70, 160)
    if play.run(code, "wait 160").added(5):
        report(play, "Something new is drawn at a turret with no heat.", "A cold one has no gauge.")
    if not play.added(70) or play.added(70) == play.added(160):
        report(
            play,
            "A turret's gauge is missing, or looks the same at 60 heat as at 150.",
            "Draw it within 8 pixels of the turret's box, and let it grow with the heat.",
        )
