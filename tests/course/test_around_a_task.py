"""`tanks debug`, `tanks compare`, and an editor's Run button."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from course.curriculum.comparing import compare
from course.curriculum.installed import COURSE

TOUCHING_COUNTS = "across = a.x <= b.right and b.x <= a.right\nreturn across and a.y < b.bottom"


def python(student, *words, typed=""):
    command = [sys.executable, "-X", "utf8", *words]
    return subprocess.run(
        command, cwd=student.home, input=typed, capture_output=True, encoding="utf-8", timeout=60
    )


def debug(student, *words, typed):
    run = python(student, "-m", "course", "debug", *words, typed=typed)
    assert run.stderr == ""
    return run.stdout


def test_debug_stops_on_the_first_line_of_the_case_that_fails(student):
    student.write("overlaps", TOUCHING_COUNTS)
    words = debug(student, typed="n\np (a.x == b.right or b.x == a.right or a.bottom <= b.y)\nc\n")
    stops = re.findall(r"^-> (.*)", words, re.MULTILINE)
    assert stops == TOUCHING_COUNTS.split("\n")
    assert "(Pdb) True" in words


def test_debug_finds_the_call_that_hangs(student):
    student.write("nearest_line", "while forward < 0:\n    pass\nreturn (position + 4) // 8 * 8")
    assert "(Pdb) -1" in debug(student, "nearest_line", typed="p forward\nq\n")


def test_debug_steps_into_the_students_code_and_no_other(student):
    words = debug(student, "clear_of_walls", typed="s\n" * 12 + "q\n")
    files = set(re.findall(r"(\w+\.py)\(\d+\)", words))
    assert files == {"obstacles.py", "boxes.py"}


@pytest.mark.parametrize(
    ("key", "task", "old", "new", "first", "stop", "question", "answer"),
    [
        ("w8", "mines_are_few", " and not is_on_one", "", "extend", "is_on_one =", "mines", "[]"),
        ("snake", "keys", "self.snake.pop()", "pass", "<module>", ".insert(", "head", "(5, 6)"),
        ("testing", "dud_bomb", "list(bombs)", "bombs", "extend", ".remove(", "world.tick", "91"),
    ],
)
def test_debug_goes_on_to_a_breakpoint_in_an_open_unit(
    student, key, task, old, new, first, stop, question, answer
):
    unit = COURSE[key]
    folder = student.home / "lessons" / unit.folder
    shutil.copytree(unit.reference, folder, dirs_exist_ok=True)
    file = folder / unit.task(task).file
    text = file.read_text(encoding="utf-8").replace(old, new)
    file.write_text(text, encoding="utf-8")
    line = text[: text.index(stop)].count("\n") + 1
    words = debug(student, task, typed=f"tbreak {line}\nc\np {question}\nc\n")
    assert re.findall(r"\.py\(\d+\)(\S+)\(\)", words)[0] == first
    assert f"(Pdb) {answer}\n" in words


def test_debug_has_nothing_to_do_for_an_unwritten_task(student, tanks):
    student.start_afresh()
    status, words = tanks("debug", "overlaps")
    assert status == 1 and "nothing to step through" in words


def test_compare_keeps_the_answer_until_the_task_passes(student, tanks):
    student.write("overlaps", TOUCHING_COUNTS)
    status, words = tanks("compare", "overlaps")
    assert status == 1 and "b.x + b.w" not in words


def test_compare_shows_both_answers_with_the_students_helpers(student, tanks):
    student.write("overlaps", "return meet(a.x, a.w, b.x, b.w) and meet(a.y, a.h, b.y, b.h)")
    student.append("boxes.py", "def meet(p, m, q, n):\n    return p < q + n and q < p + m  # [red]")
    status, words = tanks("compare", "overlaps")
    assert status == 0
    for part in ("q < p + m  # [red]", "a.x < b.x + b.w", "form a cross"):
        assert part in words
    assert "tiles_under" not in words and "Return whether" not in words


@pytest.mark.parametrize("stage", COURSE.stages, ids=lambda stage: stage.folder)
def test_every_task_has_a_note(stage):
    for task in stage.tasks:
        _, reference, why = compare(stage, task.name, "")
        assert reference.startswith(f"def {task.name}(")
        assert 15 <= len(why.split()) <= 60


def test_the_run_button_runs_a_task_file_and_says_what_to_run(student, tanks):
    tanks("init")
    student.append("obstacles.py", "print(tiles_under(Box(0, 0, 8, 8)))")
    run = python(student, student.folder / "obstacles.py")
    assert (run.returncode, run.stdout) == (0, "[(0, 0)]\n")
    assert run.stderr.count("\n") == 1 and "`tanks play stage04_collisions --mine`" in run.stderr
    run = python(student, student.home / "lessons" / "testing" / "bombs.py")
    assert run.stderr.endswith("run `tanks learn testing`.\n")


@pytest.mark.parametrize("stage", COURSE.stages, ids=lambda stage: stage.folder)
def test_every_file_imports_the_game_before_its_neighbours(stage):
    for path in stage.reference.glob("*.py"):
        imports = re.findall(r"^from (game\b|\.)", path.read_text(encoding="utf-8"), re.MULTILINE)
        assert imports[:1] != ["."], f"The Run button cannot run {path.name}."


def test_init_sets_up_vs_code_and_keeps_the_students_own_settings(student, tanks):
    tanks("init")
    settings = student.home / ".vscode" / "settings.json"
    assert json.loads(settings.read_bytes())["python.defaultInterpreterPath"] == sys.executable
    settings.write_text("{}", encoding="utf-8")
    tanks("init")
    assert settings.read_text(encoding="utf-8") == "{}"

    student.write("overlaps", TOUCHING_COUNTS)
    launch = json.loads(settings.with_name("launch.json").read_bytes())["configurations"][0]
    words = [word.replace("${fileDirname}", str(student.folder)) for word in launch["args"]]
    assert "-> across" in python(student, "-m", launch["module"], *words, typed="q\n").stdout
