"""A team's name means its members, whether Moodle gave one folder to the team or one to each."""

import json

import pytest

WORKSHEET = """\
Identifier,Full name,Group,Grade,Maximum Grade,Last modified (submission)
Participant 11,Ann Lee,Red,,14.00,"Sunday, 6 December 2020, 9:15 AM"
Participant 12,Bob Roe,Red,,14.00,"Sunday, 6 December 2020, 9:15 AM"
Participant 13,Cy Orr,Blue,,14.00,-
"""
STUDENTS = "students: Ann Lee, Bob Roe, Cy Orr\n"
JOINT, COPIES = ["Red_5"], ["Red-Ann Lee_11", "Red-Bob Roe_12"]
either = pytest.mark.parametrize("folders", [JOINT, COPIES], ids=["joint", "copies"])


def receive(teacher, make, folders, **how):
    work = make.zip(make.work(turn_and_snap="pass"))
    make.folder(teacher.download, {f"{one}_assignsubmission_file_/a.zip": work for one in folders})
    return teacher.grade("--gradebook", teacher.file("sheet.csv", WORKSHEET), **how)


def marks(teacher):
    teacher.run("grade", "--out", "out", "--gradebook", "sheet.csv")
    return {row["Full name"]: row["Grade"] for row in teacher.rows("gradebook.csv") if row["Grade"]}


def mail(teacher, make, name, **how):
    mended = make.work(under="")["stage04_collisions/turning.py"]
    teacher.mail(name, "turning.py", mended, **how)


@either
def test_a_mark_for_a_team_lies_under_a_members_own(teacher, make, folders):
    receive(teacher, make, folders)
    rows = "student,task,score\nBob Roe,stage 4,13\nred,stage 4,12\nBlue,total,7\n"
    teacher.file("out/overrides.csv", rows)
    teacher.grade()
    assert marks(teacher) == {"Ann Lee": "12", "Bob Roe": "13", "Cy Orr": "7"}


@either
def test_a_teams_appeal_counts_for_all_and_can_be_forgotten(teacher, make, folders):
    receive(teacher, make, folders)
    mail(teacher, make, "Red")
    assert marks(teacher) == {"Ann Lee": "14", "Bob Roe": "14"}
    teacher.grade()
    assert marks(teacher) == {"Ann Lee": "14", "Bob Roe": "14"}
    teacher.grade("--forget", "Red")
    assert marks(teacher) == {"Ann Lee": "11", "Bob Roe": "11"}


@pytest.mark.parametrize(("folders", "status"), [(JOINT, 2), (COPIES, 0)])
def test_a_members_appeal_names_the_team(teacher, make, folders, status):
    receive(teacher, make, folders)
    mail(teacher, make, "Ann Lee", status=status)
    assert '--student "Red"' in teacher.said and marks(teacher)["Bob Roe"] == "11"


@either
@pytest.mark.parametrize("students", ["", STUDENTS], ids=["unlisted", "listed"])
def test_a_teams_extension_and_excuse_reach_the_term(teacher, make, folders, students):
    teacher.file(
        "class.yaml",
        f"{students}late: 50%\nassignments:\n  out:\n    stages: 4\n"
        "    due: 2020-12-01\n    extensions: {Red: 2020-12-07}\n    excused: Blue\n",
    )
    receive(teacher, make, folders)
    teacher.run("term", "--json")
    cells = [one["assignments"]["out"] for one in json.loads(teacher.printed)["students"]]
    assert [cell["score"] or cell["state"] for cell in cells] == [11, 11, "excused"]


def test_a_team_may_be_named_in_an_assignment_that_is_not_graded_yet(teacher, make):
    later = "  later:\n    due: 2020-12-01\n    extensions: {Red: 2 days}\n    excused: Blue\n"
    teacher.file("class.yaml", f"{STUDENTS}assignments:\n  out:\n{later}")
    receive(teacher, make, JOINT)
    teacher.run("term")
    assert "Not in these totals: later" in teacher.said


def test_teammates_are_not_flagged_as_close_to_each_other(teacher, make, monkeypatch):
    labels = ["Red-Ann Lee (11)", "Red-Bob Roe (12)"]
    pairs = [(*labels, 1.0), (labels[0], "Blue-Cy Orr (13)", 1.0)]
    monkeypatch.setattr("course.grading.marks.review.close_pairs", lambda work: pairs)
    flags = receive(teacher, make, [*COPIES, "Blue-Cy Orr_13"])["Red-Ann Lee"]["flags"]
    assert "Cy Orr" in str(flags) and "Bob Roe" not in str(flags)


def test_one_who_handed_nothing_in_can_mail_a_file(teacher, make):
    receive(teacher, make, JOINT)
    mail(teacher, make, "Cy Orr")
    teacher.grade()
    assert marks(teacher)["Cy Orr"] == "5"


@either
@pytest.mark.parametrize(("name", "bobs"), [("Ann Lee", "11"), ("Red", "14")])
def test_a_zip_named_after_a_member_is_laid_over_the_teams_work(teacher, make, folders, name, bobs):
    receive(teacher, make, folders)
    path = "stage04_collisions/turning.py"
    teacher.mail(name, "Ann Lee.zip", make.zip({path: make.work(under="")[path]}))
    assert marks(teacher) == {"Ann Lee": "14", "Bob Roe": bobs}
    teacher.grade()
    assert marks(teacher) == {"Ann Lee": "14", "Bob Roe": bobs}
    teacher.grade("--forget", name)
    assert marks(teacher) == {"Ann Lee": "11", "Bob Roe": "11"}


def test_a_name_that_is_no_student_and_no_team_is_refused(teacher, make):
    teacher.file("class.yaml", STUDENTS + "assignments:\n  out:\n    excused: Green\n")
    receive(teacher, make, JOINT, status=2)
    assert "class.yaml, line 4: There is no student 'Green'" in teacher.said
