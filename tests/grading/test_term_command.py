"""`tanks term` gives each student their own scores, from any source, and the right total."""

import json
import zipfile
from pathlib import Path

import pytest

CLASS = """\
students:
  - José García
  - Jane Doe: jd-codes
  - Max Roe
assignments:
  out: {stages: 4, weight: 50}
  cup:
    weight: 30
    groups: {Red Team: [Jane Doe, Max Roe]}
  quiz: {weight: 20, excused: José García}
  later: {weight: 100}
"""
HEADER = "student,score,max_score\n"


def term(teacher, *words):
    teacher.run("term", *words, "--json")
    return {one["student"]: one for one in json.loads(teacher.printed)["students"]}


@pytest.fixture
def graded(teacher, make):
    teacher.file("class.yaml", CLASS)
    teacher.receive(garciajose_1_9001_a=make.work(), doejane_2_9002_a=make.work())
    teacher.grade()
    teacher.file("cup/grades.csv", "student,id,score,max_score\nredteam,2,5,10\ngarciajose,1,10,10")
    teacher.file("quiz.csv", "Name;Points;Out of\njd-codes;2,5;5\nRoe, Max;5;\n")
    return teacher


def test_weights_groups_excuses_and_missing_work(graded):
    students = term(graded)
    totals = {name: one["percent"] for name, one in students.items()}
    assert totals == {"Jane Doe": 75, "José García": 100, "Max Roe": 35}
    assert students["Max Roe"]["behind"] == ["Has 35% so far.", "Handed in nothing for out."]
    assert not students["Jane Doe"]["behind"] and "Not in these totals: later" in graded.said
    assert graded.rows("../term/grades.csv")[1]["quiz (of 5)"] == "EX"


def test_a_tournaments_score_can_be_set_by_hand(graded):
    graded.file("cup/overrides.csv", "student,task,score\nMax Roe,total,0\nJose Garcia,total,EX\n")
    scores = {name: one["assignments"]["cup"] for name, one in term(graded).items()}
    assert [scores[name]["score"] for name in ("Jane Doe", "Max Roe")] == [5, 0]
    assert scores["José García"]["state"] == "excused"


def test_the_totals_go_into_the_teachers_sheet(graded):
    rows = 'Student,ID,Term (7)\nPoints Possible,,20\n"Doe, Jane",2,\n"Roe, Max",3,\n'
    graded.run("term", "--gradebook", graded.file("s.csv", rows))
    assert [row["Term (7)"] for row in graded.rows("../term/gradebook.csv")] == ["20", "15", "7"]


def test_nobody_gets_a_zero_while_a_score_is_unmatched(graded):
    graded.file("quiz.csv", HEADER + "jd-codes,5,5\nMaks Roe,5,5\n")
    assert term(graded)["Max Roe"]["waiting"] == ["quiz"]
    assert "Did you mean 'Max Roe'" in graded.said


def test_stale_scores_are_refused(graded):
    graded.file("out/overrides.csv", "student,task,score\nJane Doe,total,0\n")
    graded.run("term", status=2)
    assert "tanks grade --out out" in graded.said
    graded.run("grade", "--out", "out")
    assert term(graded)["Jane Doe"]["percent"] == 25
    graded.file("class.yaml", CLASS + "late: 10%\n")
    graded.run("term", status=2)


def test_it_never_writes_over_an_assignment(graded):
    graded.run("term", "cup", "--out", "out", status=2)
    assert "Class results" in graded.read("index.html")


def test_without_a_class_file_points_add_up_and_namesakes_stay_apart(teacher, make):
    teacher.receive(roemax_1_9001_a=make.work(), doejane_2_9002_a=make.work(started=False))
    teacher.receive(doejane_3_9003_a=make.work())
    teacher.grade()
    teacher.file("quiz.csv", HEADER + "Max Roe,0,6\nNew Kid,6,6\n")
    teacher.run("term", "out", "quiz.csv", "--json")
    totals = [(one["student"], one["percent"]) for one in json.loads(teacher.printed)["students"]]
    assert totals == [("doejane", 0), ("doejane", 70), ("Max Roe", 70), ("New Kid", 30)]


def test_a_fall_is_noticed(teacher):
    for name, score in {"a": 10, "b": 10, "c": 6, "d": 7}.items():
        teacher.file(f"{name}.csv", HEADER + f"Ann,{score},10\n")
    students = term(teacher, "a.csv", "b.csv", "c.csv", "d.csv")
    assert students["Ann"]["behind"] == ["Fell from 100% to 65% in the last two."]


def test_a_folder_of_release_1(teacher, tmp_path):
    with zipfile.ZipFile(Path(__file__).parent / "version1" / "week4.zip") as archive:
        archive.extractall(tmp_path)
    teacher.file("class.yaml", "students: Jane Doe, Max Muster, Rich Roe")
    scores = {n: one["assignments"]["out"]["score"] for n, one in term(teacher, "out").items()}
    assert scores == {"Jane Doe": 12, "Max Muster": 14, "Rich Roe": 10}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("student,score\nAnn,1\n", "first row"),
        (HEADER + "Ann,good,5\n", "row 2"),
        (HEADER + "Ann,2,5,5\n", "too many cells"),
        (HEADER + "Ann,1,5\nBob,1,6\n", "row 3"),
    ],
)
def test_a_doubtful_table_is_refused(teacher, text, says):
    teacher.run("term", teacher.file("quiz.csv", text), status=2)
    assert says in teacher.said


def test_a_mark_typed_into_canvas_is_not_lost(graded):
    rows = 'Student,ID,Out (7)\nPoints Possible,,20\nJosé García,1,EX\n"Doe, Jane",2,10\n'
    graded.grade("--gradebook", graded.file("s.csv", rows + '"Roe, Max",3,15\n'))
    cells = {name: one["assignments"]["out"] for name, one in term(graded).items()}
    assert cells["Max Roe"] == {"state": "scored", "score": 10.5}
    assert cells["José García"]["state"] == "excused"
    assert cells["Jane Doe"]["state"] == "waiting" and "another mark for Jane Doe" in graded.said
    graded.file("out/overrides.csv", "student,task,score\nJane Doe,total,7\n")
    graded.grade()
    assert term(graded)["Jane Doe"]["assignments"]["out"] == {"state": "scored", "score": 7}
