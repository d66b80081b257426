"""Sharing a level as a code, and deleting one."""

from dataclasses import replace
from pathlib import Path

from game.levels import campaign, read_level
from game.levels.codes import code_for


def paste(me, text):
    me.console.inputs.pasted = text
    me.wait()


def save_as(me, name):
    me.press("Escape")
    me.choose("Save as")
    me.answer(name)


def deleting(me, *choices):
    me.press("Escape")
    for words in ("Delete a level", *choices):
        me.choose(words)


def test_a_shared_level_is_pasted_into_a_friends_editor(me, sit_down):
    me.drag((4, 4))
    me.press("U")
    friend = sit_down()
    friend.drag((8, 8))
    paste(friend, f"Try this:\n{me.editor.to_copy}\n")
    friend.choose("Throw them away")
    assert friend.level == me.level


def test_the_editor_opens_on_a_code_and_saves_it_by_name(me, sit_down, levels):
    level = campaign("defence")[5]
    me = sit_down(Path(code_for(level)))
    me.press("Ctrl+S")
    assert read_level(levels / "crossroads.txt") == level


def test_a_damaged_code_changes_nothing_and_can_be_pasted_again(me):
    before, level = me.level, campaign("expedition")[0]
    me.press("Ctrl+O")
    me.choose("Paste a code")
    paste(me, code_for(level)[:500])
    me.press("Enter")
    assert ("cut short" in me.dialog.error, me.level) == (True, before)
    paste(me, code_for(level))
    me.press("Enter")
    assert me.level == level


def test_a_level_that_cannot_start_is_not_shared(me):
    me.editor.bench.level = replace(me.level, spawns=())
    me.press("U")
    assert (me.dialog.title, me.editor.to_copy) == ("It cannot be shared yet", "")


def test_pressing_enter_again_and_again_deletes_nothing(me, levels):
    save_as(me, "Fort")
    deleting(me)
    me.press("Enter Enter")
    assert (me.dialog, (levels / "fort.txt").exists()) == (None, True)


def test_deleted_levels_come_back_and_replace_nothing(me, levels):
    versions = set()
    for col in (2, 4):
        me.drag((col, 4))
        save_as(me, "Fort")
        versions.add(me.level)
        deleting(me, "fort.txt", "Delete it")
        assert list(levels.iterdir()) == []
    me.drag((6, 4))
    me.press("Ctrl+S")
    for _ in versions:
        deleting(me, "Bring one back", "fort")
    assert {read_level(path) for path in levels.iterdir()} == {*versions, me.level}


def test_the_bin_is_emptied_only_on_a_second_yes(me, levels):
    save_as(me, "Fort")
    deleting(me, "fort.txt", "Delete it")
    deleting(me, "Bring one back", "Empty the bin")
    me.press("Enter")
    assert len(list(levels.parent.rglob("*.txt"))) == 1
    deleting(me, "Bring one back", "Empty the bin", "Empty the bin")
    assert list(levels.parent.rglob("*.txt")) == []
