"""Checkers for `ticks_due` in `motion.py`."""

import pytest

from course.kit import expect, fail, task

TICK = 1 / 30


def expect_ticks(code, banked, elapsed, expected, advice, mistakes=()):
    yours = code.ticks_due(banked, elapsed)
    situation = (
        f"{banked:g} s is banked and {elapsed:g} s has elapsed. At {TICK:.4f} s a tick, that is "
        f"time for {(banked + elapsed) / TICK:.2f} ticks. How many run, and what is left over?"
    )
    mistakes = [
        *mistakes,
        (expected[::-1], "The ticks come first, and then the seconds left over."),
    ]
    expect(yours, expected, situation, advice, mistakes=mistakes)
    if not isinstance(yours[0], int):
        fail(
            f"ticks_due({banked:g}, {elapsed:g}) gives {yours[0]!r} ticks.",
            "The game counts them out with `range`, which needs an `int`. "
            "`//` on floats gives a float, so convert it.",
        )


@task("ticks_due")
def test_whole_ticks_run_and_the_rest_is_kept(code):
    mistakes = [
        ((2, 0), "The time left over was thrown away, so the game would run slowly. Return it."),
        ((2, 0.4), "What is left over is in seconds, not in ticks."),
        ((2, 0.08), "The ticks that run use up their time. Only the rest is left over."),
        ((1, 0.08 - TICK), "A slow frame may be due several ticks, not just one."),
    ]
    advice = "Count the whole ticks that fit in the time. What they do not use is left over."
    expect_ticks(code, 0, 0.08, (2, 0.08 - 2 * TICK), advice, mistakes)


@task("ticks_due")
def test_a_quick_frame_runs_no_tick(code):
    advice = "Nearly a tick is not a tick. Round down, even to 0, and keep the time for later."
    expect_ticks(code, 0, 0.03, (0, 0.03), advice)


@task("ticks_due")
def test_banked_time_counts(code):
    advice = "Neither is enough for a tick alone, but `banked` and `elapsed` count together."
    expect_ticks(code, 0.02, 0.025, (1, 0.045 - TICK), advice)


@task("ticks_due")
def test_exactly_one_tick_is_enough(code):
    advice = "Exactly `TICK_SECONDS` is enough for a tick, with nothing left over."
    expect_ticks(code, 0, TICK, (1, 0), advice)


@task("ticks_due")
@pytest.mark.parametrize("elapsed, due", [(2.01, 60), (0.21, 6)])
def test_a_stall_is_not_caught_up(code, elapsed, due):
    kept = "After a stall, leave 0 over. Time that is kept would make the game race to catch up."
    mistakes = [((5, elapsed - 5 * TICK), kept), ((5, elapsed - due * TICK), kept)]
    advice = "This is a stall. Run `MAX_CATCH_UP` ticks and no more, and drop the rest of the time."
    expect_ticks(code, 0, elapsed, (5, 0), advice, mistakes)


@task("ticks_due")
def test_the_limit_itself_is_not_a_stall(code):
    advice = (
        "Exactly `MAX_CATCH_UP` whole ticks are due. Only more than that is a stall, "
        "so the rest of the time is kept."
    )
    expect_ticks(code, 0, 0.18, (5, 0.18 - 5 * TICK), advice)


@task("ticks_due")
def test_banked_time_can_make_a_stall(code):
    advice = "The two times together hold more than `MAX_CATCH_UP` ticks, so this is a stall."
    expect_ticks(code, 0.03, 0.18, (5, 0), advice)


@task("ticks_due")
def test_any_frame(code, rng):
    for _ in range(40):
        # The spare time stays clear of a whole tick, where rounding errors could tip the count.
        due, spare = rng.randint(0, 8), rng.uniform(0.05, 0.95) * TICK
        banked = rng.uniform(0, TICK if due else spare)
        expected = (due, spare) if due <= 5 else (5, 0)
        advice = (
            "A tick is due for each full `TICK_SECONDS` in the two times together. More than "
            "`MAX_CATCH_UP` of those is a stall."
        )
        expect_ticks(code, banked, due * TICK + spare - banked, expected, advice)
