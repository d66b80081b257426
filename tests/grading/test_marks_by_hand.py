"""Rubrics, comments, bonuses and excuses, typed into overrides.csv or saved by the class page."""

import json
import re

import pytest

from course.curriculum.installed import COURSE
from course.grading.marks.overrides import target_of, targets_in

FULL = COURSE[4].points
HEADER = "student,task,score,note\n"
CLASS = """\
students: Ann Lee, Bob Ray, Cy Poe
assignments:
  out:
    stages: 4
    rubric:
      Reads well: 3
  oral:
    rubric: {Explains: 4, Changes: 6}
"""


def scores(teacher):
    return {row["student"]: row["score"] for row in teacher.rows()}


def save(teacher, time, *marks):
    """Leave a file among the downloads, as the class page does."""
    token = re.search(r'"token": "(\w+)"', teacher.read("index.html"))[1]
    marks = [dict(zip(("student", "task", "score", "note"), mark, strict=True)) for mark in marks]
    teacher.file(f"Downloads/marks-out-{token}-{time} (1).json", json.dumps({"marks": marks}))


def test_a_rubric_counts_once_it_is_marked(teacher, make):
    teacher.file("class.yaml", CLASS)
    teacher.receive(leeann=make.work(), raybob=make.work())
    rows = "Ann Lee,reads well,2,Long names\nann lee,bonus,+1.5,\nAnn Lee,comment,,Well done\n"
    teacher.file("out/overrides.csv", HEADER + rows + "Ann Lee,overlaps,,Neat\nCy Poe,total,ex,\n")
    graded = teacher.grade()
    assert scores(teacher) == {"Ann Lee": f"{FULL + 3.5}", "Bob Ray": "", "Cy Poe": "EX"}
    assert graded["Ann Lee"]["max_score"] == FULL + 3 and graded["Bob Ray"]["unmarked"]
    page = teacher.read(graded["Ann Lee"]["feedback"])
    assert all(words in page for words in ("Long names", "Bonus: +1.5", "Well done", "Neat"))


def test_a_unit_is_named_as_in_commands():
    targets = targets_in({unit: list(unit.tasks) for unit in COURSE}, {}, 1)
    for unit in COURSE:
        for name in (str(unit.key), f"Stage {unit.key}", unit.label):
            assert target_of(name, "1", targets) == unit.label


def test_an_oral_needs_no_download(teacher):
    teacher.file("class.yaml", CLASS)
    teacher.out = teacher.out.with_name("oral")
    teacher.run("grade", "--out", "oral")
    assert "Marked 0 of 3" in teacher.said
    save(teacher, 1, ("Bob Ray", "Explains", "4", ""), ("Bob Ray", "Changes", "2.5", ""))
    teacher.run("grade", "--out", "oral")
    assert scores(teacher) == {"Bob Ray": "6.5"}


@pytest.mark.parametrize("with_sheet", [False, True])
def test_a_score_for_someone_with_no_upload(teacher, make, with_sheet):
    teacher.receive(leeann_1_9001_a=make.work())
    teacher.file("out/overrides.csv", HEADER + "Bob Ray,total,3,On paper\n")
    sheet = teacher.file("s.csv", 'Student,ID,T (5)\n"Lee, Ann",1,\n"Ray, Bob",2,\n')
    options = ["--gradebook", sheet] * with_sheet
    teacher.grade(*options)
    assert sorted(scores(teacher).values()) == [str(FULL), "3"]
    assert ("Nobody of this name" in teacher.said) != with_sheet
    if with_sheet:
        assert teacher.rows("gradebook.csv")[1]["T (5)"] == "3"
        teacher.receive(raybob_2_9002_a=make.work())
        assert len(teacher.grade(*options)) == 2 and "work has changed" in teacher.said


def test_a_members_mark_is_laid_over_the_groups(teacher, make):
    teacher.file("class.yaml", "groups:\n  Red: Lee, Ann; Ray, Bob; Cy Poe\n")
    teacher.receive(Red=make.work())
    rows = "Red,overlaps,0,\nBob Ray,bonus,-2,Was away\nCy Poe,total,EX,\n"
    teacher.file("out/overrides.csv", HEADER + rows)
    sheet = teacher.file("s.csv", "Student,ID,T (5)\nAnn Lee,1,\nBob Ray,2,\nCy Poe,3,\n")
    graded = teacher.grade("--gradebook", sheet)
    column = [row["T (5)"] for row in teacher.rows("gradebook.csv")]
    assert column == [str(FULL - 2), str(FULL - 4), "EX"]
    teacher.run("term", "out")
    assert [row["out (of 14)"] for row in teacher.rows("../term/grades.csv")] == column
    assert "Was away" not in teacher.read(graded["Red"]["feedback"])


def test_saved_marks_join_the_typed_ones_once(teacher, make):
    teacher.receive(**{"ann": make.work(), "=bob": make.work()})
    teacher.file("out/overrides.csv", "Week 4\nStudent;Task;Score\nANN;overlaps;1\nann;bonus;0,5\n")
    teacher.grade()
    save(teacher, 2, ("ann", "overlaps", "", ""), ("=bob", "comment", "", "- one; =two\nthree"))
    save(teacher, 1, ("ann", "overlaps", "0", "Soon undone"), ("=bob", "excused", "EX", ""))
    teacher.run("grade", "--out", "out")
    graded = teacher.students()
    assert graded["ann"]["score"] == FULL + 0.5 and graded["=bob"]["excused"]
    assert graded["=bob"]["overrides"]["comment"]["note"] == "- one; =two\nthree"
    assert teacher.read("overrides.csv").startswith("Week 4\nStudent;Task;Score;note\nann;bonus")
    assert "\n=" not in teacher.read("overrides.csv")

    teacher.file("out/overrides.csv", HEADER)
    assert not teacher.grade()["=bob"]["excused"]


def test_the_page_ranks_a_task_by_those_who_failed_it(teacher, make):
    held_up = make.work(nearest_line="return 0")
    teacher.receive(ann=held_up, bob=held_up, cy=held_up, dee=make.work(turn_and_snap="pass"))
    teacher.file("out/overrides.csv", HEADER + "cy,nearest_line,2,\n")
    teacher.grade()
    ranked = re.findall(
        r"(?s)<summary><span><code>(\w+).*?(\d+) failed", teacher.read("index.html")
    )
    assert ranked == [("nearest_line", "2"), ("turn_and_snap", "1")]
