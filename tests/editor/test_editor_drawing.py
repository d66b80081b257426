"""Drawing, markers, the enemy list, scrolling, checks and trial games."""

import tracemalloc
from dataclasses import replace

import pytest

from game.actions import Button
from game.editor import overview
from game.engine.keys import Controls
from game.geometry import Point
from game.level import Mode
from game.levels import campaign, read_level
from game.storage.settings import Settings


def test_a_new_level_is_playable_and_has_nothing_to_save(me):
    assert me.tiles(11, 23, 4, 3) == ["BBBB", "BEEB", "BEEB"]
    assert me.editor.verdict.problems == ()
    me.editor.ask_to_quit()
    assert me.editor.finished


@pytest.mark.parametrize(("key", "letter"), list(zip("12345", "BSWFI", strict=True)))
def test_each_tile_is_drawn_in_blocks_or_singly_and_erased(me, key, letter):
    me.press(key)
    me.drag((5, 5))
    assert me.tiles(4, 4, 3, 3) == [letter * 2 + ".", letter * 2 + ".", "..."]
    me.press("Tab")
    me.drag((5, 5), button=3)
    assert me.tiles(4, 4, 2, 2) == [letter * 2, letter + "."]


def test_a_quick_drag_leaves_no_gap_and_is_one_step_to_undo(me):
    before = me.level
    me.press("Tab")
    me.drag((2, 4), (5, 7), (9, 7))
    drawn = me.level
    assert me.tiles(2, 4, 8, 4) == ["B.......", "BB......", ".BB.....", "..BBBBBB"]
    me.press("Ctrl+Z")
    assert me.level == before
    me.press("Ctrl+Y")
    assert me.level == drawn


def test_a_new_stroke_ends_redo_but_one_that_changes_nothing_does_not(me):
    me.drag((4, 4))
    me.press("Ctrl+Z")
    me.drag((8, 8), button=3)
    assert me.editor.bench.history.can_redo
    me.drag((8, 8))
    me.press("Ctrl+Y")
    assert me.tiles(4, 4) == ["."]


def test_a_line_and_a_box_keep_only_their_last_shape(me):
    me.press("Tab R")
    me.drag((4, 4), (12, 12), (6, 5))
    me.press("L 2")
    me.drag((4, 6), (4, 12), (7, 6))
    assert me.tiles(4, 4, 5, 4) == ["BBB..", "BBB..", "SSSS.", "....."]


def test_fill_stays_inside_a_wall(me):
    me.press("Tab 2")
    me.drag((4, 4), (8, 4), (8, 7), (4, 7), (4, 4))
    me.press("3 F")
    me.drag((5, 5))
    assert me.tiles(3, 4, 7, 4) == [".SSSSS.", ".SWWWS.", ".SWWWS.", ".SSSSS."]


def test_walls_go_round_the_base_the_starts_and_the_spawn_points(me):
    me.press("F")
    me.drag((10, 10))
    assert me.tiles(7, 24, 8) == ["B..BBEEB"]
    assert me.tiles(0, 0, 3) == ["..B"]
    assert me.editor.verdict.problems == ()


@pytest.mark.parametrize(
    ("presses", "cells"),
    [
        ("M", {(3, 5), (22, 5)}),
        ("M M", {(3, 5), (3, 20)}),
        ("M M M", {(3, 5), (22, 5), (3, 20), (22, 20)}),
        ("M M M M", {(3, 5)}),
    ],
)
def test_mirror(me, presses, cells):
    me.press(f"Tab 2 {presses}")
    me.drag((3, 5))
    assert {(c, r) for c in range(26) for r in range(26) if me.tiles(c, r) == ["S"]} == cells


def test_the_eyedropper_by_key_by_button_and_by_middle_click(me):
    me.press("3")
    me.drag((4, 4))
    drawn, bench = me.level, me.editor.bench
    me.drag((11, 23), button=2)
    assert bench.brush.name == "Brick"
    me.click_button("Eyedropper")
    me.drag((4, 4), (9, 9))
    assert bench.brush.name == "Water"
    me.point(me.over((0, 0)))
    me.press("I")
    assert (bench.brush.name, me.level) == ("Spawn point", drawn)


