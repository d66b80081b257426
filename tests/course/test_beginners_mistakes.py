"""The advice on a mistake is true of the code in which it was made."""

import pytest

from course.boxes.limits import ticking
from course.checking.engine import check_stage
from course.curriculum.installed import COURSE
from course.runner.stopwatch import Stopwatch

COUNTER = "class Counter:\n    def {}:\n        self.total = 0\n        {}"

# The body of `clear_of_tanks(world, tank, box)`, what else is in its file, and the advice.
MISTAKES = [
    ("Counter().add(1)", COUNTER.format("add(n)", ""), "def add(self, n):"),
    ("Counter().add()", COUNTER.format("add()", ""), "def add(self):"),
    ("Counter(1)", COUNTER.format("__init__(n)", ""), "def __init__(self, n):"),
    ("Counter().add(1)", COUNTER.format("add(self, n)", "print(total)"), "mean `self.total`?"),
    ("Counter.add(1)", COUNTER.format("add(self, n)", ""), "`Counter` is the class"),
    ("return self.box", "", "Only a method has `self`"),
    ("return overlaps(box)", "", "`overlaps` takes (a, b), and this call gives it 1 argument."),
    ("return world.tanks_near()", "", "takes (box), and this call gives it 0 arguments."),
    ("return overlaps(box, other=box)", "", "none of those is called `other`"),
    ("return Box(1, 2, 3)", "", "`Box` takes (x, y, w, h)"),
    ("pair = (1, 2)\nworld.rng.randint(pair)", "", "write `*pair`"),
    ("xs = [2, 1]\nxs = xs.sort()\nreturn xs[0]", "", "`sort` does its work and returns None"),
    ("xs = [2, 1]\nxs = xs.sort()\nreturn not xs", "", "`sort` does its work and returns None"),
    ("xs = []\nfor x in [1, 2]:\n    xs = xs.append(x)", "", "`append` does its work"),
    ("for x in [2, 1].sort():\n    pass", "", "use `sorted(...)`"),
    ("return [2, 1].sort()", "", "`sort` does its work"),
    ("box.shifted(1, 0)\nreturn True", "", "this line throws that away"),
    ("gap = helper()\nreturn gap > 0", "def helper():\n    1 + 1", "`helper` returned None. Does"),
    ("return tank.killer.box", "", "`tank.killer` is None here"),
    ("calls += 1", "calls = 0", "hides the global `calls`"),
    ("overlaps = overlaps(box, box)", "", "hides the `overlaps` outside"),
    ("for t in []:\n    hit = True\nreturn hit", "", "a loop that did not run"),
    ("max = 3\nreturn max(1, 2)", "", "taken the name of the function `max`"),
    ("return tank.alive()", "", "`tank.alive` is a bool, not a function"),
    ("return world.rng.random < 0.5", "", "`world.rng.random` is a function"),
    ("return Tank.box.x", "", "`Tank` is the class"),
    ("return Box.x + 1", "", "`Box` is the class"),
    ("return tank.x", "", "Did you mean `tank.box.x`?"),
    ("tank.blockd = True", "", "Did you mean `blocked`?"),
    ("return facing", "", "Did you mean `tank.facing`?"),
    ("return UP", "from game.geometry import Direction\nDirection", "mean `Direction.UP`?"),
    ("return Direction.up", "from game.geometry import Direction", "Did you mean `UP`?"),
    ("return flor(1)", "from math import floor", "Did you mean `floor`?"),
    ("return bx", "from tkinter import *", "Did you mean `box`?"),
    ("return true", "", "`True`"),
    ("world.tanks.push(tank)", "", "use `append`"),
    ("cell = (1, 2)\nreturn cell.x", "", "its parts have no names"),
    ("box[0] = 1", "", "never changes"),
    ("for i in len(world.tanks):\n    pass", "", "use `range(...)`"),
    ("xs = [1, 2]\ni = 2\nreturn xs[i]", "", "xs is a list of length 2: [1, 2]\n  i is an int: 2"),
    ("name = 'a'\nreturn name < 1", "", "name is a str: 'a'"),
    ("return min([])", "", "nothing in it"),
    ("return 0.5 ^ 2", "", "Write `**`"),
    ("if tank.reload = 0:\n    pass", "", "write `==`"),
    ("if 1:\n    pass\nelse if 2:\n    pass", "", "`elif`"),
    ("return tank.alive && True", "", "as words"),
    ("tank.reload++", "", "`+= 1`"),
    ("return 1 =< 2", "", "`<=`"),
]


def verdict_on(student, task, stage=4, **options):
    (verdict,) = check_stage(COURSE[stage], student.work, only=[task], **options)
    assert verdict.status != "passed"
    print(verdict.message)  # Read them all with `pytest -s`.
    return verdict


@pytest.mark.parametrize("body, elsewhere, advice", MISTAKES)
def test_a_mistake_is_named(student, body, elsewhere, advice):
    student.write("clear_of_tanks", body)
    student.append("obstacles.py", elsewhere)
    assert advice in verdict_on(student, "clear_of_tanks").message


@pytest.mark.parametrize(
    "body, false_advice",
    [
        ("xs = [2, 1]\nxs.sort()\nreturn True", "returns None"),
        ("box = box.shifted(1, 0)\nreturn True", "throws that away"),
        ("return tank.killer.box", "`return`"),
        ("return [2, 1].sort()", "forget `return`"),
        ("xs = [1]\nreturn xs.copy()[0]()", "`copy`"),
        ("return [].pop()", "index is past the end"),
    ],
)
def test_advice_that_is_not_true_is_not_given(student, body, false_advice):
    student.write("clear_of_tanks", body)
    assert false_advice not in verdict_on(student, "clear_of_tanks").message


def test_the_cause_that_teachers_see_holds_no_values(student):
    causes = set()
    for index in (5, 6):
        student.write("clear_of_tanks", f"xs = [0]\ni = {index}\nreturn xs[i]")
        causes.add(verdict_on(student, "clear_of_tanks").cause)
    assert len(causes) == 1


@pytest.mark.parametrize("starter", ["raise NotWrittenYet('overlaps')", "pass", ""])
def test_an_answer_above_the_starter_is_pointed_out(student, starter):
    student.write("overlaps", starter)
    student.replace("boxes.py", "def tiles_under", "def overlaps(a, b): return 1\ndef tiles_under")
    assert "defines overlaps twice, on lines 8 and 26" in verdict_on(student, "overlaps").message


def test_an_unguarded_main_is_blamed_and_not_the_loop_that_it_runs(student):
    student.finish(1)
    student.folder = student.work / COURSE[1].folder
    student.append(
        "desktop.py",
        "def main():\n"
        "    window = open_window('', (9, 9))\n"
        "    window.get_surface()\n"
        "    run_loop(window, pygame.Clock(), 0, list, lambda *_: 0)\n"
        "main()",
    )
    stopwatch = Stopwatch(0.2)
    with ticking(stopwatch):
        verdict = verdict_on(student, "run_loop", 1, stopwatch=stopwatch)
    assert student.read("desktop.py").split("\n")[verdict.line - 1] == "main()"
    assert "| main()" in verdict.message
    assert 'if __name__ == "__main__":' in verdict.message
    assert "endless loop" not in verdict.message
