"""Checkers for `flow.py`."""

from itertools import product

import pytest

from course.kit import expect, task
from game.scenes import Scene, Signal, Situation

TITLE, INTRO, PLAY, PAUSED, TALLY, GAME_OVER, VICTORY, NAME_ENTRY, SCORES = Scene
DONE, PAUSE, AGAIN, QUIT = Signal

FROM_THE_TABLE = (
    "This move is in `TRANSITIONS`, under the pair `(scene, signal)`. Does your code get as far as "
    "looking there?"
)
STAYS = "That signal means nothing to this scene, so the scene stays as it is."
AFTER_TALLY = (
    "A level that was `lost` is followed by GAME_OVER, so losing the last level is no victory. "
    "One that was won is followed by VICTORY if it was the `last_level`, or else by INTRO."
)
AS_IF_ENDED = (
    "Your answer goes by `high_score`, as if a game had ended, and none has. Do you have "
    "`scene == A or B`? Python reads that as `(scene == A) or B`, and `B` alone counts as true."
)


def by_the_rules(scene, signal, situation):
    """Return the next scene, and advice for getting it wrong."""
    lost, last_level, high_score = situation
    after_tally = GAME_OVER if lost else VICTORY if last_level else INTRO
    leaving = (
        NAME_ENTRY if high_score else TITLE,
        "This ends the game: NAME_ENTRY follows if there is a `high_score`, or else TITLE.",
    )
    moves = {
        (TITLE, DONE): (INTRO, FROM_THE_TABLE),
        (INTRO, DONE): (PLAY, FROM_THE_TABLE),
        (PLAY, DONE): (TALLY, FROM_THE_TABLE),
        (PLAY, PAUSE): (PAUSED, FROM_THE_TABLE),
        (PAUSED, DONE): (PLAY, FROM_THE_TABLE),
        (PAUSED, AGAIN): (INTRO, FROM_THE_TABLE),
        (GAME_OVER, AGAIN): (INTRO, FROM_THE_TABLE),
        (VICTORY, AGAIN): (INTRO, FROM_THE_TABLE),
        (SCORES, AGAIN): (INTRO, FROM_THE_TABLE),
        (SCORES, DONE): (TITLE, FROM_THE_TABLE),
        (TALLY, DONE): (after_tally, AFTER_TALLY),
        (GAME_OVER, DONE): leaving,
        (VICTORY, DONE): leaving,
        (PAUSED, QUIT): leaving,
        (NAME_ENTRY, DONE): (
            NAME_ENTRY if high_score else SCORES,
            "After one name comes the other player's, if there is a `high_score`, or the table.",
        ),
    }
    return moves.get((scene, signal), (scene, STAYS))


def check(code, scene, signal, situation):
    expected, advice = by_the_rules(scene, signal, situation)
    yours = code.next_scene(scene, signal, situation)
    if yours is not expected:
        # Two more calls show whether this move was taken for the end of a game.
        by_score = [situation._replace(high_score=high) for high in (False, True)]
        ended = [code.next_scene(scene, signal, each) for each in by_score] == [TITLE, NAME_ENTRY]
        if ended and scene not in (GAME_OVER, VICTORY, NAME_ENTRY) and signal is DONE:
            advice = AS_IF_ENDED
        expect(yours, expected, f"{scene!r} gives {signal!r}, in {situation}.", advice)


@task("next_scene")
@pytest.mark.parametrize(
    ("scene", "signal", "situation"),
    [
        (TITLE, DONE, Situation()),
        (TALLY, DONE, Situation()),
        (TALLY, DONE, Situation(lost=True, last_level=True)),
        (GAME_OVER, DONE, Situation(lost=True, high_score=True)),
        (TITLE, PAUSE, Situation()),
    ],
)
def test_the_main_road_through_a_game(code, scene, signal, situation):
    check(code, scene, signal, situation)


@task("next_scene")
def test_every_signal_in_every_scene_and_situation(code, rng):
    situations = [Situation(*facts) for facts in product((False, True), repeat=3)]
    cases = list(product(Scene, Signal, situations))
    rng.shuffle(cases)
    for case in cases:
        check(code, *case)
