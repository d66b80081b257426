import re

import pytest

from course.kit import fail, task
from course.kit.plays import Play, Workshop
from game.geometry import Box, Point
from game.tiles import EMPTY

WORKSHOP = Workshop("stage13_full_game", "hill.py")
HILL = Box(32, 24, 48, 48)
AROUND = HILL.grown(4)  # An outline may lie just outside the hill.
ON, OFF = Box(48, 40, 16, 16), Box(0, 80, 16, 16)
SPAWNS = (Point(0, 0), Point(96, 0))


def field(player=OFF, ground=".", mode="hill", enemies=("basic", "fast")):
    """Return a scene 14 tiles by 12, whose enemies stay in the queue."""
    rows = ["." * 14] * 2 + [f"..{(ground * 10)[:10]}.."] * 8 + ["^^..........EE"] * 2
    play = Play(WORKSHOP, "\n".join(rows), mode=mode, spawns=SPAWNS, enemies=enemies)
    return play.change(0, None, spawn_timer=10**6).change(0, 0, box=player)


def report(play, what, advice, tick=-1):
    corners = {"h": Box(*HILL[:2], 1, 1), "H": Box(HILL.right - 1, HILL.bottom - 1, 1, 1)}
    play.fail(f"{what} The hill reaches from h to H.", advice, tick, corners)


def expect_win(play, due, what, advice):
    won = play.when(lambda frame: frame.outcome == "won")
    if (won is None) != (due is None) or (won and abs(won - due) > 2):
        should = f"be won in tick {due}" if due else "not be won"
        was = f"won in tick {won}" if won else "not won"
        report(play, f"{what} The level should {should}, but it was {was}.", advice)


@task("hill_is_a_mode")
def test_it_is_in_the_menu(code):
    if "hill" not in (modes := code.modes(*WORKSHOP)):
        fail(f"The game's modes are {modes}.", 'Add a `GameMode` named "hill", with `with_mode`.')


@task("hill_is_a_mode")
def test_the_hill_is_cleared(code):
    play = field(ground="BSWFI").run(code, "wait 2")
    hill = set(code.tiles_under(HILL))
    for row, letters in enumerate(play.level.rows):
        for col, letter in enumerate(letters):
            if play.tiles()[row][col].kind.letter != (
                EMPTY.letter if (col, row) in hill else letter
            ):
                report(
                    play,
                    f"The tile in column {col}, row {row} is wrong as the level begins.",
                    "Clear the 48 by 48 pixels around the centre of `world.level.field`, no more.",
                )


@task("hill_is_a_mode")
def test_the_base_is_spared(code):
    play = Play(
        WORKSHOP, "\n".join(["^^......"] * 2 + ["..BEEB.."] * 2 + ["........"] * 4), mode="hill"
    )
    if [tile.kind.letter for tile in play.run(code, "wait").tiles()[2]] != [*"...EE..."]:
        play.fail("The base stood on the hill, between bricks.", "Clear every tile but the `BASE`.")


@task("hill_is_a_mode")
def test_classic_is_as_it_was(code):
    play = field(ground="B", mode="classic").look(AROUND, 1).run(code, "wait")
    if play.tiles()[5][6].kind is EMPTY or play.added(1):
        play.fail(
            "A Classic level has a hill too.",
            "Add your steps and painters inside the function that you give to `with_mode`.",
        )


@task("hill_is_held")
@pytest.mark.parametrize(("corner", "due"), [((48, 40), 600), ((17, 9), 600), ((16, 40), None)])
def test_twenty_seconds(code, corner, due):
    play = field(Box(*corner, 16, 16)).run(code, "wait 605")
    what = f"The player stood at {corner}, and the hill is {HILL}."
    expect_win(play, due, what, "A tank that overlaps the hill holds it. 600 ticks of that win.")


@task("hill_is_held")
def test_the_time_adds_up_and_enemies_stop_it(code):
    play = field(ON).change(101, 0, box=OFF).change(121, 0, box=ON).enemy(0, 96, 40)
    play.change(201, 1, box=Box(79, 40, 16, 16)).cue(241, "remove", 1).run(code, "wait 665")
    what = "The player was on the hill but for 20 ticks. An enemy was on it too, for another 40."
    expect_win(play, 660, what, "The count pauses while the hill is not held, and then carries on.")


@task("hill_is_held")
def test_a_lost_level_stays_lost(code):
    play = field(ON).change(10, None, base_destroyed=True).run(code, "wait 605")
    if play[-1].outcome != "lost":
        report(
            play,
            "The base fell in tick 10, and the player stayed on the hill. The level is not lost.",
            "Keep `judge_level`, and change no `outcome` that is already set.",
        )


@task("hill_is_held")
def test_a_new_game_starts_afresh(code):
    field(ON).run_twice(code, "wait 310")


@task("hill_never_rests")
def test_the_queue_is_filled_again(code):
    play = field().change(1, None, spawn_timer=0).change(5, None, spawn_timer=0)
    play.cue(8, "remove", 1).cue(8, "remove", 2).run(code, "wait 80")
    what = "The level's two enemies arrived, and were gone in tick 8."
    expect_win(play, None, what, "Only the hill wins a level in this mode.")
    if play[4].queue != ["fast"] or play[-1].queue != ["basic", "fast"]:
        report(
            play,
            f"{what} The queue was {play[4].queue[:6]} after the first came, and is now "
            f"{play[-1].queue[:6]}.",
            "When the queue runs empty, and only then, line up the level's enemies again.",
        )


@task("hill_shows")
def test_the_hill_and_the_count_are_drawn(code):
    play = field().change(6, 0, box=ON).look(AROUND, 3, 10, 170).run(code, "wait 170")
    marked = play.added(3)
    if not marked or any(max(axis) - min(axis) < 36 for axis in zip(*marked, strict=True)):
        report(
            play,
            "Your drawing does not show the whole hill.",
            "Tint all of it, or draw an outline on its edge or up to 4 pixels outside.",
        )
    for tick, seconds in {3: "20", 10: "20", 170: "15"}.items():
        if seconds not in re.findall(r"\d+", " ".join(play.texts(tick))):
            report(
                play,
                f"After {max(0, tick - 5)} ticks on the hill, {seconds} should be on the screen. "
                f"Your texts on it are {play.texts(tick)}.",
                "Write the seconds that are left, rounded up, with `canvas.text`.",
                tick,
            )
