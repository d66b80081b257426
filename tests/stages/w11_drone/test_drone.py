from itertools import pairwise
from math import dist

import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.geometry import Box, Point

WORKSHOP = Workshop("stage11_worlds", "drone.py")


def island():
    """Return a scene with a tank at (48, 48), in a ring of steel."""
    rows = ["." * 20] * 5 + [f".....S{row}S..........." for row in ("SS", "^^", "^^", "SS")]
    return Play(WORKSHOP, "\n".join(rows + ["." * 20] * 7))


def road():
    """Return a scene that is wider than the screen."""
    return Play(WORKSHOP, "\n".join([">>".ljust(40, ".")] * 2 + ["W" * 40, "." * 40, "." * 40]))


def taken(play):
    return [t for t, frame in enumerate(play.frames) if "pick_up_taken" in dict(frame.events)]


def report(play, what, advice):
    play.fail(
        what, advice, marks=dict(zip("+x", (box for _, box in play[-1].pick_ups), strict=False))
    )


@task("drone_follows")
def test_it_stays_with_the_tank(code):
    play = road().look(Box(0, 0, 32, 32), 5).look(Box(78, 0, 40, 32), 70)
    play.run(code, "wait 5, right 60, wait 5")
    for tick in 5, 70:
        if not play.added(tick):
            play.fail(
                "Nothing new is drawn within 12 pixels of player one's tank.",
                "The drone starts at the tank's centre, and goes back there between errands. "
                "Does the tank hide it? Put your painter after `draw_tank`.",
                tick,
            )


@task("drone_follows")
def test_it_is_animated(code):
    ticks = (5, 6, 7, 9, 12, 16, 20)
    play = island().look(Box(40, 36, 32, 36), *ticks).run(code, "wait 20")
    if all(play.added(tick) == play.added(5) for tick in ticks):
        play.fail("The drone looks the same in every frame.", "Let its look go by `world.tick`.")


@task("drone_follows")
def test_the_tank_is_lost_and_comes_back(code):
    play = island().enemy(0, 120, 0).cue(5, "shoot", 1, 0, 1).look(Box(40, 36, 32, 36), 15, 60)
    if not play.run(code, "wait 60").added(60):
        play.fail("The player has a new tank, but no drone.", "It follows `player.tank`.")


@task("drone_fetches")
@pytest.mark.parametrize("corner", [(138, 48), (0, 48), (48, 0), (120, 102), (0, 108)])
def test_there_and_back(code, corner):
    way = dist(corner, (48, 48)) / 3
    play = island().cue(1, "pick_up", "star", Point(*corner)).run(code, f"wait {int(2 * way) + 8}")
    places = [frame.pick_ups[0][1] for frame in play.frames[1:] if frame.pick_ups]
    moves = [dist(a[:2], b[:2]) for a, b in pairwise(places)]
    lifted = next((tick for tick, move in enumerate(moves, start=2) if move), None)
    if lifted is None or not -2 <= lifted - way <= 4:
        did = f"began to move in tick {lifted}" if lifted else "never moved"
        report(
            play,
            f"A star lay {3 * way:.0f} pixels from the tank, {way:.0f} ticks' flight. It {did}.",
            "The drone flies straight at its centre, 3 pixels a tick, and then carries it along.",
        )
    if max(moves) > 6.01 or not taken(play) or taken(play)[0] < 2 * way - 12:
        did = f"took it in tick {taken(play)[0]}" if taken(play) else "never got it"
        report(
            play,
            f"The drone lifted a star in tick {lifted}, {way:.0f} ticks from home. The tank {did}.",
            "It flies back at 3 pixels a tick, and the pick-up's `box` goes with it.",
        )


@task("drone_fetches")
def test_a_new_game_starts_afresh(code):
    island().cue(1, "pick_up", "star", Point(138, 48)).run_twice(code, "wait 40")


@task("drone_chooses")
@pytest.mark.parametrize("order", [1, -1])
def test_the_nearest_first_and_one_at_a_time(code, order):
    play = island()
    for kind, x in [("helmet", 138), ("star", 108)][::order]:
        play.cue(1, "pick_up", kind, Point(x, 48))
    play.run(code, "wait 115")
    if not taken(play) or play[taken(play)[0]].pick_ups != [("helmet", Box(138, 48, 16, 16))]:
        report(
            play,
            "A star lay nearer than a helmet. It should arrive while the helmet has not moved.",
            "The drone fetches the pick-up that is nearest to it, and one at a time.",
        )
    if len(taken(play)) != 2:
        report(
            play, "Only one of two pick-ups arrived.", "Once its cargo is taken, it is free again."
        )


@task("drone_chooses")
def test_it_does_not_drop_its_cargo_for_another(code):
    play = island().cue(1, "pick_up", "star", Point(138, 48))
    play.cue(38, "pick_up", "helmet", Point(120, 52)).run(code, "wait 66")
    if [kind for kind, _ in play[-1].pick_ups] != ["helmet"]:
        report(
            play,
            "A helmet appeared while the drone carried a star. The star should be home by now.",
            "While it carries something, it looks for nothing else.",
        )


@task("drone_chooses")
def test_medkits_are_left(code):
    play = island().cue(1, "pick_up", "medkit", Point(84, 48))
    play.cue(1, "pick_up", "star", Point(0, 48)).run(code, "wait 70")
    if play[-1].pick_ups != [("medkit", Box(84, 48, 16, 16))]:
        report(play, "Of a medkit and a star, only the star should go.", "It passes over medkits.")


@task("drone_chooses")
def test_only_what_the_camera_sees(code):
    play = road().cue(1, "pick_up", "star", Point(232, 24))
    if play.run(code, "wait 100")[-1].pick_ups != [("star", Box(232, 24, 16, 16))]:
        report(play, "A star off the screen was fetched.", "Test it against `world.camera.box`.")
    if not taken(play.run(code, "right 110, wait 60")):
        report(
            play,
            "The tank drove until a star was on the screen, but the star did not arrive.",
            "A rule reads `world.camera.box`. `world.view` moves only when a frame is drawn.",
        )


@task("drone_follows")
def test_it_is_player_ones(code):
    play = Play(WORKSHOP, "\n".join(["." * 14] * 2 + ["..^^......^^.."] * 2))
    if not play.look(Box(8, 4, 32, 28), 30).run(code, "wait 30").added(30):
        play.fail("With two players, no drone is drawn at the left tank.", "It is player one's.")
