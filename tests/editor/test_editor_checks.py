"""When the editor searches for paths, and what it does if it cannot."""

from dataclasses import replace

from game.actions import Button, Press
from game.errors import NotWrittenYet
from solutions.stage13_full_game.wiring import CARTRIDGE


def test_only_an_edit_that_could_block_a_way_starts_a_search(sit_down):
    searches = []

    def reachable(level, start):
        searches.append(start)
        return CARTRIDGE.reachable(level, start)

    me = sit_down(cartridge=replace(CARTRIDGE, reachable=reachable))
    searches.clear()
    for row, brush in enumerate("145"):
        me.press(brush)
        me.drag((8, 8 + 2 * row))
    assert me.tiles(8, 8, down=6) == [*"BBFFII"]
    assert (searches, me.editor.verdict.level) == ([], me.level)
    me.press("3")
    me.drag((8, 8))
    assert searches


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
