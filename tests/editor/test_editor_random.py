"""Whatever is pressed, nothing crashes and the level can be saved and opened again."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.actions import Button, Press
from game.editor import spans
from game.editor.checks import check
from game.engine.keys import KEY_NAMES
from game.geometry import Point
from game.level import Mode
from game.levels import campaign, format_level, parse_level
from solutions.stage13_full_game.wiring import CARTRIDGE

KEYS = [
    *KEY_NAMES.values(),
    *(f"Ctrl+{key}" for key in "ZZZYSONA"),
    *["Enter", "Escape", "F3", *"78OK"] * 4,
]
TEXTS = ["a", " ", "2x2", "3x40", "70x5", "Ж", "//", '"', "con", "\t"]


def do_something(me, rng):
    console, roll = me.console, rng.random()
    if roll < 0.3:
        me.press(rng.choice(KEYS))
    elif roll < 0.4:
        console.press(Press(0, rng.choice(list(Button)), rng.random() < 0.4))
    elif roll < 0.45:
        console.inputs.text += rng.choice(TEXTS)
    elif roll < 0.455:
        rng.choice([console.lose_focus, me.editor.ask_to_quit])()
    else:
        console.inputs.pointer = Point(rng.uniform(-20, 300), rng.uniform(-20, 230))
        if roll < 0.8:
            console.click(rng.choice([1, 1, 1, 1, 2, 3, 4, 5]), rng.random() < 0.5)


def soak(me, seed, steps):
    rng, checked, judged = Random(seed), None, None
    for step in range(steps):
        do_something(me, rng)
        me.wait(rng.randrange(2))
        me.editor.finished = False
        if step % 20 == 0 and len(me.level.rows) < 200:
            me.look()
        if me.level is not checked:
            checked = me.level
            assert parse_level(format_level(checked), draft=True) == checked
        # A verdict that was carried over from before an edit is the one that a search would give.
        verdict = me.editor.verdict
        if verdict is not judged and len(verdict.level.rows) < 200:
            judged = verdict
            assert verdict == check(verdict.level, me.editor.cartridge, verdict.thorough)


@pytest.mark.parametrize("mode", [*Mode, "versus"])
def test_random_input(sit_down, tmp_path, mode):
    CARTRIDGE.insert()
    path = tmp_path / "level.txt"
    path.write_text(format_level(campaign(mode)[0]), encoding="utf-8")
    soak(sit_down(path), seed=str(mode), steps=1500)


cells = st.tuples(st.integers(0, 7), st.integers(0, 7))
quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def tiles_of(runs):
    return [(col, row) for row, start, end in runs for col in range(start, end)]


@quick
@given(st.lists(st.text(".B", min_size=8, max_size=8), min_size=8, max_size=8), cells)
def test_a_flood_is_what_can_be_walked_to(rows, start):
    alike = {(c, r) for c in range(8) for r in range(8) if rows[r][c] == rows[start[1]][start[0]]}
    patch = {start}
    for _ in alike:
        patch |= alike & {
            near for c, r in patch for near in ((c + 1, r), (c - 1, r), (c, r + 1), (c, r - 1))
        }
    assert sorted(tiles_of(spans.flood(rows, start))) == sorted(patch)


@quick
@given(cells, cells)
def test_a_line_joins_its_ends_side_by_side(start, end):
    tiles = tiles_of(spans.line(start, end, 1))
    assert (tiles[0], tiles[-1]) == (start, end)
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(tiles))
