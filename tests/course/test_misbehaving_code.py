"""Whatever a student's code does, it gets a plain sentence and other tasks keep their points."""

import sys
import time

import psutil
import pytest

from course.checking.supervisor import Supervisor
from course.curriculum.installed import COURSE
from course.problems import CheckerFault

TURNING = COURSE[4].reference / "turning.py"
BOTH_WAYS = pytest.mark.parametrize("way", ["default", "portable"])

# name: the body of `clear_of_tanks`, which no other task needs; its status; words in its message
IN_A_TASK = {
    "loop": ("while True:\n    pass", "timeout", "endless loop"),
    "loop that prints": ("while True:\n    print('x' * 999)", "timeout", "endless loop"),
    "loop that catches": (
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "timeout",
        "endless loop",
    ),
    "loop in C": ("import itertools\nsum(itertools.count())", "timeout", "endless loop"),
    "sleep": ("import time\ntime.sleep(600)", "timeout", "too long"),
    "input": ("return input('clear? ')", "error", "input()"),
    "breakpoint": ("breakpoint()", "error", "breakpoint()"),
    "sys.exit": ("import sys\nsys.exit()", "error", "sys.exit()"),
    "os._exit": ("import os\nos._exit(0)", "error", "os._exit()"),
    "crash": ("import os\nos.abort()", "error", "Python itself ended"),
    "interrupt": ("raise KeyboardInterrupt", "error", "Python itself ended"),
    "recursion": ("return clear_of_tanks(world, tank, box)", "error", "endless recursion"),
}


def lost(result):
    return {task.name: task for task in result.unfinished}


@BOTH_WAYS
@pytest.mark.parametrize("name", IN_A_TASK)
def test_misbehaviour_costs_one_task(student, supervisors, way, name):
    body, status, words = IN_A_TASK[name]
    student.write("clear_of_tanks", body)
    (verdict,) = supervisors[way].check(COURSE[4], student.work).unfinished
    assert (verdict.name, verdict.status) == ("clear_of_tanks", status)
    assert words in verdict.message
    assert len(verdict.output) < 3000


@BOTH_WAYS
def test_eating_memory_costs_one_task(student, way):
    student.write(
        "clear_of_tanks",
        """
        import time
        hoard = []
        for _ in range(60):
            hoard.append(b"x" * 10_000_000)
        time.sleep(1)
        """,
    )
    with Supervisor(portable=way == "portable" or sys.platform != "linux") as supervisor:
        (verdict,) = supervisor.check(COURSE[4], student.work).unfinished
    assert (verdict.name, verdict.status) == ("clear_of_tanks", "error")
    assert "too much memory" in verdict.message


@BOTH_WAYS
@pytest.mark.parametrize(
    "line, words",
    [("while True: pass", "endless loop"), ("input()", "input()"), ("exit()", "sys.exit()")],
)
def test_misbehaviour_at_import_costs_that_file(student, supervisors, way, line, words):
    student.append("turning.py", line)
    verdicts = lost(supervisors[way].check(COURSE[4], student.work))
    assert list(verdicts) == ["nearest_line", "turn_and_snap"]
    for verdict in verdicts.values():
        assert "turning.py cannot be loaded" in verdict.message
        assert words in verdict.message
        assert student.read("turning.py").split("\n")[verdict.line - 1] == line


@pytest.mark.parametrize("name", ["loop", "loop in C", "crash"])
def test_tasks_that_need_a_hanging_or_crashing_one_wait_for_it(student, supervisors, name):
    body, status, _ = IN_A_TASK[name]
    student.write("tiles_under", body)
    verdicts = lost(supervisors["default"].check(COURSE[4], student.work))
    assert {name: verdict.status for name, verdict in verdicts.items()} == {
        "tiles_under": status,
        "clear_of_walls": "waiting",
    }


def test_a_flood_of_prints_from_a_right_answer_still_passes(student, supervisors):
    student.replace(
        "boxes.py", "    return a.x <", "    print('spam\\n' * 50_000)\n    return a.x <"
    )
    result = supervisors["default"].check(COURSE[4], student.work)
    assert not result.unfinished
    assert "flood of prints" in result.tasks[1].output
    assert len(result.tasks[1].output) < 3000


def test_writing_straight_to_the_terminal_does_not_disturb_the_verdicts(student, supervisors):
    student.append("boxes.py", "import os\nos.write(1, b'{}\\n')\nos.write(2, b'noise')")
    assert not supervisors["default"].check(COURSE[4], student.work).unfinished


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells busy from asleep")
def test_waiting_for_a_processor_is_not_time_spent(student, supervisors, monkeypatch):
    """The code sits in the queue for longer than either limit, behind a loop of higher priority."""
    student.write(
        "nearest_line",
        """
        import os, time
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        end = time.monotonic() + 1
        if os.fork() == 0:
            while time.monotonic() < end: pass
            os.kill(os.getpid(), 9)
        os.nice(19)
        while time.monotonic() < end: pass
        return -1
        """,
    )
    (verdict,) = supervisors["default"].check(COURSE[4], student.work, only=["nearest_line"]).tasks
    assert verdict.status == "failed"


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_a_process_that_the_code_starts_is_stopped(student, supervisors, tmp_path):
    note = tmp_path / "pid"
    student.append(
        "turning.py",
        "import subprocess, sys, pathlib\n"
        "other = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(30)'])\n"
        f"pathlib.Path({str(note)!r}).write_text(str(other.pid))",
    )
    supervisors["default"].check(COURSE[4], student.work, only=["nearest_line"])

    def running():
        try:
            return psutil.Process(int(note.read_bytes())).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 10
    while running():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(
    "body",
    [
        "from solutions.stage04_collisions.turning import nearest_line as f",
        "import importlib\n"
        "f = importlib.import_module('solutions.stage04_collisions.turning').nearest_line",
        f"import runpy\nf = runpy.run_path({str(TURNING)!r})['nearest_line']",
        "import importlib, course.mount, course.curriculum.installed as at\n"
        "package = course.mount.mount([at.COURSE[4].reference])\n"
        "f = importlib.import_module(package + '.stage04_collisions.turning').nearest_line",
    ],
)
def test_the_reference_earns_nothing(student, supervisors, body):
    student.write("nearest_line", f"{body}\nreturn f(position, forward)")
    verdict = lost(supervisors["default"].check(COURSE[4], student.work))["nearest_line"]
    assert "earns nothing" in verdict.message


def test_a_later_stage_that_was_checked_first_leaves_no_reference_behind(student, supervisors):
    supervisors["default"].check(COURSE[5], student.work)
    student.write(
        "nearest_line",
        """
        from course.checking.plan import prepare
        from course.curriculum.installed import COURSE
        (turning,) = [m for m in prepare(COURSE[5]).earlier if hasattr(m, "nearest_line")]
        return turning.nearest_line(position, forward)
        """,
    )
    verdict = lost(supervisors["default"].check(COURSE[4], student.work))["nearest_line"]
    assert "earns nothing" in verdict.message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_a_worker_that_is_stopped_during_a_fork_ends_quietly(student, tmp_path, capfd, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, signal\n"
        "forks = []\n"
        "def stop():\n"
        "    if len(forks) == 1: signal.raise_signal(signal.SIGTERM)\n"
        "os.register_at_fork(before=lambda: forks.append(1), after_in_parent=stop)\n",
        encoding="utf-8",
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with (
        Supervisor([COURSE[4]]) as supervisor,
        pytest.raises(CheckerFault, match="has ended"),
    ):
        supervisor.check(COURSE[4], student.work)
    assert capfd.readouterr().err == ""
