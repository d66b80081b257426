from itertools import groupby

import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.actions import Action
from game.geometry import DIRECTIONS, Box, Direction
from game.tiles import Power

WORKSHOP = Workshop("stage05_shooting", "ricochets.py")
UP, RIGHT, DOWN, LEFT = DIRECTIONS


def room(wall="S"):
    inside = ["........"] * 3 + ["...^^..."] * 2 + ["........"] * 3
    return Play(WORKSHOP, "\n".join([wall * 10, *(wall + row + wall for row in inside), wall * 10]))


def ways(play, number=0):
    """Return the directions in which one bullet flew, in order."""
    flown = (b.direction for frame in play.frames for b in frame.bullets if b.number == number)
    return [way for way, _ in groupby(flown)]


def words(directions):
    return ", then ".join(way.name.lower() for way in directions) or "nowhere"


def last_seen(play):
    return max((tick for tick, frame in enumerate(play.frames) if frame.bullets), default=-1)


@task("steel_deflects")
@pytest.mark.parametrize(("way", "after"), [(UP, RIGHT), (RIGHT, DOWN), (DOWN, LEFT), (LEFT, UP)])
def test_a_bullet_turns_right_and_flies_on(code, way, after):
    play = room().change(0, 0, facing=way).run(code, "fire, wait 9")
    if ways(play) == [way] and not play[-1].bullets:
        play.fail(
            f"A bullet flew {words([way])} into steel, and stopped.",
            "Does your handler come before `stop_at_walls`, and move the bullet out of the steel?",
            last_seen(play),
        )
    if ways(play) != [way, after] or not play[-1].bullets:
        play.fail(
            f"The bullet flew {words(ways(play))}. It should fly {words([way, after])}, and on.",
            "It turns to its own right, which is clockwise: up, right, down, left, up.",
            last_seen(play),
        )
    box = play[-1].bullets[0].box
    gap = {UP: box.y - 8, RIGHT: 72 - box.right, DOWN: 72 - box.bottom, LEFT: box.x - 8}[way]
    if not 0 <= gap <= 4:
        play.fail(
            f"After its bounce, the bullet flies {gap:g} pixels from the wall.",
            "It should fly along the wall, no more than 4 pixels from it.",
        )


@task("steel_deflects")
def test_point_blank(code):
    play = Play(WORKSHOP, "SSSSSSSS\n.^^.....\n.^^.....").run(code, "fire, wait 3")
    if [bullet.direction for bullet in play[-1].bullets] != [Direction.RIGHT]:
        play.fail(
            "The tank fired with its gun against the steel. The bullet should be flying right.",
            "A fresh bullet is 2 pixels inside the wall, and has no earlier box that is outside.",
        )


@task("bounces_run_out")
def test_the_third_wall_stops_it(code):
    play = room().run(code, "fire, wait 60, fire, wait 60")
    for number, name in enumerate(["first", "second"]):
        if ways(play, number) != [UP, RIGHT, DOWN] or play[-1].bullets:
            play.fail(
                f"The {name} bullet flew {words(ways(play, number)[:6])}. "
                "It should fly up, then right, then down, and stop at that wall.",
                "Every bullet has two bounces of its own. Count them in `bullet.state`.",
            )


@task("bounces_run_out")
def test_two_bullets_count_apart(code):
    play = room().enemy(0, 8, 56, facing=UP, reload=0)
    play.change(1, 1, action=Action(fire=True))
    play.run(code, "fire, wait 45")
    if not ways(play, 0) == ways(play, 1) == [UP, RIGHT, DOWN]:
        play.fail(
            f"Two tanks fired up. One bullet flew {words(ways(play, 0))}, "
            f"and the other {words(ways(play, 1))}.",
            "Every bullet has two bounces of its own, whoever fired it.",
        )


@task("other_walls_stop")
@pytest.mark.parametrize("top", ["BBBBBB", "SSBSSS", "SBSSSS", "......", "WWWWWW"])
def test_only_steel_alone_deflects(code, top):
    play = Play(WORKSHOP, f"{top}\n......\n......\n.^^...\n.^^...").run(code, "fire, wait 10")
    if ways(play) != [UP] or play[-1].bullets:
        play.fail(
            f"The bullet flew {words(ways(play))}. It should fly up, and stop.",
            "It bounces only if steel is the only kind of wall that it touches.",
            last_seen(play),
        )


@task("other_walls_stop")
@pytest.mark.parametrize("beside", ".WF")
def test_what_is_no_wall_does_not_count(code, beside):
    play = Play(WORKSHOP, f".S{beside}.....\n........\n........\n.^^.....\n.^^.....")
    if ways(play.run(code, "fire, wait 8")) != [UP, RIGHT]:
        play.fail(
            f"The bullet clipped the corner of a steel tile, and flew {words(ways(play))}.",
            "Look at every tile under the bullet. Only a kind that `stops_bullets` is a wall.",
            last_seen(play),
        )


@task("other_walls_stop")
@pytest.mark.parametrize("power", [Power.FULL, Power.CUTTING])
def test_a_strong_bullet_does_not_bounce(code, power):
    play = room().cue(0, "power", 0, power).run(code, "fire, wait 10")
    if ways(play) != [UP]:
        play.fail(
            f"A bullet with `Power.{power.name}` bounced off steel.",
            "From `Power.FULL` up, a bullet has to hit the steel, so that it can break it.",
        )


@task("sparks_fly")
def test_only_a_bounced_bullet_sparks(code):
    play = room().look(Box(8, 8, 64, 64), 3, 10, 20).run(code, "fire, wait 20")
    if play.added(3):
        play.fail("Something new is drawn before any bounce.", "Only a bounce gives sparks.", 3)
    for tick in 10, 20:
        if not play.added(tick):
            play.fail(
                "A bullet has bounced, but it looks like any other.",
                "Is your painter added in `extend`? Does anything show from under the bullet?",
                tick,
            )
