"""The questions are about the student's own lines, and the answers come from running them."""

import ast
import re

import pytest

from course.curriculum.installed import COURSE
from course.grading.oral.what_ifs import body_of


@pytest.mark.parametrize("unit", COURSE.stages, ids=lambda unit: unit.folder)
def test_every_change_is_python_and_alters_one_line(unit):
    for task in unit.tasks:
        data = (unit.reference / task.file).read_bytes()
        for what_if in body_of(data, task.name).what_ifs[::3]:
            changed = what_if.applied_to(data)
            ast.parse(changed)
            pairs = enumerate(zip(data.splitlines(), changed.splitlines(), strict=True), start=1)
            assert [number for number, (old, new) in pairs if old != new] == [what_if.line]


def test_columns_are_right_after_other_alphabets():
    data = 'def f(ж):\r\n    return "я<" != ж\r\n'.encode()
    (what_if,) = body_of(data, "f").what_ifs
    assert what_if.applied_to(data).decode().endswith('return "я<" == ж')


def test_a_sheet_has_the_true_outcomes(teacher, make):
    body = """
        apart_x = a.x >= b.right or b.x >= a.right
        unused = 41
        if apart_x:
            return False
        return a.y < b.bottom and b.y < a.bottom
    """
    teacher.receive(ann=make.work(started=False, overlaps=body), bob=make.work(started=False))
    teacher.grade("--oral")
    _, ann, bob = teacher.read("oral.html").split("<section")
    assert len(set(re.findall(r"What happens if .*?line (\d+)", ann))) == 3
    assert ann.count("It gives a wrong result") == 3 and "<code>41</code>" not in ann
    assert "apart_x" in ann and "No finished task" in bob
    assert "What happens" not in teacher.read(teacher.students()["ann"]["feedback"])
