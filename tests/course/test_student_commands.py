"""The commands of the course, as a student types them."""

import argparse
import importlib
import json
import os
import re
import subprocess
import sys
import zipfile
from importlib import import_module

import pytest

from course.cli import COMMANDS
from course.curriculum.installed import COURSE, ROOT
from course.curriculum.starters import starter_files
from course.mine import mount_mine


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_check_gives_points_as_json(tanks, student):
    student.write("turn_and_snap", "print('hello')")
    status, printed = tanks("check", 4, "--json")
    report = json.loads(printed)
    assert (status, report["score"], report["max_score"]) == (1, 11, 14)
    assert report["stages"][0]["tasks"][-1].items() >= {
        ("name", "turn_and_snap"),
        ("file", "stage04_collisions/turning.py"),
        ("status", "failed"),
        ("score", 0),
        ("max_score", 3),
        ("output", "hello"),
    }


def test_check_shows_the_place_and_keeps_printed_text_as_text(tanks, student):
    student.write("overlaps", "print('[bold]:tada:[/]')\nreturn True")
    status, printed = tanks("check", 4)
    assert status == 1
    assert "lessons/stage04_collisions/boxes.py:25" in printed
    assert "[bold]:tada:[/]" in printed
    assert "waiting for overlaps" in printed


