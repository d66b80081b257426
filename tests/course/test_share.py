"""`tanks share`, and what the friend does with its file."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest

from course.curriculum.installed import ROOT, files_under
from course.sharing import web
from course.sharing.packing import game_files, zipped

MOD = """
import turtle  # An editor added these. They are not used, so they cost nothing.
import numpy
from ..stage04_collisions.boxes import overlaps

def tell(world):
    print(overlaps.__doc__, flush=True)

def extend(game):
    return game.with_setup(tell).using(title="Mine <Field>")
"""

FRIEND = """
import runpy, sys
sys.path.append(sys.argv.pop())
import pygame
frames = iter(range(5, -1, -1))
pygame.event.get = lambda: [] if next(frames) else [pygame.Event(pygame.QUIT)]
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.fixture
def mod(student):
    (student.home / "mines.py").write_text(MOD, encoding="utf-8")
    (student.home / "diary.txt").write_text("private", encoding="utf-8")
    return "mines.py"


def python_alone(*words, cwd):
    command = [sys.executable, "-I", "-S", *map(str, words)]
    environment = os.environ | {"TANCHIKI_HOME": str(cwd / "saves")}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")


def test_no_file_of_the_game_is_left_behind():
    wanted = {f"game/{path.as_posix()}" for path in files_under(ROOT / "game")}
    assert wanted - set(game_files(ROOT / "game", "game")) == {"game/py.typed"}


def test_a_friend_needs_only_python_and_pygame(tanks, student, mod, tmp_path):
    student.replace("boxes.py", "Return whether two boxes", "MINE: whether two boxes")
    status, words = tanks("share", "--mod", mod)
    assert status == 0
    assert "Mine <Field> runs on your code for 1 of the 13 stages, with mines." in words

    friend = tmp_path / "friend"
    (friend / "packages").mkdir(parents=True)
    game = Path(shutil.move(student.home / "mine-field.pyz", friend))
    assert not any("diary" in name for name in zipfile.ZipFile(game).namelist())
    assert "pip install --upgrade pygame-ce" in python_alone(game, cwd=friend).stderr

    for folder in Path(pygame.__file__).parents[1].glob("pygame*"):
        shutil.copytree(folder, friend / "packages" / folder.name)
    (friend / "level.txt").write_bytes(zipfile.ZipFile(game).read("game/levels/training.txt"))
    run = python_alone("-c", FRIEND, game, "--level", "level.txt", "packages", cwd=friend)
    assert (run.returncode, run.stderr) == (0, "")
    assert "MINE: whether" in run.stdout


def test_finished_workshops_and_the_mod_project_go_in(tanks, student):
    for key in ("w8", "mod", "snake"):
        student.finish(key)
    status, words = tanks("share")
    assert status == 0
    assert "Powder Keg runs on your code for 1 of the 13 stages, with w08_mines, mod." in words


def test_a_stage_that_fails_is_left_out(tanks, student):
    student.write("overlaps", "return False")
    assert tanks("share") == (
        2,
        "There is nothing of yours to share yet. Finish a stage, or give a --mod.\n",
    )


def test_a_game_that_would_crash_is_not_shared(tanks, student, mod):
    (student.home / mod).write_text(MOD.replace("overlaps.__doc__", "1 / 0"), encoding="utf-8")
    status, words = tanks("share", "--mod", mod)
    assert status == 2
    assert "__init__.py:7" in words and "ZeroDivisionError" in words
    assert not list(student.home.glob("*.pyz"))


def test_it_replaces_only_its_own_files(tanks, student, mod):
    assert tanks("share", "--out", "diary.txt")[0] == 2
    assert (student.home / "diary.txt").read_text(encoding="utf-8") == "private"
    assert [tanks("share", "--out", "game.pyz")[0] for _ in range(2)] == [0, 0]


def test_the_web_folder_needs_only_the_ready_made_player(tanks, student, mod, monkeypatch):
    monkeypatch.setattr(web, "IN_CHECKOUT", False)
    monkeypatch.setattr(web, "PLAYER", student.home / "player.zip")
    status, words = tanks("share", "--web", "--mod", mod)
    assert status == 2 and "without the web player" in words

    for wrong in (b"<h1>Not found</h1>", zipped({"tanchiki/start.py": b""})):
        web.PLAYER.write_bytes(wrong)
        status, words = tanks("share", "--web", "--mod", mod)
        assert status == 2 and "Download it again" in words

    web.PLAYER.write_bytes(zipped({"live/player.js": b"play()"}))
    assert tanks("share", "--web", "--mod", mod)[0] == 0
    page = (student.home / "mine-field-web" / "index.html").read_text(encoding="utf-8")
    assert "<title>Mine &lt;Field&gt;</title>" in page
    names = zipfile.ZipFile(student.home / "mine-field-web.zip").namelist()
    assert names == ["index.html", "live/player.js"]
