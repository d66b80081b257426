"""Appeals, resubmissions and fresh sheets lose nothing, and put back nothing old."""

import errno
import json
import os
import shutil
import sqlite3
import time
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from course.curriculum.installed import COURSE
from course.grading.out_folder import FILE, Store
from course.grading.reports import kept_sheet

S4 = "lessons/stage04_collisions"
FULL = COURSE[4].points
WRONG = {"turn_and_snap": "tank.facing = direction"}
LESS = FULL - COURSE[4].task("turn_and_snap").points
SHEET = """\
Student,ID,SIS Login ID,Section,Essay (50),Tanks (51)
    Points Possible,,,,10.00,14.00
"Doe, Jane",101,jd,A,7,{}
"Roe, Rich",102,rr,A,8,{}
"Muster, Max",103,mm,A,9,{}
"""


def scores(graded):
    return {name: student["score"] for name, student in graded.items()}


def column(teacher):
    return [row["Tanks (51)"] for row in teacher.rows("gradebook.csv")[1:]]


def with_sheet(teacher, *marks):
    path = teacher.file("canvas.csv", SHEET.format(*marks or [""] * 3))
    return "--gradebook", path, "--column", "Tanks"


@pytest.mark.parametrize("name", ["turning.py", "appeal/turning (1).py.txt", "submission.zip"])
def test_an_appeal_is_laid_over_the_earlier_work(teacher, make, name):
    teacher.receive(doejane_101_9001_a=make.work(**WRONG) | make.work(5))
    before = teacher.grade(stages="4-5")["doejane"]["score"]
    data = make.work()[f"{S4}/turning.py"]
    if name.endswith(".zip"):  # From a fresh workspace, in which all else is a starter.
        data = make.zip(make.work(started=False) | {f"{S4}/turning.py": data})
    after = before + FULL - LESS
    assert scores(teacher.mail("Jane Doe", name, data, stages=None)) == {"doejane": after}
    assert f"doejane (101): from {before} to {after} (turn_and_snap from 0 to 3)." in teacher.said
    assert scores(teacher.grade(stages="4-5")) == {"doejane": after}
    assert scores(teacher.grade("--forget", "doejane", stages="4-5")) == {"doejane": before}


@pytest.mark.parametrize("is_inside", [False, True], ids=["beside", "inside the download"])
def test_mailed_work_outlives_the_output_folder(teacher, make, is_inside):
    teacher.receive(ann=make.work(**WRONG))
    mail = teacher.file("turning.py", make.work()[f"{S4}/turning.py"])
    newcomer = teacher.file("max.zip", make.zip(make.work(**WRONG)))
    teacher.out = teacher.download / "out" if is_inside else teacher.out
    teacher.grade()
    teacher.run("grade", mail, "--out", teacher.out, "--student", "ann")
    teacher.run("grade", newcomer, "--out", teacher.out, "--student", "max")
    shutil.rmtree(teacher.out)
    assert scores(teacher.grade()) == {"ann": FULL, "max": LESS}
    assert "out-appeals.json had earlier work of ann; max" in teacher.said
    assert "Not placed" not in teacher.said

    teacher.grade("--forget", "max")
    shutil.rmtree(teacher.out)
    assert scores(teacher.grade("--forget", "ann")) == {"ann": LESS}
    assert not teacher.out.with_name("out-appeals.json").exists()


@pytest.mark.parametrize("text", ["", "[]", '{"a": {"b": 1}}', '{"a": {"b": ["", {}]}}'])
def test_a_damaged_copy_of_appeals_is_not_written_over(teacher, make, text):
    teacher.receive(ann=make.work())
    copy = teacher.file("out-appeals.json", text)
    teacher.grade(status=2)
    assert "cannot be read" in teacher.said and copy.read_bytes() == text.encode()


def test_one_students_work_is_never_given_to_another(teacher, make):
    teacher.receive(ann=make.work(**WRONG), bob=make.work(**WRONG))
    teacher.grade()
    teacher.mail("ann", "bob.zip", make.zip(make.work()), status=2)
    assert scores(teacher.students()) == {"ann": LESS, "bob": LESS}


def test_a_second_attempt_on_canvas_with_one_file_keeps_the_rest(teacher, make):
    teacher.receive(doejane_101_9001_a=make.work(**WRONG))
    teacher.grade()
    shutil.rmtree(teacher.download)
    make.folder(teacher.download, {"doejane_101_9002_turning.py": make.work()[f"{S4}/turning.py"]})
    for _ in range(2):
        jane = teacher.grade()["doejane"]
        assert jane["score"] == FULL and "Kept from the earlier work" in jane["flags"][0]


@pytest.mark.parametrize(("name", "sheet"), [("Max Muster", False), ("mm", True)])
def test_a_student_who_was_added_and_then_uploads_is_one_student(teacher, make, name, sheet):
    teacher.receive(doejane_101_9001_a=make.work())
    teacher.grade(*with_sheet(teacher) if sheet else ())
    teacher.mail(name, f"{name}.zip", make.zip(make.work(**WRONG)))
    teacher.file("out/overrides.csv", f"student,task,score\n{name},overlaps,1\n")
    teacher.receive(mustermax_103_9002_a=make.work())
    for _ in range(2):
        assert scores(teacher.grade()) == {"doejane": FULL, "mustermax": FULL - 1}
    teacher.grade(*with_sheet(teacher))
    assert column(teacher) == [str(FULL), "", str(FULL - 1)]