def test_markers_are_placed_dragged_and_removed(me):
    me.click_button("Base")
    me.drag((4, 10), (11, 23), (6, 10))
    assert me.level.base[:2] == (48, 80)
    assert me.tiles(11, 23, 4, 3) == ["BBBB", "B..B", "B..B"]
    me.drag((9, 25), (3, 21))
    me.press("0")
    me.drag((20, 20))
    assert me.level.starts == (Point(16, 160), Point(160, 160))
    me.press("8")
    me.drag((25, 10))
    me.drag((0, 0), (0, 4))
    me.drag((13, 1), button=3)
    assert me.level.spawns == (Point(0, 32), Point(192, 0), Point(192, 80))


def test_a_marker_is_not_put_on_another(me):
    before = me.level
    me.press("8")
    me.drag((7, 23))
    assert me.level == before
    assert "in the way" in me.editor.bench.message


def test_keys_alone_draw_and_erase(me):
    me.press("2")
    me.key("Space", True)
    me.press("Right Right Up")
    me.key("Space", False)
    me.press("Up Down Down X")
    assert me.tiles(12, 8, 6, 6)[::2] == ["......", "....SS", "SSSS.."]
    me.press("Ctrl+Z Ctrl+Z")
    assert not me.editor.filing.unsaved


def test_a_held_key_repeats_and_only_then_is_the_editor_busy(me):
    assert me.editor.idle
    me.key("Left", True)
    me.wait(30)
    assert (me.editor.bench.cursor, me.editor.idle) == ((0, 13), False)
    me.key("Left", False)
    assert me.editor.idle


def test_the_s_of_ctrl_s_does_not_steer(sit_down, tmp_path):
    me = sit_down(tmp_path / "a.txt")
    me.key("Ctrl+S", True)
    me.wait(30)
    assert me.editor.bench.cursor == (13, 13)


def test_a_key_bound_to_fire_is_not_also_a_shortcut(sit_down):
    controls = Controls()
    controls.keys[0][Button.FIRE] = "P"
    me = sit_down(settings=Settings(controls=controls))
    me.press("P")
    assert (me.tiles(12, 12), me.editor.trial) == (["B"], None)


def test_a_gamepad_alone_draws_and_saves(me, levels):
    me.pad(Button.BUILD, Button.LEFT, Button.FIRE, Button.PAUSE)
    me.pad(*[Button.DOWN] * me.choices().index("Save"), Button.FIRE, Button.FIRE)
    assert me.tiles(10, 12) == ["S"]
    assert "SS" in (levels / "untitled.txt").read_text(encoding="utf-8")


def test_losing_the_focus_ends_a_stroke(me):
    me.mouse(1, True, me.over((4, 4)))
    me.console.lose_focus()
    me.point(me.over((10, 4)))
    assert me.tiles(4, 4, 8) == ["BB......"]


def test_the_enemy_list_by_keys_is_one_step(me):
    before = me.level
    me.press("N " + "X " * 20 + "2 2 5 3 Backspace Left Left Space Space Equal Enter")
    assert (me.level.enemies, me.level.number) == (("fast", "armour", "boss"), 2)
    me.press("Ctrl+Z")
    assert me.level == before


def test_the_enemy_list_by_mouse(me):
    before = me.level.enemies
    me.click_button("Enemies")
    me.click_at(me.dialog.widgets()[4].box.centre)
    me.click_at(me.dialog.slots()[20].centre)
    me.click_at(me.dialog.slots()[0].centre, button=3)
    me.click_at(me.dialog.widgets()[-1].box.centre)
    assert (me.level.enemies, me.dialog) == ((*before[1:], "boss"), None)


def test_shrinking_moves_the_markers_in_and_can_be_undone(me):
    before = me.level
    me.resize("20 x 10")
    assert (me.level.field[2:], me.level.base[:2]) == ((160, 80), (96, 64))
    assert me.level.spawns[-1] == Point(144, 0)
    me.press("Ctrl+Z")
    assert me.level == before


@pytest.mark.parametrize("size", ["1025x26", "1x9", "big", "26", "2.5x30"])
def test_a_bad_size_is_explained(me, size):
    me.resize(size)
    assert me.dialog.error
    assert not me.editor.filing.unsaved


