"""`tanks learn`, driven by scripted keys and saves."""

import os
import sys

import pytest

from course.curriculum.installed import COURSE
from course.tutor.session import Session


@pytest.fixture
def screens(student, supervisors, capsys, monkeypatch):
    """Plays a script of keys and saves, and gives the screen before it and after each step."""
    monkeypatch.chdir(student.home)
    monkeypatch.setenv("COLUMNS", "100")

    def play(*script):
        steps, seen = iter([*script, "q"]), []

        def read_keys(seconds):
            seen.append(capsys.readouterr().out)
            step = next(steps)
            return step if isinstance(step, str) else step() or ""

        Session(COURSE, supervisors["default"], student.work, COURSE[4]).run(read_keys)
        return seen

    return play


def test_from_starter_to_celebration(student, screens):
    student.start_afresh()
    start, wrong, hinted, mended, done = screens(
        lambda: student.write("tiles_under", "print('looking')\nreturn [(1, 0)]"),
        "h",
        lambda: student.save(
            "boxes.py", (COURSE[4].reference / "boxes.py").read_text(encoding="utf-8")
        ),
        lambda: student.finish(4),
    )
    assert "0 of 7 tasks done" in start
    assert "Touching a cell's edge is not covering it." in start
    assert "✗ tiles_under   lessons/stage04_collisions/boxes.py:9" in wrong
    assert "top left corner" in wrong
    assert "looking" in wrong
    assert "Hint 1 of 3" in hinted
    assert "Passed: tiles_under, overlaps. +4 points" in mended
    assert "○ can_enter   lessons" in mended
    assert "Stage 4 complete!" in done


def test_the_screen_follows_the_task_being_worked_on(student, screens):
    student.start_afresh()
    _, moved, other, waiting = screens(
        "n",
        lambda: student.write("nearest_line", "return 0"),
        lambda: student.write("clear_of_walls", "return not tiles_under(box)"),
    )
    assert "○ overlaps   lessons" in moved
    assert "✗ nearest_line   lessons" in other
    assert "clear_of_walls is waiting for tiles_under" in waiting


def test_a_save_by_renaming_with_the_same_size_and_time_is_noticed(student, screens):
    def save():
        path = student.folder / "boxes.py"
        student.save("draft.tmp", student.read("boxes.py").replace("a.x < b.x", "a.x > b.x"))
        os.utime(student.folder / "draft.tmp", ns=(0, path.stat().st_mtime_ns))
        (student.folder / "draft.tmp").replace(path)

    before, idle, after = screens("", save)
    assert "complete!" in before
    assert idle == ""
    assert "✗ overlaps   lessons" in after


def test_next_after_a_finished_stage_opens_the_following_one(student, screens, tanks):
    tanks("init")
    assert "Stage 5 · " in screens("n")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_single_keys_work_in_a_real_terminal(student, needs):
    needs("pexpect")
    import pexpect

    student.start_afresh()
    words = ["-m", "course", "learn", "4"]
    with pexpect.spawn(sys.executable, words, cwd=student.home, encoding="utf-8") as terminal:
        terminal.expect("quit")
        terminal.send("h")
        terminal.expect("Hint 1 of 3")
        student.finish(4)
        terminal.expect("complete!")
        terminal.sendintr()
        terminal.expect(pexpect.EOF)
        assert "Traceback" not in terminal.before
        assert terminal.getecho()
    assert terminal.exitstatus == 0


def test_a_long_failure_fits_a_small_terminal(student, screens, monkeypatch):
    for name, value in {"COLUMNS": "80", "LINES": "24", "TTY_COMPATIBLE": "1"}.items():
        monkeypatch.setenv(name, value)
    student.write("tiles_under", "print('?\\n' * 40)\nreturn [(1, row) for row in range(28)]")
    for screen in screens("h"):
        assert screen.count("\n") < 24
        for words in ("Stage 4", "tiles_under", "expected", "8 pixels wide", "taller", "quit"):
            assert words in screen


def test_a_finished_stage_offers_its_workshop_and_does_not_force_it(student, screens):
    student.finish(5)
    student.work.joinpath(COURSE[5].folder, "guns.py").unlink()
    done, workshop, finished, onward = screens("w", lambda: student.finish("w4"), "n")
    assert "[w] workshop w4" in done
    assert "`tanks learn snake`" in done
    assert COURSE["w4"].tasks[0].goal in workshop
    assert "Workshop w4 complete!" in finished
    assert "Stage 5" in onward
    assert "Stage 5" in screens("n")[-1]