def test_an_added_student_whose_name_tells_nothing_can_be_forgotten(teacher, make):
    teacher.receive(doejane_101_9001_a=make.work())
    teacher.grade()
    teacher.mail("Max", "Max.zip", make.zip(make.work()))
    teacher.receive(mustermax_103_9002_a=make.work())
    assert "--forget" in teacher.grade()["Max"]["flags"][0]
    assert set(teacher.grade("--forget", "max")) == {"doejane", "mustermax"}


@pytest.mark.parametrize("target", ["total", "stage 4", "turn_and_snap"])
def test_an_override_of_work_that_has_changed_waits_for_the_teacher(teacher, make, target):
    teacher.receive(doejane_101_9001_a=make.work(**WRONG))
    teacher.file("out/overrides.csv", f"student,task,score,note\n101,{target},1,\n")
    set_by_teacher = teacher.grade(*with_sheet(teacher))["doejane"]["score"]
    teacher.receive(doejane_101_9001_a=make.work())
    for _ in range(2):
        assert teacher.grade(*with_sheet(teacher))["doejane"]["score"] == set_by_teacher
        assert f"has changed since you set {target} to 1" in teacher.said
        assert column(teacher)[0] == ""
    teacher.file("out/overrides.csv", f"student,task,score,note\n101,{target},1,Still.\n")
    teacher.grade(*with_sheet(teacher))
    assert "has changed" not in teacher.said and column(teacher)[0] == str(set_by_teacher)


def test_a_fresh_export_keeps_the_teachers_marks_and_not_ours(teacher, make):
    names = ("doejane_101_1_a", "roerich_102_2_a", "mustermax_103_3_a")
    teacher.receive(**dict.fromkeys(names, make.work(**WRONG)))
    teacher.grade(*with_sheet(teacher))
    teacher.receive(**dict.fromkeys(names, make.work()))
    fresh = teacher.file("fresh.csv", SHEET.format(f"{LESS}.00", "EX", "13"))
    teacher.grade("--gradebook", fresh)
    assert column(teacher) == [str(FULL), "EX", "13"] and "Your EX for Roe, Rich" in teacher.said
    teacher.grade("--gradebook", fresh, "--replace-marks")
    assert column(teacher) == [str(FULL)] * 3


def a_day_passes(monkeypatch):
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(kept_sheet, "time", SimpleNamespace(time=lambda: tomorrow))
    return tomorrow


def test_an_export_is_filled_in_whatever_its_date(teacher, make):
    teacher.receive(doejane_101_9001_a=make.work())
    options = with_sheet(teacher, "", "5", "")
    os.utime(options[1], (0, 0))
    teacher.grade(*options)
    assert column(teacher) == [str(FULL), "5", ""]
    assert teacher.rows("gradebook.csv")[1]["Essay (50)"] == "7"
    teacher.grade()
    assert teacher.read("gradebook.csv").splitlines() == [
        "Student,ID,SIS Login ID,Section,Tanks (51)",
        "    Points Possible,,,,14.00",
        f'"Doe, Jane",101,jd,A,{FULL}',
    ]


@pytest.mark.parametrize("given_again", [False, True])
def test_an_old_sheet_gives_back_only_what_has_changed(teacher, make, monkeypatch, given_again):
    teacher.receive(doejane_101_9001_a=make.work(), roerich_102_9002_a=make.work(**WRONG))
    options = with_sheet(teacher, "", "", "")
    teacher.grade(*options)
    tomorrow = a_day_passes(monkeypatch)
    teacher.grade(*options * given_again)
    assert not (teacher.out / "gradebook.csv").exists() and "To upload" not in teacher.said
    assert "could undo marks" in teacher.said

    for rows, score in [("roerich,total,3\n", 3), ("", LESS)]:
        make.folder(teacher.out, {"overrides.csv": f"student,task,score\n{rows}"})
        teacher.grade(*options * given_again)
        assert column(teacher) == [str(score)]
        assert "Essay (50)" not in teacher.read("gradebook.csv")
    teacher.grade(*options * given_again, "--replace-marks")
    assert column(teacher) == [str(FULL), str(LESS)]

    os.utime(options[1], (tomorrow, tomorrow))  # Exported again, with nothing new in it.
    teacher.grade(*options)
    assert column(teacher) == [str(FULL), str(LESS), ""]


def test_groups_come_from_a_file_and_are_shown(teacher, make):
    teacher.receive(team_1_101_9001_a=make.work())
    teacher.file("groups.csv", "student,group\njd,Team 1\nmm,Team 1\n")
    teacher.file("class.yaml", "groups: groups.csv")
    teacher.grade(*with_sheet(teacher))
    assert "Read as a Canvas download" in teacher.said and "no submission: Roe" in teacher.said
    assert teacher.grade(*with_sheet(teacher))["Team 1"]["members"] == ["Doe, Jane", "Muster, Max"]
    assert column(teacher) == [str(FULL), "", str(FULL)]


