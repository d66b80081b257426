"""Saving and opening: nothing is ever lost without a question."""

import errno
import os
import shutil
import sys

import pytest

from course.cli import main
from game.level import Mode
from game.levels import LevelError, campaign, read_level

GRID = "........\n" * 8


def written(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def text_of(path):
    return path.read_text(encoding="utf-8")


def test_the_first_save_asks_for_a_name_and_the_next_does_not(me, levels):
    me.drag((4, 4))
    me.press("Ctrl+S")
    me.answer("Old Fort")
    me.drag((8, 8))
    me.press("Ctrl+S")
    assert me.dialog is None
    assert read_level(levels / "old-fort.txt") == me.level
    assert not me.editor.filing.unsaved


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ('a<b>:"c"/d\\e|f?*', "a-b-c-d-e-f.txt"),
        ("CON", "con-level.txt"),
        ("com¹", "com1-level.txt"),
        ("../../up. ", "up.txt"),
        ("???", "level.txt"),
        pytest.param(
            "Замок // 2",
            "замок-2.txt",
            marks=pytest.mark.skipif(sys.getfilesystemencoding() != "utf-8", reason="needs UTF-8"),
        ),
        ("x" * 200, "x" * 50 + ".txt"),
    ],
)
def test_any_name_gives_a_file_that_windows_allows(me, levels, name, file):
    me.press("Ctrl+S")
    me.answer(name)
    assert [path.name for path in levels.iterdir()] == [file]
    assert read_level(levels / file).name == name.strip()


@pytest.mark.parametrize("replace", [False, True])
def test_a_level_of_the_same_name_is_replaced_only_on_request(me, levels, replace):
    old = written(levels / "fort.txt", GRID)
    me.press("Ctrl+S")
    me.answer("FORT")
    assert text_of(old) == GRID
    if replace:
        me.choose("Replace")
    else:
        me.press("Enter")
        assert text_of(old) == GRID
    me.drag((4, 4))
    me.press("Ctrl+S")
    assert read_level(old if replace else levels / "fort-2.txt") == me.level


def test_a_new_name_is_a_new_file_in_the_folder_but_not_for_a_given_file(sit_down, levels):
    given = written(levels.parent / "given.txt", GRID)
    for me, first in ((sit_down(), levels / "one.txt"), (sit_down(given), given)):
        for name in ("One", "Two"):
            me.press("F2")
            me.answer(name)
            me.press("Ctrl+S")
        assert read_level(first).name == ("Two" if first is given else "One")
    assert read_level(levels / "two.txt").name == "Two"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("title", ["My best level", "Castle: part two"])
def test_comments_and_a_title_are_kept(sit_down, tmp_path, encoding, title):
    text = f"// By me\n{title}\nenemies: 3 // easy\n........ // top\n// gap\n{GRID}// end"
    path = written(tmp_path / "a.txt", text.replace("\n", "\r\n"), encoding)
    kept = ["// By me", f"// {title}", "// enemies: easy", "// row 1: top", "// gap", "// end"]
    for _ in range(2):
        me = sit_down(path)
        me.drag((4, 4))
        me.press("Ctrl+S")
        assert text_of(path).splitlines()[:7] == [*kept, "version: 1"]
        assert read_level(path) == me.level


@pytest.mark.parametrize("name", ["map.tmj", "map.txt"])
@pytest.mark.parametrize("mode", [Mode.EXPEDITION, Mode.DEFENCE])
def test_a_tiled_map_is_saved_beside_itself_with_all_it_holds(sit_down, tmp_path, mode, name):
    source = campaign(mode).paths[0]
    (tmp_path / "maps").mkdir()
    shutil.copy(source.parent.parent / "tanchiki.tsj", tmp_path)
    path = shutil.copy(source, tmp_path / "maps" / name)
    me = sit_down(path)
    me.look()
    me.press("Ctrl+S")
    if name == "map.txt":
        assert "Replace it" not in me.choices()
        me.press("Enter")
    assert path.read_bytes() == source.read_bytes()
    (saved,) = set(path.parent.iterdir()) - {path}
    assert read_level(saved) == read_level(path)


def test_a_file_that_cannot_be_read_is_refused_and_never_replaced(me, sit_down, levels, capsys):
    path = written(levels / "fort.txt", "....\n..?.\n")
    with pytest.raises(LevelError, match="line 2, column 3"):
        sit_down(path)
    assert main(["edit", str(path)]) == 2
    assert "line 2, column 3" in capsys.readouterr().err
    me.press("Ctrl+O Enter")
    assert "line 2, column 3" in me.dialog.words
    me.press("Enter Ctrl+S")
    me.answer("Fort")
    assert "Replace it" not in me.choices()


