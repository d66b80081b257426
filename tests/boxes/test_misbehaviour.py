"""In a box too, whatever code does, it gets a plain sentence and other tasks keep their points."""

import pytest

from course.curriculum.installed import COURSE

# name: the body of `clear_of_tanks`; its status; words in its message
IN_A_TASK = {
    "loop that catches": (
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "timeout",
        "endless loop",
    ),
    "loop in C": ("import itertools\nsum(itertools.count())", "timeout", "endless loop"),
    "sleep": ("import time\ntime.sleep(600)", "timeout", "too long"),
    "wait": ("import select\nselect.select([], [], [], 600)", "timeout", "too long"),
    "hoard": ("x = [bytearray(10**9)]", "error", "too much memory"),
    "input": ("return input('clear? ')", "error", "input()"),
    "sys.exit": ("import sys\nsys.exit()", "error", "sys.exit()"),
    "crash": ("import os\nos.abort()", "error", "Python itself ended"),
    "interrupt": ("raise KeyboardInterrupt", "error", "Python itself ended"),
    "recursion": ("return clear_of_tanks(world, tank, box)", "error", "endless recursion"),
    "class": ("Tank.blocked = True\nreturn True", "failed", "changes `Tank.blocked`"),
    "deleted field": ("del tank.box\nreturn True", "failed", "box"),
    "huge number": ("return 10 ** 5000", "failed", "clear_of_tanks"),
    "endless result": ("import itertools\nreturn itertools.count()", "failed", "True or False"),
    "circle": ("loop = []\nloop.append(loop)\nreturn loop", "failed", "True or False"),
}


@pytest.mark.parametrize("name", IN_A_TASK)
def test_misbehaviour_costs_one_task(name, hasty, work):
    body, status, words = IN_A_TASK[name]
    work.finish(4).write(4, "clear_of_tanks", body)
    (verdict,) = hasty.check(
        COURSE[4], work.path, only=["clear_of_tanks", "nearest_line"]
    ).unfinished
    assert (verdict.name, verdict.status) == ("clear_of_tanks", status)
    assert words in verdict.message


def test_an_endless_loop_has_its_line_and_its_prints_and_others_wait_for_it(hasty, work):
    work.finish(4).write(4, "tiles_under", "print('here')\nwhile True: pass")
    loop, *others = hasty.check(COURSE[4], work.path).unfinished
    assert (loop.status, loop.output) == ("timeout", "here")
    assert "while True" in work.file(4, "boxes.py").read_text("utf-8").split("\n")[loop.line - 1]
    assert [(other.name, other.status) for other in others] == [("clear_of_walls", "waiting")]


def test_a_task_that_needs_a_crashing_one_waits_for_it(boxed, work):
    work.finish(4).write(4, "tiles_under", "import os\nos.abort()")
    statuses = {v.name: v.status for v in boxed.check(COURSE[4], work.path).unfinished}
    assert statuses == {"tiles_under": "error", "clear_of_walls": "waiting"}


def test_a_function_that_remembers_is_told_so(boxed, work):
    body = """
        for row in range(int(box.y // 8), -int(-box.bottom // 8)):
            CELLS.extend((col, row) for col in range(int(box.x // 8), -int(-box.right // 8)))
        return CELLS
    """
    work.finish(4).write(4, "tiles_under", body).append(4, "boxes.py", "CELLS = []")
    (verdict,) = boxed.check(COURSE[4], work.path, only=["tiles_under"]).tasks
    assert "remembers something" in verdict.cause


def test_a_wrong_call_of_the_checkers_canvas_is_named(boxed, supervisor_in, work):
    work.finish(3).write(3, "draw_tank", "canvas.rect(tank, (1, 2, 3))")
    there, here = (
        supervisor.check(COURSE[3], work.path, only=["draw_tank"]).tasks[0]
        for supervisor in (boxed, supervisor_in(None))
    )
    assert "`rect` wants a Box for `box`, and you gave it a Tank" in there.message
    assert (there.status, there.cause, there.line) == (here.status, here.cause, here.line)