@pytest.fixture
def released(teacher, tmp_path):
    """Release 1.0 graded Jane and Rich, with an override each, and Max, whose work came by mail."""
    with zipfile.ZipFile(Path(__file__).parent / "version1" / "week4.zip") as archive:
        archive.extractall(tmp_path)
    teacher.download = tmp_path / "class"
    return teacher


def test_a_folder_of_release_1_opens_whole(released):
    before = scores(released.students())
    assert scores(released.grade()) == before == {"doejane": 12, "Max Muster": 14, "roerich": 10}
    assert column(released) == ["12", "10", "14"] and released.students()["roerich"]["late"]
    assert not list(released.out.rglob("*edited*")) and "changed since" not in released.said


def test_a_folder_of_release_1_knows_its_own_marks_and_students(released, make):
    released.receive(mustermax_103_9003_a=make.work(**WRONG))
    graded = released.grade(*with_sheet(released, "12.00", "9.00", "14.00"))
    assert set(graded) == {"doejane", "mustermax", "roerich"}
    assert column(released) == ["12.00", "9.00", str(LESS)]
    assert f"mustermax (103): from 14 to {LESS}" in released.said


def test_a_stored_flag_of_a_kind_that_is_gone_still_loads(released, make):
    with Store(released.out) as store:
        rich = store.get("student 2")
        store.put("student 2", rich | {"flags": [["tampering", "line 3 imports gc."]]})
    graded = released.mail("doejane", "turning.py", make.work()[f"{S4}/turning.py"])
    assert graded["roerich"]["flags"][0] == "tampering: line 3 imports gc."


@pytest.mark.parametrize(
    ("pragma", "says"), [("max_page_count = 3", "disk is full"), ("query_only = 1", "read-only")]
)
def test_a_folder_that_cannot_be_written_loses_nothing(teacher, make, monkeypatch, pragma, says):
    def connect(*args, real=sqlite3.connect, **options):
        database = real(*args, **options)
        database.execute(f"PRAGMA {pragma}")
        return database

    teacher.receive(ann=make.work())
    teacher.grade()
    teacher.mail("max", "max.zip", make.zip(make.work()))
    teacher.receive(**{f"s{n}": make.work() for n in range(5)})
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        teacher.grade(status=2)
    assert says in teacher.said and "elete" not in teacher.said
    assert teacher.grade()["max"]["score"] == FULL


def test_a_read_only_folder_is_called_that(teacher, make):
    teacher.receive(ann=make.work())
    teacher.grade()
    (teacher.out / FILE).chmod(0o444)
    if os.access(teacher.out / FILE, os.W_OK):
        pytest.skip("this user may write anywhere")
    teacher.grade(status=2)
    assert "read-only" in teacher.said


def test_a_full_disk_is_not_blamed_on_a_students_zip(teacher, make, monkeypatch):
    def fail(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    teacher.receive(ann=make.work())
    monkeypatch.setattr(shutil, "copyfileobj", fail)
    teacher.grade(status=2)
    assert "disk is full" in teacher.said


def test_a_damaged_store_is_not_to_be_deleted(teacher, make):
    teacher.receive(ann=make.work())
    teacher.file(f"out/{FILE}", "damaged " * 100)
    teacher.grade(status=2)
    assert "Keep it" in teacher.said


def test_a_missing_or_unreadable_task_file_needs_a_look(teacher, make):
    work, boxes = make.work(), f"{S4}/boxes.py"
    teacher.receive(
        missing={name: text for name, text in work.items() if name != boxes},
        empty=work | {boxes: ""},
        binary=work | {boxes: work[boxes] + "\0"},
        huge=work | {boxes: work[boxes] + "#" * 200_000},
    )
    for student in teacher.grade().values():
        assert "stage04_collisions/boxes.py" in json.dumps(student["flags"])
    assert "boxes.py is missing" in teacher.read("index.html")


@pytest.mark.parametrize("options", [[], ["--sandbox", "wasm"]], ids=["default", "wasm"])
def test_work_saved_as_utf_16_earns_its_points(teacher, make, options):
    def wide(text, encoding):
        return f"\ufeff{text}".replace("\n", "\r\n").encode(encoding)

    work = make.work()
    teacher.receive(
        ann={name: wide(text, "utf-16-le") for name, text in work.items()},
        loose={f"answer{n}.py": wide(text, "utf-16-be") for n, text in enumerate(work.values())},
        no_bom={name: text.encode("utf-16-le") for name, text in work.items()},
        bob=make.work(**WRONG),
    )
    expected = {"ann": FULL, "loose": FULL, "no_bom": FULL, "bob": LESS}
    assert scores(teacher.grade(*options)) == expected
    appeal = wide(work[f"{S4}/turning.py"], "utf-16-le")
    assert teacher.mail("bob", "turning.py", appeal)["bob"]["score"] == FULL