@pytest.mark.parametrize("empty", [False, True])
def test_a_missing_or_empty_file_begins_a_new_level(sit_down, tmp_path, empty):
    path = tmp_path / "new" / "Moat.txt"
    if empty:
        written(path, "")
    sit_down(path).press("Ctrl+S")
    assert read_level(path).name == "Moat"


@pytest.mark.parametrize("existed", [False, True])
def test_a_file_that_changed_on_disk_is_not_overwritten(sit_down, tmp_path, existed):
    path = written(tmp_path / "a.txt", GRID) if existed else tmp_path / "a.txt"
    me = sit_down(path)
    written(path, f"// theirs\n{GRID}")
    me.press("Ctrl+S Enter")
    assert text_of(path) == f"// theirs\n{GRID}"
    assert read_level(tmp_path / "a-2.txt") == me.level


def test_a_read_only_file_is_left_alone(sit_down, tmp_path, levels):
    path = written(tmp_path / "a.txt", GRID)
    path.chmod(0o444)
    me = sit_down(path)
    me.press("Ctrl+S")
    me.choose("among your levels")
    me.press("Enter")
    assert text_of(path) == GRID
    assert read_level(levels / "a.txt") == me.level


@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC])
def test_a_failed_save_keeps_the_editor_open(sit_down, tmp_path, monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    path = written(tmp_path / "disk" / "a.txt", GRID)
    me = sit_down(path)
    me.drag((4, 4))
    me.editor.ask_to_quit()
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        me.choose("Save them")
    assert os.strerror(code) in me.dialog.words
    assert (text_of(path), me.editor.finished) == (GRID, False)
    me.choose("somewhere else")
    me.answer(str(tmp_path))
    assert read_level(tmp_path / "a.txt") == me.level
    assert me.editor.finished


def test_an_unfinished_level_is_saved_and_opens_again(sit_down, tmp_path):
    me = sit_down(tmp_path / "a.txt")
    for cell in ((0, 0), (12, 0), (24, 0), (12, 24)):
        me.drag(cell, button=3)
    me.press("Ctrl+S")
    assert "unplayable" in me.editor.bench.message
    assert sit_down(tmp_path / "a.txt").level == me.level


def close_the_window(me):
    me.editor.ask_to_quit()


def close_it_during_a_trial(me):
    me.press("P")
    me.editor.ask_to_quit()


def leave(me):
    me.press("Escape Up Enter")


def begin_another(me):
    me.press("Ctrl+N Enter Enter")


def open_another(me):
    me.press("Ctrl+O Enter")


def copy_a_classic(me):
    me.press("Ctrl+O Up Up Enter Enter Enter")


WAYS = [
    close_the_window,
    close_it_during_a_trial,
    leave,
    begin_another,
    open_another,
    copy_a_classic,
]


@pytest.mark.parametrize("drop", WAYS)
@pytest.mark.parametrize("answer", ["Save them", "Throw them away", "Keep editing"])
def test_unsaved_work_is_asked_about(sit_down, tmp_path, levels, drop, answer):
    written(levels / "other.txt", GRID)
    me = sit_down(tmp_path / "a.txt")
    me.drag((4, 4))
    work = me.level
    drop(me)
    me.choose(answer)
    assert (me.level == work and not me.editor.finished) == (answer == "Keep editing")
    assert [read_level(path) for path in tmp_path.glob("*.txt")] == [work] * (answer == "Save them")
    assert me.editor.quitting == (me.editor.finished and drop is not leave)


def test_a_copy_of_a_classic_level_is_saved_among_your_own(me, levels):
    copy_a_classic(me)
    me.press("Ctrl+S")
    (saved,) = levels.iterdir()
    assert read_level(saved).rows == campaign(Mode.CLASSIC)[0].rows


def test_work_is_rescued_when_the_program_is_stopped_without_a_question(sit_down, levels):
    for file in ("rescued-untitled.txt", "rescued-untitled-2.txt"):
        me = sit_down()
        me.drag((4, 4))
        assert file in me.editor.close()
        assert read_level(levels / file) == me.level


def test_work_that_was_thrown_away_is_not_rescued(me, levels):
    me.drag((4, 4))
    me.editor.ask_to_quit()
    me.choose("Throw")
    me.editor.close()
    assert not levels.exists()