def test_shrinking_never_cuts_off_an_object(sit_down):
    me = sit_down(campaign(Mode.EXPEDITION).paths[0])
    me.press("Enter")
    me.resize("10x10")
    assert "cut off" in me.dialog.error


def test_every_way_to_scroll(me):
    me.resize("200x200")
    bench = me.editor.bench
    me.click_at(me.over((4, 4)), button=5)
    assert bench.view[:2] == (0, 24)
    me.mouse(2, True, Point(100, 100))
    me.mouse(2, False, Point(60, 90))
    assert bench.view[:2] == (40, 34)
    me.click_at(overview.AREA.centre)
    assert bench.view.centre == (800, 800)
    me.press("End PageDown")
    assert bench.cursor == (124, 124)
    me.mouse(1, True, Point(100, 100))
    me.point(Point(250, 100))
    assert not me.editor.idle
    me.wait(200)
    assert me.level.rows[bench.cursor[1]].endswith("B" * 80)
    assert me.editor.idle


def test_undo_does_not_copy_a_large_map_for_each_stroke(me):
    me.resize("512x512")
    tracemalloc.start()
    for col in range(0, 20, 2):
        me.drag((col, 6), (col, 8))
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used / 10 < 512 * 512 / 10


def test_the_screen_shows_each_change(me):
    def pixels(person):
        return bytes(person.look().subsurface(32, 32, 32, 32).copy().get_buffer())

    empty = pixels(me)
    me.drag((4, 4))
    me.point(me.over((20, 20)))
    assert pixels(me) != empty
    me.press("Ctrl+Z")
    assert pixels(me) == empty


def wall_in_the_left_spawn_point(me):
    me.press("2")
    me.drag((2, 0), (2, 2), (0, 2))


def test_a_problem_is_named_and_shown_at_once(me):
    wall_in_the_left_spawn_point(me)
    ((sentence, place),) = me.editor.verdict.problems
    assert "cannot reach player 1" in sentence
    assert place == (0, 0, 16, 16)
    me.point(me.over((20, 20)))
    me.press("C Enter")
    assert me.editor.bench.cursor == (1, 1)


def test_a_large_map_is_searched_only_when_asked(me):
    me.resize("120x120")
    wall_in_the_left_spawn_point(me)
    assert not me.editor.verdict.thorough
    me.press("C")
    assert "Searching" in me.editor.bench.message
    me.look()
    me.wait()
    assert "cannot reach" in me.choices()[0]


def test_play_and_come_back_to_the_same_level(me):
    me.drag((8, 20))
    before = me.level
    me.press("P")
    me.key("Space", True)
    heard = set()
    for _ in range(90):
        me.wait()
        heard |= {cue.name for cue in me.console.take_cues()}
    assert {"shot", "tile_damaged"} <= heard
    me.press("Escape")
    me.wait(5)
    assert (me.editor.trial, me.dialog, me.level) == (None, None, before)


def test_a_trial_pauses_on_p_and_when_the_focus_goes(me):
    me.press("P")
    for pause in (lambda: me.press("P"), me.console.lose_focus):
        pause()
        tick = me.editor.trial.match.world.tick
        me.wait(5)
        assert (me.editor.trial.match.world.tick, me.editor.idle) == (tick, True)
        me.press("P")
        assert not me.editor.idle


def test_a_trial_has_what_the_reader_fills_in(sit_down, tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("mode: expedition\nplayers: 0,0\n" + "........\n" * 8, encoding="utf-8")
    me = sit_down(path)
    me.press("Escape")
    me.choose("with two")
    assert me.editor.trial.match.world.level == read_level(path)


def test_a_trial_ends_by_itself_and_can_have_two_players(me):
    me.editor.bench.level = replace(me.level, enemies=())
    me.press("Escape")
    me.choose("with two")
    assert len(me.editor.trial.match.world.players) == me.editor.players == 2
    me.wait(200)
    assert (me.editor.trial, me.editor.players) == (None, 1)


def test_a_level_that_cannot_start_says_why(me):
    for cell in ((0, 0), (12, 0), (24, 0)):
        me.drag(cell, button=3)
    me.press("P")
    assert me.editor.trial is None
    assert "no spawn point" in me.choices()[0]
