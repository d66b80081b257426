"""When the editor searches for paths, and what it does if it cannot."""

from dataclasses import replace

from game.actions import Button, Press
from game.errors import NotWrittenYet
from solutions.stage13_full_game.wiring import CARTRIDGE


def test_the_cartridge_decides_what_blocks_a_way(sit_down):
    def shy_of_trees(level, start):
        rows = tuple(row.replace("F", "S") for row in level.rows)
        return CARTRIDGE.reachable(replace(level, rows=rows), start)

    me = sit_down(cartridge=replace(CARTRIDGE, reachable=shy_of_trees))
    assert not me.editor.verdict.problems
    me.press("4")
    me.drag((0, 8), (25, 8))
    assert "cannot reach" in str(me.editor.verdict.problems[0])


def test_it_works_before_a_student_has_written_the_search(sit_down):
    def reachable(level, start):
        raise NotWrittenYet("spread")

    me = sit_down(cartridge=replace(CARTRIDGE, reachable=reachable))
    me.press("2")
    me.drag((8, 8))
    me.look()
    me.press("C")
    assert me.dialog.words == "Paths cannot be searched until you write spread."
    me.press("Enter P")
    assert me.editor.trial


def test_a_tap_shorter_than_a_tick_is_judged_before_the_editor_sleeps(me):
    for down in (True, False):
        me.console.press(Press(0, Button.FIRE, down))
    me.wait()
    for _ in range(3):
        me.wait(0 if me.editor.idle else 1)
    assert me.editor.idle and me.editor.unsaved
    assert me.editor.verdict.level == me.level
