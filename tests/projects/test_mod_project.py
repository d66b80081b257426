"""The mod project accepts the lesson's sketches, and names what a broken mod is missing."""

import re
import shutil

import pytest

from course.checking.engine import check_stage
from course.curriculum.installed import COURSE
from course.curriculum.starters import starter_files

MOD = COURSE["mod"]
SKETCHES = re.findall(r"```python\n(.*?)```", MOD.lesson.read_text(encoding="utf-8"), re.DOTALL)
PROGRAMS = [sketch for sketch in SKETCHES if sketch.startswith("import ")]

SNAILS = """
def extend(game):
    game = game.using(title="Slow and Steady").with_enemy(SNAIL).with_pick_up(SOAP)
    game = game.with_step(leave_slime, stick, after="move_tanks")
    return game.with_mode(GARDEN, lambda classic: classic)

def stick(world):
    for tank in world.tanks:
        if cell_at(tank.box.centre) in world.state(Slime).cells and world.tick % 2:
            tank.stun = 1

def squelch(world, tank):
    world.announce('kaboom', tank.box)
"""


@pytest.fixture
def folder(tmp_path):
    ignore = shutil.ignore_patterns("__*")
    return shutil.copytree(MOD.reference, tmp_path / "mod", ignore=ignore)


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_the_lessons_sketches_make_a_whole_mod(folder, monkeypatch):
    monkeypatch.chdir(folder)
    for name in ("keg.png", "kaboom.wav"):
        (folder / name).unlink()
    for program in PROGRAMS:
        exec(program.replace("keg.png", "snail.png"), {})
    parts = [sketch for sketch in SKETCHES if sketch not in PROGRAMS]
    (folder / "mod.py").write_text("\n".join([*parts, SNAILS]), encoding="utf-8")
    for level in folder.glob("levels/*"):
        change(level, " keg", " snail")
    assert [v.message for v in check_stage(MOD, folder.parent) if v.status != "passed"] == []

    for old, new in (", stick,", ","), ("SNAIL", "SLUG"):
        change(folder / "mod.py", old, new)
        [verdict] = check_stage(MOD, folder.parent, only=["own_rule"])
        assert "the lesson's `leave_slime`" in verdict.message


@pytest.mark.parametrize(
    ("old", "new", "task", "words"),
    [
        ('"Powder Keg")', '"Tanchiki")', "own_title", "Set your own"),
        ("    return (\n", "    (\n", "own_title", "`return` missing"),
        (".with_enemy(KEG)", "", "own_enemy", "no new enemy"),
        (", weight=6", "", "own_pick_up", "`weight` above 0"),
        ("enemy in world.enemies", "enemy in world.foes", "own_pick_up", "foes"),
        ('.with_step(blow_up_kegs, before="credit_kills")', "", "own_rule", "no function of yours"),
        ("with_step(blow_up_kegs", "with_step(lambda world: None", "own_rule", "empty function"),
        (
            "    while lit:",
            "    import random\n    world.players[0].score = random.random()\n    while lit:",
            "own_rule",
            "went differently",
        ),
        ('"keg", palette', '"barrel", palette', "own_sprite", "no barrel.png"),
        ('"kaboom"', '"bang"', "own_sound", "Nothing plays kaboom.wav"),
        (".with_mode(QUARRY, lambda classic: classic)", "", "own_levels", "plays 0 of your levels"),
        (".with_enemy(KEG)", "", "own_levels", "keg"),
    ],
)
def test_a_missing_part_is_named(folder, old, new, task, words):
    change(folder / "mod.py", old, new)
    [verdict] = check_stage(MOD, folder.parent, only=[task])
    assert verdict.score == 0 and words in verdict.message


def test_the_starters_empty_levels_earn_nothing(folder):
    shutil.rmtree(folder / "levels")
    (folder / "levels").mkdir()
    for name, text in starter_files(MOD).items():
        if name.startswith("levels/"):
            (folder / name).write_text(text, encoding="utf-8")
    [verdict] = check_stage(MOD, folder.parent, only=["own_levels"])
    assert "nearly empty" in verdict.message
