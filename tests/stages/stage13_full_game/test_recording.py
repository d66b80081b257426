"""Checkers for `recording.py`."""

from itertools import groupby

import pytest

from course.kit import expect, task
from game.actions import Action
from game.geometry import Direction
from game.replays.tape import Run, Tape

UP, FIRE, WAIT = Action(Direction.UP), Action(fire=True), Action()
BUILD = Action(build=True)
NAMES = {UP: "UP", FIRE: "FIRE", WAIT: "WAIT", BUILD: "BUILD"}


def named(actions):
    if not isinstance(actions, list | tuple):
        return repr(actions)
    return "+".join(NAMES.get(action, repr(action)) for action in actions)


def draw_runs(runs):
    return "\n".join(f"{run.ticks} x {named(run.actions)}" for run in runs) or "no runs"


def check_recording(code, ticks, advice):
    runs, actions = [], []
    for tick in ticks:
        actions[:] = [Action(*action) for action in tick]  # One list, with new actions each time.
        code.record_actions(runs, actions)
    situation = f"These ticks are recorded, each from a list: {', '.join(map(named, ticks))}."
    if any(isinstance(run, Run) and not isinstance(run.actions, tuple) for run in runs):
        expect("list", "tuple", situation, "Keep a tuple: the caller changes its list afterwards.")
    expected = [Run(same, len(list(group))) for same, group in groupby(ticks)]
    expect(runs, expected, situation, advice, draw=draw_runs)


@task("record_actions")
def test_the_first_tick_starts_a_run(code):
    check_recording(code, [(UP,)], "Append a `Run` of 1 tick to the list that you were given.")


@task("record_actions")
def test_the_same_actions_make_the_run_longer(code):
    advice = (
        "The same actions again add a tick to the last run. Do you compare a list with a tuple, "
        "which are never equal, or use `is`?"
    )
    check_recording(code, [(UP,)] * 3, advice)


@task("record_actions")
def test_only_the_last_run_can_go_on(code):
    advice = (
        "Only the last run can grow. Other actions start a new run, even if an earlier run had "
        "them."
    )
    check_recording(code, [(UP,), (FIRE,), (FIRE,), (UP,)], advice)


@task("record_actions")
@pytest.mark.parametrize("ticks", [[(UP, FIRE), (FIRE, UP)], [(WAIT,), (BUILD,)]])
def test_any_difference_starts_a_run(code, ticks):
    advice = "A run goes on only if each player's whole action is the same as that player's last."
    check_recording(code, ticks, advice)


@task("record_actions")
def test_random_games_for_two(code, rng):
    for _ in range(15):
        ticks = [(rng.choice([UP, WAIT]), rng.choice([FIRE, WAIT])) for _ in range(12)]
        check_recording(code, ticks, "A run goes on only if every player's action is the same.")


def check_playback(code, runs, advice):
    tape = Tape([Run(run.actions, run.ticks) for run in runs])
    steps = [
        (run.actions, (index, used) if used < run.ticks else (index + 1, 0))
        for index, run in enumerate(runs)
        for used in range(1, run.ticks + 1)
    ]
    for call, (actions, place) in enumerate(steps + [(None, (len(runs), 0))] * 2, start=1):
        yours, picture = code.next_actions(tape), draw_runs(runs)
        situation = f"This is call number {call} on a tape with these runs."
        ended = "Once `index` is past the last run, return None."
        expect(yours, actions, situation, advice if actions else ended, picture=picture, draw=named)
        expect(tape.runs, runs, situation, "Never change the runs: count in `tape.used`.")
        expect(
            (tape.index, tape.used),
            place,
            f"{situation} What are `index` and `used` afterwards?",
            "Count each tick in `used`. As soon as a run is used up, go on to the next, from 0.",
            picture=picture,
        )


@task("next_actions")
def test_a_run_is_played_once_for_each_tick(code):
    check_playback(code, [Run((UP,), 3)], "Return the run's `actions` on each tick, its last too.")


@task("next_actions")
def test_runs_follow_each_other(code):
    advice = "Each call returns the `actions` of the run that `index` was at when the call began."
    check_playback(code, [Run((UP,), 1), Run((FIRE,), 2)], advice)
    check_playback(code, [], advice)


@task("next_actions")
def test_a_long_game_ends_too(code):
    tape = Tape([Run((UP,), 1)] * 999 + [Run((FIRE,), 1000)], index=999, used=999)
    expect(
        [code.next_actions(tape), code.next_actions(tape)],
        [(FIRE,), None],
        "A tape of 1,000 runs is on the last of 1,000 ticks. What do the next two calls give?",
        "A long tape ends as a short one does. Do you compare numbers with `is`? That fails above "
        "256: use `==`.",
    )


@task("next_actions")
def test_random_tapes(code, rng):
    for _ in range(10):
        runs = [Run(tuple(rng.choices(list(NAMES), k=2)), rng.randint(1, 4)) for _ in range(4)]
        check_playback(code, runs, "Each run lasts exactly its `ticks`, for both players.")
