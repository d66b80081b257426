"""An import costs only where it is used, and then the same on every computer."""

import json
import sys
from types import ModuleType

import pytest

from course.checking.engine import check_stage
from course.curriculum.installed import COURSE

ANSWER = "return forward * ((forward * position + 4) // 8 * 8)"

UNUSED = [
    "from requests import get",
    "import numpy as np, rich.console",
    "from turtle import position, forward, tiles",  # These are also names of local variables.
    "from tkinter import *",
    "from this import d",
    "from math import flor",
    "from game.nothing import Nothing",
    "from solutions.stage04_collisions.turning import nearest_line",
    "from lessons.stage04_collisions.boxes import overlaps",
    "from ..stage05_shooting.guns import fire",
    "from .wiring import CARTRIDGE",
    "from .missing import *",
    "try:\n    import numpy\nfinally:\n    pass",
]


def lost(student):
    return {v.name: v for v in check_stage(COURSE[4], student.work) if v.status != "passed"}


def add_import(student, file, line):
    student.replace(file, "from math import", f"{line}\nfrom math import")


@pytest.mark.parametrize("line", UNUSED)
def test_an_unused_import_costs_nothing_and_is_not_run(student, line):
    add_import(student, "turning.py", line)
    verdicts = list(check_stage(COURSE[4], student.work))
    assert {(verdict.status, verdict.output) for verdict in verdicts} == {("passed", "")}


def test_nor_does_one_inside_a_function(student):
    student.write("nearest_line", f"import requests\nfrom solutions import x\n{ANSWER}")
    assert lost(student) == {}


def test_nor_one_that_would_close_a_circle(student):
    add_import(student, "boxes.py", "from .obstacles import can_enter")
    assert lost(student) == {}


@pytest.mark.parametrize("names", ["overlaps, tiles_under, tile_at", "*"])
@pytest.mark.parametrize("through", ["tile_at", "*"])
def test_another_file_can_import_a_name_through_one_that_does_not_use_it(student, names, through):
    add_import(student, "boxes.py", f"from ..stage02_map.grid import {through}\nimport requests")
    student.replace("obstacles.py", "from ..stage02_map.grid import tile_at\n", "")
    student.replace("obstacles.py", "import overlaps, tiles_under", f"import {names}")
    assert lost(student) == {}


@pytest.mark.parametrize(
    "line, body",
    [
        ("from math import pi", "pi\n" + ANSWER),
        ("from math import pi", "eval('pi')\n" + ANSWER),
        ("from math import *", "sqrt(4)\n" + ANSWER),
        ("import os.path\nimport os", "os.path.sep\n" + ANSWER),
        ("from math import e\ne += 1", ANSWER),
        ("from math import e\ne = e + 1", ANSWER),
        ("from math import e\nclass Mine:\n    e = e", ANSWER),
        ("try:\n    import rich\nexcept ImportError:\n    rich = 0", "assert not rich\n" + ANSWER),
    ],
)
def test_an_import_that_is_used_is_run(student, line, body):
    add_import(student, "turning.py", line)
    student.write("nearest_line", body)
    assert lost(student) == {}


def test_a_task_may_live_in_a_file_of_the_students_own(student):
    student.save("extra.py", student.read("boxes.py"))
    student.save("boxes.py", "from .extra import overlaps, tiles_under")
    assert lost(student) == {}


@pytest.mark.parametrize(
    "line, body",
    [
        ("import extras", "extras.snap(tank)"),
        ("from extras import snap", "snap(tank)"),
        ("from extras import *", "snap(tank)"),
        ("", "from extras import snap\nsnap(tank)"),
    ],
)
def test_a_package_from_outside_gets_one_message_installed_or_not(student, monkeypatch, line, body):
    add_import(student, "turning.py", line)
    student.write("turn_and_snap", body)
    absent = lost(student)
    monkeypatch.setitem(sys.modules, "extras", ModuleType("extras"))
    sys.modules["extras"].snap = print
    assert lost(student) == absent
    assert list(absent) == ["turn_and_snap"]
    assert "`extras`, which is not part of the course" in absent["turn_and_snap"].message


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
def test_what_a_check_forgives_the_students_own_game_forgives(tanks, student, encoding):
    add_import(student, "turning.py", "from no_such_package import get")
    path = student.folder / "turning.py"
    path.write_bytes(("# поворот\n" + student.read("turning.py")).encode(encoding))
    assert lost(student) == {}
    tanks("init", "--playground")
    digests = {
        json.loads(tanks("simulate", 4, "--ticks", 50, "--json", *whose)[1].split("\n")[0])[
            "digest"
        ]
        for whose in ([], ["--mine"], ["--playground"])
    }
    assert len(digests) == 1


def test_a_name_that_is_not_utf_8_costs_only_its_function(student):
    student.write("turn_and_snap", "угол = 0")
    (student.folder / "turning.py").write_bytes(student.read("turning.py").encode("cp1251"))
    (verdict,) = lost(student).values()
    assert "set the encoding to UTF-8" in verdict.message
