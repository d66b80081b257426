import re

import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.geometry import Box
from game.kinds import ARMOUR, BASIC, FAST

WORKSHOP = Workshop("stage09_waves", "combos.py")

WHEN = "Your step sees a wreck only if it runs after `move_bullets` and before `remove_dead`."


def gallery(*kinds):
    """Return a scene with two players, whose enemies are numbered from 2."""
    rows = ["." * 18] * 5 + ["....^^....^^......"] * 2
    play = Play(WORKSHOP, "\n".join(rows))
    for number, kind in enumerate(kinds):
        play.enemy(0, 20 * number, 0, kind)
    return play


def kills(ticks, kinds=None, by=None):
    """Return a scene in which an enemy is destroyed in each of `ticks`."""
    play = gallery(*kinds or [BASIC] * len(ticks))
    for number, tick in enumerate(ticks):
        play.cue(tick, "shoot", by[number] if by else 0, number + 2, 9)
    return play


def expect_scores(play, code, ticks, scores, what, advice):
    play.run(code, f"wait {ticks + 4}")
    if play[-1].scores != scores:
        play.fail(f"{what}\nThe players' scores should be {scores}, not {play[-1].scores}.", advice)


def shown(play, tick):
    return re.findall(r"[x×] ?(\d+)", " ".join(play.texts(tick)).lower())


@task("combos_pay")
@pytest.mark.parametrize(
    ("ticks", "score"),
    [([5], 100), ([5, 20], 300), ([5, 20, 35], 600), ([5, 5], 300), ([*range(5, 35, 5)], 1800)],
)
def test_each_kill_is_worth_more(code, ticks, score):
    what = f"Player one destroyed an enemy worth 100 in each of the ticks {ticks}."
    advice = "The kills of a combo count 1, 2, 3, 4, 4... times. `credit_kills` pays for each once."
    expect_scores(kills(ticks), code, ticks[-1], [score, 0], what, f"{advice} {WHEN}")


@task("combos_pay")
def test_it_goes_by_the_enemys_points(code):
    play = kills([5, 10, 15], [ARMOUR, FAST, ARMOUR])
    what = "Player one destroyed enemies worth 400, 200 and 400, in that order."
    expect_scores(play, code, 15, [2000, 0], what, "Multiply the `points` of each wreck's `kind`.")


@task("combos_pay")
def test_only_kills_count(code):
    play = kills([5, 30], [BASIC, BASIC, ARMOUR, BASIC])
    play.cue(10, "shoot", 0, 4, 1).change(20, 5, health=0)
    what = "Between two kills worth 100, one enemy was only hurt, and one died with no `killer`."
    expect_scores(
        play, code, 30, [300, 0], what, "Count only the enemies that the player destroys."
    )


@task("combos_pay")
def test_each_player_has_their_own(code):
    play = kills([5, 10, 15, 20, 25], by=[0, 1, 0, 1, 1])
    what = "Enemies worth 100 were destroyed by players one, two, one, two and two."
    expect_scores(play, code, 25, [300, 600], what, "Each player has a combo of their own.")


@task("combos_pay")
def test_each_kill_is_still_counted_once(code):
    play = kills([5, 10, 15], [BASIC, FAST, BASIC]).run(code, "wait 19")
    wanted = [{BASIC.name: 2, FAST.name: 1}, {}]
    if play[-1].tallies != wanted:
        play.fail(
            f"The players' `kills` should be {wanted}, not {play[-1].tallies}.",
            "`credit_kills` counts each kill once. If you replace it, go on counting them.",
        )


@task("combos_end")
@pytest.mark.parametrize(
    ("ticks", "score"),
    [([5, 122], 300), ([5, 128], 200), ([5, 105, 205], 600), ([5, 10, 140, 145], 600)],
)
def test_four_seconds(code, ticks, score):
    what = f"Player one destroyed an enemy worth 100 in each of the ticks {ticks}."
    advice = "A combo ends 120 ticks after its latest kill. The next kill begins a new one."
    expect_scores(kills(ticks), code, ticks[-1], [score, 0], what, advice)


@task("combos_end")
def test_losing_a_tank(code):
    play = gallery(BASIC, BASIC, BASIC, BASIC).cue(5, "shoot", 0, 2, 1).cue(6, "shoot", 0, 3, 1)
    play.cue(10, "shoot", 5, 0, 1).cue(60, "shoot", 6, 4, 1)
    what = "Player one made two kills worth 100, was destroyed, came back, and made another."
    expect_scores(play, code, 60, [400, 0], what, "Losing your tank ends your combo.")


@task("combos_end")
def test_a_new_game_starts_afresh(code):
    kills([5, 10]).run_twice(code, "wait 12")


@task("combos_show")
@pytest.mark.parametrize("player", [0, 1])
def test_the_multiplier_is_on_the_screen(code, player):
    play = kills([5, 15, 25], by=[player] * 3).look(Box(0, 0, 1, 1), 10, 20, 140, 150)
    play.run(code, "wait 150")
    for tick, wanted in {10: [], 20: ["2"], 140: ["3"], 150: []}.items():
        if sorted(set(shown(play, tick))) != wanted:
            should = f'"x{wanted[0]}"' if wanted else "no multiplier"
            play.fail(
                f"Player {player + 1} made kills in ticks 5, 15 and 25. In tick {tick} the screen "
                f"should show {should}. Your texts on it are {play.texts(tick)}.",
                "Write it with `canvas.text`, from the second kill until the combo ends.",
                tick,
            )


@task("combos_show")
def test_drawing_without_a_tank(code):
    play = kills([5, 6], [BASIC] * 3).cue(10, "shoot", 4, 0, 1).look(Box(0, 0, 1, 1), 15)
    if shown(play.run(code, "wait 15"), 15):
        play.fail("The multiplier still shows after the player's tank was lost.", "That ends it.")
