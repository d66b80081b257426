"""`tanks simulate`, and playing the student's own code."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from course.cli import main
from course.curriculum.installed import COURSE
from game.tiles import BRICK


def tanks(*words, **environment):
    command = [sys.executable, "-m", "course", *map(str, words)]
    env = os.environ | environment
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env, check=False)


@pytest.fixture
def simulate(capsys):
    def run(*words):
        assert main(["simulate", "--json", *map(str, words)]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def work(tmp_path, capsys):
    assert main(["init", str(tmp_path)]) == 0
    capsys.readouterr()
    return tmp_path / "lessons"


def finish(work, stage):
    for file in COURSE[stage].reference.glob("*.py"):
        (work / COURSE[stage].folder / file.name).write_bytes(file.read_bytes())


def test_a_seed_gives_one_digest_in_any_process():
    def digest(seed, hash_seed):
        result = tanks("simulate", "--seed", seed, "--json", PYTHONHASHSEED=hash_seed)
        return json.loads(result.stdout)["digest"]

    assert digest(1, "1") == digest(1, "2") != digest(2, "1")


@pytest.mark.parametrize("stage", range(1, 14))
def test_drawing_does_not_change_the_game(simulate, stage, tmp_path):
    picture = tmp_path / "frame.png"
    drawn = simulate(stage, "--ticks", 150, "--draw", "320x240", "--screenshot", picture)
    assert drawn["digest"] == simulate(stage, "--ticks", 150)["digest"]
    assert set(drawn) == {"ticks", "digest", "kills", "tick_us", "draw_us"}
    assert pygame.image.load(picture).size == (320, 240)


@pytest.mark.parametrize("stage", range(1, 13))
def test_an_untouched_starter_runs_and_names_what_is_missing(simulate, work, stage):
    report = simulate(stage, "--mine", "--work", work, "--ticks", 120, "--draw", "320x240")
    starters = "".join(
        file.read_text("utf-8") for file in (work / COURSE[stage].folder).glob("*.py")
    )
    assert report["unwritten"]
    assert all(f"def {name}(" in starters for name in report["unwritten"])


def test_stage_2_shows_its_map_as_soon_as_there_are_tiles(simulate, work, tmp_path):
    def shows_bricks():
        simulate(2, "--mine", "--work", work, "--ticks", 1, "--screenshot", tmp_path / "map.png")
        frame = pygame.image.load(tmp_path / "map.png")
        return pygame.mask.from_threshold(frame, BRICK.color, (1, 1, 1)).count() > 0

    assert not shows_bricks()
    (work / COURSE[2].folder / "grid.py").write_bytes(
        (COURSE[2].reference / "grid.py").read_bytes()
    )
    assert shows_bricks()


def test_a_students_passing_stage_4_is_what_stage_8_runs(work):
    finish(work, 4)
    finish(work, 8)
    boxes = work / COURSE[4].folder / "boxes.py"
    line = "    x, y, width, height = box\n"
    boxes.write_text(boxes.read_text("utf-8").replace(line, line + "    print('mine')\n"), "utf-8")
    result = tanks("simulate", 8, "--mine", "--work", work, "--ticks", 30, "--json")
    assert "Your own code: stages 4 and 8." in result.stderr
    assert "\nmine\n" in result.stderr
    assert json.loads(result.stdout)["ticks"] == 30


def test_a_crash_in_the_students_code_points_at_their_line(work):
    motion = work / COURSE[1].folder / "motion.py"
    broken = motion.read_text("utf-8").replace('raise NotWrittenYet("move_blocks")', "blocs.pop()")
    motion.write_text(broken, "utf-8")
    result = tanks("simulate", 1, "--mine", "--work", work)
    assert result.returncode == 2
    assert "motion.py:" in result.stderr
    assert "NameError: name 'blocs'" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "words", [("--draw", "big"), ("--ticks", "0"), ("--level", "nowhere.txt"), ("14",)]
)
def test_bad_input_gets_a_sentence(words):
    result = tanks("simulate", *words)
    assert result.returncode == 2
    assert words[-1] in result.stderr
    assert "Traceback" not in result.stderr


def test_playing_without_a_display_says_so():
    result = tanks("play", 3, SDL_VIDEODRIVER="no-such-display")
    assert result.returncode == 2
    assert "needs a window" in result.stderr