def test_work_is_found_from_inside_and_from_outside(tanks, student, monkeypatch, tmp_path):
    monkeypatch.chdir(student.folder)
    assert tanks("check", "stage04")[0] == 0
    monkeypatch.chdir(tmp_path)
    for folder in (student.home, student.work, student.folder):
        assert tanks("check", 4, "--work", folder)[0] == 0
    assert "tanks init" in tanks()[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder that is in use")
@pytest.mark.parametrize("command", ["progress", "init", "play"])
def test_a_terminal_in_a_deleted_folder_is_told_so(command, tanks, tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    status, said = tanks(command)
    assert status == 2 and "has been deleted" in said


@pytest.mark.parametrize(
    "words, sentence",
    [
        (["check", "14"], "from 1 to 13"),
        (["check", "--work", "nowhere"], "not a folder"),
        (["chek"], "Did you mean `tanks check`?"),
        (["hint", "overlap"], "Did you mean overlaps?"),
        (["reset", "4", "../x.py"], "has no file"),
        (["reset", "4", "--work", ROOT / "solutions"], "never reset"),
        (["init", "lessons/stage04_collisions/boxes.py"], "is a file"),
        (["submit", "--out", "lessons/stage04_collisions/boxes.py"], "not an earlier submission"),
        (["submit", "--out", "no/such/folder.zip"], "Cannot use"),
    ],
)
def test_bad_input_gets_a_sentence_and_loses_nothing(tanks, student, words, sentence):
    before = snapshot(student.work)
    status, printed = tanks(*words)
    assert (status, sentence in printed) == (2, True), printed
    assert snapshot(student.work) == before


def test_stray_modules_are_named_and_cost_nothing(student):
    for path in (
        student.home / "random.py",
        student.home / "game.py",
        student.folder / "pygame.py",
    ):
        path.write_text("raise SystemExit('a stray file ran')", encoding="utf-8")
    ran = subprocess.run(
        [sys.executable, "-P", "-m", "course", "check", "4"],
        cwd=student.home,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        encoding="ascii",
    )
    assert ran.returncode == 0, ran.stderr
    assert all(name in ran.stdout for name in ("random.py", "game.py", "pygame.py"))
    assert "+  tiles_under" in ran.stdout


def test_progress_points_at_the_stage_being_worked_on(tanks, student):
    tanks("init")
    student.write("can_enter", "return True")
    assert "Next: ✗ can_enter" in tanks()[1]
    student.write("can_enter", "return not tile.kind.stops_tanks or tile.kind is WATER")
    student.write("tiles_under", "return []")
    assert "Next: ✗ tiles_under" in tanks()[1]


def test_hints_go_one_deeper_each_time_until_a_reset(tanks, student):
    student.write("overlaps", "return True")
    seen = [tanks("hint")[1] for _ in range(4)]
    assert [text.count("Hint ") for text in seen] == [1, 2, 3, 3]
    assert "overlaps" in seen[0]
    tanks("reset", 4)
    assert tanks("hint", "overlaps")[1].count("Hint ") == 1


def test_damaged_notes_are_ignored(tanks, student):
    student.write("overlaps", "return True")
    first = tanks("hint")
    for path in (student.home / ".tanks").glob("*.json"):
        path.write_bytes(b"\0[")
    assert tanks("hint") == first


def test_reset_backs_up_every_time(tanks, student):
    mine = []
    for attempt in ("return 1", "return 2"):
        student.write("overlaps", attempt)
        mine.append(student.read("boxes.py"))
        assert tanks("reset", 4, "boxes.py")[0] == 0
        assert student.read("boxes.py") == starter_files(COURSE[4])["boxes.py"]
    backups = sorted((student.home / ".tanks" / "backups").rglob("*.py"))
    assert [path.read_text(encoding="utf-8") for path in backups] == mine
    assert "NotWrittenYet" not in student.read("turning.py")


def test_init_adds_what_is_missing_and_changes_nothing(tanks, student):
    (student.folder / "turning.py").unlink()
    before = snapshot(student.home)
    assert tanks("init", student.home, "--github")[0] == 0
    after = snapshot(student.home)
    assert before.items() < after.items()
    assert student.read("turning.py") == starter_files(COURSE[4])["turning.py"]
    assert b"tanks check" in after[student.home / ".github" / "workflows" / "check.yml"]
    assert "Nothing is missing" in tanks("init")[1]


def test_a_new_workspace_has_every_task_to_do(tanks, tmp_path):
    tanks("init", tmp_path / "new")
    report = json.loads(tanks("check", "--work", tmp_path / "new", "--json")[1])
    assert {task["status"] for stage in report["stages"] for task in stage["tasks"]} == {"todo"}


def test_the_playground_runs_and_leaves_the_grade_alone(tanks, student):
    tanks("init", "--playground")
    program = "from playground.stage04_collisions.wiring import CARTRIDGE"
    assert subprocess.run([sys.executable, "-c", program], cwd=student.home).returncode == 0
    (student.home / "playground" / student.folder.name / "boxes.py").write_bytes(b"oops(")
    assert tanks("check", 4)[0] == 0


def test_submit_packs_the_code_and_nothing_else(tanks, student):
    student.save("notes.txt", "private")
    for _ in range(2):
        assert tanks("submit")[0] == 0
    with zipfile.ZipFile(student.home / "submission.zip") as archive:
        assert archive.namelist() == [
            f"lessons/stage04_collisions/{n}" for n in starter_files(COURSE[4])
        ]
        packed = archive.read("lessons/stage04_collisions/boxes.py")
    assert packed == (student.folder / "boxes.py").read_bytes()


def test_mine_uses_an_earlier_stage_only_while_it_passes(student):
    def stage_4_is_mine():
        package, sentences = mount_mine(COURSE[5], student.work)
        boxes = importlib.import_module(f"{package}.stage04_collisions.boxes")
        return hasattr(boxes, "MINE"), sentences[0]

    student.finish(5)
    student.append("boxes.py", "MINE = True")
    assert stage_4_is_mine() == (True, "Your own code: stages 4 and 5.")
    student.write("overlaps", "return True")
    assert stage_4_is_mine() == (False, "Your own code: stage 5.")


def test_a_syntax_error_that_costs_no_points_is_still_pointed_out(tanks, student):
    student.finish(5)
    student.append("turning.py", "def unused(:")
    status, printed = tanks("check", 4)
    assert (status, printed.count("unused has a syntax error")) == (0, 1)
    assert mount_mine(COURSE[5], student.work)[1][0] == "Your own code: stage 5."


@pytest.mark.parametrize("joined", [False, True], ids=["checkers first", "work first"])
def test_pytest_gives_the_points_of_check_and_runs_no_conftest(student, joined):
    student.write("clear_of_tanks", "import os\nos.abort()")
    for folder in (student.home, student.work, student.folder):
        (folder / "conftest.py").write_text("raise SystemExit('ran')", encoding="utf-8")
    work = student.work
    words = [f"--work={work}", "tests/stages"] if joined else ["tests/stages", "--work", work]
    ran = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "pytest", *words, "--stage", "4"],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 1
    assert "Total: 12/14 points" in ran.stdout
    assert "1 failed" in ran.stdout


def test_pytest_takes_no_settings_from_a_submission(student):
    settings = f"[pytest]\npythonpath = .\naddopts = -p theirs '{student.work}'"
    (student.work / "pytest.ini").write_text(settings, encoding="utf-8")
    for name in ("conftest", "theirs"):
        (student.work / f"{name}.py").write_text(f"print('{name} ran')", encoding="utf-8")

    def run(*words):
        command = [sys.executable, "-X", "utf8", "-m", "pytest", "-s", *words, "--stage", "4"]
        ran = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        assert "conftest ran" not in ran.stdout
        return ran.stdout + ran.stderr

    joined, apart = f"--work={student.work}", ["--work", student.work]
    for words in ([joined, "tests/stages"], ["tests/stages", joined], ["tests/stages", *apart]):
        printed = run(*words)
        assert "Total: 14/14" in printed and "theirs ran" not in printed
    assert "Write --work=DIR" in run(*apart, "tests/stages")


@pytest.mark.parametrize("module", ["lessons.stage04_collisions", "course"])
def test_stray_modules_do_not_stop_python_m(tanks, student, module):
    tanks("init")
    for name in ("random", "pygame", "game", "argparse"):
        (student.home / f"{name}.py").write_text("raise SystemExit('ran')", encoding="utf-8")
    ran = subprocess.run([sys.executable, "-m", module, "--help"], capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_has_every_option(name):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"course.commands.{name}").add_arguments(parser)
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    heading = "\n## tanks\n" if name == "progress" else f"\n## tanks {name}\n"
    section = manual.partition(heading)[2].partition("\n## ")[0]
    assert f"tanks {name}" in manual
    if not section:  # The table leads to another page, and its row may say something too.
        row = next(line for line in manual.splitlines() if line.startswith(f"| [`tanks {name}"))
        section = row + (ROOT / "docs" / re.search(r"\(([\w/]+\.md)", row)[1]).read_text("utf-8")
    for option in set(re.findall(r"--[a-z-]+", parser.format_usage())) - {"--work"}:
        assert option in section


def test_a_game_that_the_students_code_ends_is_no_success(tanks, student):
    student.append("boxes.py", "import sys\nsys.exit()")
    status, printed = tanks("simulate", 4, "--mine", "--json")
    assert status == 2
    assert "sys.exit()" in printed
