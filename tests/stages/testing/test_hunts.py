"""Each mod keeps the rules in its docstring. A failure tells what was seen, and not the cause."""

import pytest

from course.kit import expect, fail, task
from game.geometry import Point


def yard(x, y):
    """Return an empty level with no enemies, in which the player starts at (x, y), facing up."""
    return f"players: {x},{y}\nspawns: none\n\n" + ("." * 26 + "\n") * 26


def moves(*pairs):
    return [move for move, ticks in pairs for _ in range(ticks)]


@task("lost_shells")
def test_five_shots_empty_the_rack_and_time_fills_it(code):
    script = moves(*[("fire", 1), ("", 14)] * 7, ("", 550))
    figures = code.play("shells", yard(96, 16), script)
    expect(
        [figures[tick - 1] for tick in (1, 61, 89, 90, 91, 540, 655)],
        [(1, 4), (5, 0), (5, 0), (5, 1), (6, 0), (6, 5), (6, 5)],
        "Near a wall, Fire was tapped 7 times, 15 ticks apart. These are (shots, shells left) "
        "after ticks 1, 61, 89, 90, 91, 540 and 655.",
        "This worked before the hunt. Does your change keep every rule at the top of shells.py?",
    )


@task("lost_shells")
@pytest.mark.parametrize("y", [184, 96, 8])
def test_only_a_bullet_uses_a_shell(code, rng, y):
    script = ["fire"] + [rng.choice(["fire", ""]) for _ in range(88)]
    for tick, (shots, shells) in enumerate(code.play("shells", yard(96, y), script), start=1):
        if shots + shells != 5:
            fail(
                f"Fire was tapped again and again. After tick {tick}, shots: {shots}, "
                f"shells left: {shells}.",
                "Shells and shots do not add up to 5. Find the first tick of report 1 at which "
                "that happens. What did the gun do in that tick, and why?",
            )


@task("lost_coin")
@pytest.mark.parametrize(
    ("start", "way", "taken"),
    [((0, 160), "RIGHT", 4), ((64, 184), "UP", 2), ((96, 184), "UP", 2), ((128, 56), "DOWN", 3)],
)
def test_every_coin_that_goes_is_counted(code, start, way, taken):
    figures = code.play("coins", yard(*start), [way] * 110)
    for tick, (counted, lying) in enumerate(figures, start=1):
        if counted + lying != 12:
            fail(
                f"A tank drove {way.lower()} from {start}. After tick {tick}, the counter says "
                f"{counted}, and {lying} coins are lying in the yard.",
                "Those do not add up to 12. What is special about the first tick at which they "
                "do not?",
            )
    expect(
        figures[-1][0],
        taken,
        f"A tank drove {way.lower()} from {start} for 110 ticks. How many coins did it take?",
        "A tank takes every coin that it overlaps, and the coins stay in their old places.",
    )


@task("lost_coin")
@pytest.mark.parametrize(("start", "way", "tick"), [((40, 160), "LEFT", 11), ((16, 176), "UP", 4)])
def test_a_coin_is_as_big_as_it_was(code, start, way, tick):
    figures = code.play("coins", yard(*start), [way] * tick)
    expect(
        [taken for taken, _ in figures[-2:]],
        [0, 1],
        f"A tank drove {way.lower()} from {start}, and first overlapped a coin in tick {tick}. "
        "This is the counter before that tick, and after it.",
        "This worked before the hunt. Does your change keep every rule at the top of coins.py?",
    )


def ticks_of_blasts(code, script):
    figures = code.play("bombs", yard(0, 96), [*script, *[""] * 110])
    counts = [0, *(blasts for blasts, _ in figures)]
    ticks = [t for t in range(1, len(counts)) for _ in range(min(9, counts[t] - counts[t - 1]))]
    return ticks, figures[-1][1]


@task("dud_bomb")
@pytest.mark.parametrize(
    ("where", "script", "expected"),
    [
        ("One bomb was dropped at tick 1.", ["build"], [91]),
        ("One bomb was dropped at tick 301.", moves(("", 300), ("build", 1)), [391]),
        (
            "Two bombs were dropped far apart.",
            moves(("build", 1), ("RIGHT", 24), ("build", 1)),
            [91, 116],
        ),
        (
            "Three bombs were dropped in a long row.",
            moves(*[("build", 1), ("RIGHT", 19)] * 3),
            [91, 96, 101],
        ),
        (
            "Two bombs were dropped at ticks 1 and 3, in one place.",
            ["build", "", "build"],
            [91, 93],
        ),
    ],
)
def test_the_fuse_and_the_chain_are_as_they_were(code, where, script, expected):
    expect(
        ticks_of_blasts(code, script),
        (expected, 0),
        f"{where} These are the ticks of the blasts, and how many bombs were left.",
        "This worked before the hunt. Does your change keep every rule at the top of bombs.py?",
    )


@task("dud_bomb")
def test_a_blast_still_hurts_the_enemies_in_its_reach(code):
    corners = [Point(35.75, 96), Point(36, 112), Point(0, 72)]
    _, _, *lost = code.play("bombs", yard(0, 96), ["build", *[""] * 95], corners)[-1]
    expect(
        lost,
        [1, 0, 1],
        "A bomb went off. One enemy was just inside the blast, one just outside it, and one well "
        "inside. This is the health that each lost.",
        "This worked before the hunt. Does your change keep every rule at the top of bombs.py?",
    )


@task("dud_bomb")
@pytest.mark.parametrize("count", [3, 4, 6])
def test_every_bomb_of_a_heap_goes_off_on_time(code, rng, count):
    script = moves(*[("build", 1), ("", rng.randint(6, 12))] * count)
    ticks, left = ticks_of_blasts(code, script)
    expect(
        (ticks, left),
        ([91] + [96] * (count - 1), 0),
        f"{count} bombs were dropped in one place, the first at tick 1. "
        "These are the ticks of the blasts, and how many bombs were left.",
        "Every bomb goes off, but not on the right tick. That hides the bug, and does not mend it. "
        "Why was the bomb passed over when it was due?"
        if len(ticks) == count and not left
        else "Stop the debugger at the tick when a bomb should have gone off, and step through "
        "the loop. Which bombs does it look at?",
    )
