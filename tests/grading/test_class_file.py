"""The class file: its names, its rules, and its mistakes."""

import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.curriculum.installed import COURSE
from course.grading.intake.class_file import read_class_file
from course.grading.intake.class_sheet import read_sheet
from course.grading.intake.moodle_columns import arrivals
from course.spelling import Directory
from game.errors import UserError

FULL = COURSE[4].points
WRONG = {"turn_and_snap": "pass"}
LOST = COURSE[4].task("turn_and_snap").points
CLASS = """\
students:
  - José García
  - Алёна Ковалёва
  - Jane Doe: jd-codes, 101
  - Max Roe
assignments:
  out:
    stages: 4
"""


def scores(teacher):
    return {row["student"]: row["score"] for row in teacher.rows()}


def test_names_match_and_the_rest_are_named(teacher, make):
    teacher.file("class.yaml", CLASS)
    names = ("Jose Garcia", "Ковалева Алена", "jd-codes", "Maxx Row")
    teacher.receive(**dict.fromkeys(names, make.work()))
    graded = teacher.grade(stages=None)
    assert set(graded) == {"José García", "Алёна Ковалёва", "Jane Doe", "Maxx Row"}
    assert all(one["score"] == one["max_score"] == FULL for one in graded.values())
    assert "with no submission: Max Roe" in teacher.said
    assert "Maxx Row: name: Nobody in the class" in teacher.said and "Max Roe?" in teacher.said


def test_an_alias_finds_the_row_of_the_gradebook(teacher, make):
    teacher.file("class.yaml", CLASS)
    teacher.receive(**{"jd-codes": make.work()})
    sheet = teacher.file("s.csv", 'Student,ID,T (5)\n"Doe, Jane",100,\n"Doe, Jane",101,\n')
    teacher.grade("--gradebook", sheet)
    assert [row["T (5)"] for row in teacher.rows("gradebook.csv")] == ["", str(FULL)]


@settings(derandomize=True, database=None)
@given(st.permutations(["Алена", "Игоревна", "КОВАЛЕВА"]), st.sampled_from([" ", ", ", "_"]))
def test_the_order_of_a_name_is_free(parts, between):
    directory = Directory([(1, ["Ковалёва Алёна Игоревна"]), (2, ["Łukasz Søren"])])
    assert directory.find(between.join(parts)) == {1} and directory.find("soren lukasz") == {2}


def test_students_from_a_csv_get_more_names(tmp_path):
    rows = 'Student,ID,SIS Login ID\n  Points Possible,,\n"Doe, Jane",1,jd\nAl Roe,2,\nAl Roe,3,\n'
    (tmp_path / "canvas.csv").write_text(rows, encoding="utf-8-sig")
    (path := tmp_path / "class.yaml").write_text("students:\n- canvas.csv\n- Jane Doe: gh", "utf-8")
    jane, *namesakes = read_class_file(path, COURSE).students
    assert {"Doe, Jane", "1", "jd", "gh"} <= set(jane)
    assert [names[0] for names in namesakes] == ["Al Roe (2)", "Al Roe (3)"]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("  ", "\t"),
        lambda text: text.replace("  ", "\xa0\xa0"),
        lambda text: text.replace("students", "Students").replace("Max Roe", "“Max Roe”"),
        lambda text: text.replace("- José García", "- José García:").replace(
            "  - Jane", "  -  Jane"
        ),
        lambda text: text.replace("jd-codes, 101", "[jd-codes, '101']") + "    due:\n\n# The end",
    ],
)
def test_it_is_read_as_people_save_it(tmp_path, resave):
    (path := tmp_path / "class.yaml").write_bytes(CLASS.encode())
    clean = read_class_file(path, COURSE)
    path.write_bytes(resave(CLASS).encode())
    assert read_class_file(path, COURSE) == clean


@pytest.mark.parametrize(
    ("added", "line", "says"),
    [
        ("    wieght: 3", 9, "Did you mean `weight`"),
        ("    due: 02/03/2027", 9, "year-month-day"),
        ("    due: 2027-02-30", 9, "not a date"),
        ("    due:2027-02-03", 9, "space after the colon"),
        ("    due:2027-02-03\n    weight: 1", 9, "space after the colon"),
        ("   weight: 3", 9, "indented alike"),
        ("  rubric:\n    Works: 3", 9, "settings indented below"),
        ("    stages: 5", 9, "twice"),
        ("  week9:\n    stages: 4-44", 10, "no stage"),
        ("  week9:\n    weight: 4", 7, "out needs a weight"),
        ("    late: ten percent", 9, "10% a day"),
        ("    excused: Max Roe, Jane Do", 9, "Did you mean 'Jane Doe'"),
        ("    excused:\n      Max Roe\n      Jane Doe", 10, "`- name`"),
        ("    extensions:\n      Max Roe: 2 days", 10, "`due`"),
        ("    groups:\n      Red: Max Roe\n      Blue: max roe", 11, "in a group already"),
        ("    groups:\n      Red: Max Roe, Zed", 10, "no student 'Zed'"),
        ("    groups: gone.csv", 9, "no file"),
        ("    rubric:\n      Works: 3\n      Total: 3", 11, "Choose another"),
        ("    rubric:\n      - Works", 10, "its points"),
        ("    drop: overlap", 9, "not a task"),
    ],
)
def test_a_mistake_is_named_with_its_line(teacher, make, added, line, says):
    teacher.file("class.yaml", CLASS + added + "\n")
    teacher.receive(ann=make.work())
    teacher.grade(status=2)
    assert f"class.yaml, line {line}:" in teacher.said and says in teacher.said


@settings(derandomize=True, database=None, max_examples=200)
@given(
    st.integers(0, len(CLASS)), st.integers(0, 12), st.text(":-[]{}&*!|>'\"%#\n\t 1a", max_size=4)
)
def test_no_slip_gives_a_traceback(tmp_path_factory, place, cut, typed):
    path = tmp_path_factory.getbasetemp() / "slip.yaml"
    path.write_bytes((CLASS[:place] + typed + CLASS[place + cut :]).encode())
    try:
        assert all(names[0] for names in read_class_file(path, COURSE).students)
    except UserError as error:
        assert "slip.yaml, line" in str(error)


@pytest.mark.parametrize("day", ["2027-02-05", "5.2.2027", "5 Feb 2027", "February 5, 2027"])
def test_a_date_may_be_written_in_any_clear_way(tmp_path, day):
    text = f"{CLASS}    due: {day} 9:30\n    extensions:\n      Max Roe: {day}\n"
    (path := tmp_path / "class.yaml").write_bytes(text.encode())
    (one,) = read_class_file(path, COURSE).assignments
    assert (str(one.due), str(one.extensions[0][1])) == (
        "2027-02-05 09:30:00",
        "2027-02-05 23:59:00",
    )


def test_the_guides_example_is_read(tmp_path):
    guide = Path(__file__).parents[2] / "docs" / "teaching" / "term.md"
    text = guide.read_text(encoding="utf-8").partition("```yaml")[2].partition("```")[0]
    (tmp_path / "canvas.csv").write_text("Student,ID\nJane Doe,1\n", encoding="utf-8")
    (path := tmp_path / "class.yaml").write_bytes(text.encode())
    assert sum(one.weight for one in read_class_file(path, COURSE).assignments) == 100


def test_the_command_cannot_slip_past_the_class_file(teacher, make):
    teacher.file("class.yaml", CLASS)
    teacher.receive(ann=make.work())
    teacher.grade(stages="5", status=2)
    teacher.out = teacher.out.with_name("ot")
    teacher.grade(status=2)
    assert "no assignment called ot" in teacher.said and not teacher.out.exists()


def test_canvas_late_marks_extensions_excuses_and_dropped_tasks(teacher, make):
    teacher.file(
        "class.yaml",
        CLASS + "    due: 2027-02-05\n    late: 10% a day\n    drop: turn_and_snap\n"
        "    extensions:\n      Jane Doe: 3 days\n    excused: Max Roe\n",
    )
    work = make.work(**WRONG)
    teacher.receive(doejane_LATE_101_1_a=work, garciajose_LATE_102_2_a=work)
    rows = 'Student,ID,T (5)\n"Doe, Jane",101,\n"García, José",102,\n"Roe, Max",103,\n'
    sheet = teacher.file("s.csv", rows)
    graded = teacher.grade("--gradebook", sheet)
    most = FULL - LOST
    assert [row["T (5)"] for row in teacher.rows("gradebook.csv")] == ["", "", "EX"]
    assert scores(teacher) == {"Jane Doe": "", "José García": "", "Max Roe": "EX"}
    assert "not by how much" in teacher.said and "within the extension" in teacher.said
    assert "taken off" not in teacher.read(graded["José García"]["feedback"])
    teacher.run("term")
    assert "No score yet in out: Jane Doe; José García" in teacher.said
    assert "turn_and_snap</code>" not in teacher.read(graded["Jane Doe"]["feedback"])
    teacher.file("out/overrides.csv", "student,task,score\nJose Garcia,late,3\nJane Doe,late,0\n")
    teacher.grade("--gradebook", sheet)
    expected = [str(most), f"{most * 0.7:g}", "EX"]
    assert [row["T (5)"] for row in teacher.rows("gradebook.csv")] == expected


@pytest.mark.parametrize(
    ("rule", "started", "mark", "score"),
    [
        ("50%", True, "", FULL / 2),
        ("none", True, "", FULL),
        ("10% a day", False, "", 0),
        ("10% a day", True, "101,total,9", 9),
    ],
)
def test_the_days_late_are_not_asked_for_if_they_change_nothing(
    teacher, make, rule, started, mark, score
):
    teacher.file("class.yaml", f"{CLASS}late: {rule}\n")
    teacher.file("out/overrides.csv", f"student,task,score\n{mark}\n")
    teacher.receive(doejane_LATE_101_1_a=make.work(started=started))
    jane = teacher.grade()["Jane Doe"]
    assert (jane["graded"], jane["late"], jane["score"]) == (True, True, score)


def test_a_member_with_a_mark_of_their_own_is_as_late_as_the_group(teacher, make):
    teacher.file("class.yaml", CLASS + "late: 10% a day\ngroups:\n  Red: Jane Doe, Max Roe\n")
    teacher.receive(red_LATE_101_1_a=make.work())
    marks = "student,task,score\nMax Roe,bonus,-1\n"
    teacher.file("out/overrides.csv", marks)
    teacher.grade()
    assert scores(teacher) == {"Red": "", "Max Roe": ""}
    teacher.file("out/overrides.csv", marks + "Red,late,5\n")
    teacher.grade()
    assert scores(teacher) == {"Red": "7", "Max Roe": "6"}


WORKSHEETS = {
    "English": (
        "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,"
        "Last modified (submission),Last modified (grade),Feedback comments",
        "Participant ",
        ("Submitted for grading", "2 days 3 hours late", "Assignment is overdue by: 9 days"),
        ("Friday, 5 February 2027, 11:05 PM", "Monday, 8 February 2027, 3:00 AM"),
    ),
    "Russian": (
        "Идентификатор,Полное имя,Статус,Оценка,Максимальная оценка,Может быть изменена,"
        "Последнее изменение (ответ),Последнее изменение (оценка),Отзыв",
        "Участник",
        ("Ответы для оценки", "2 дн. 3 час. с опозданием", "Задание просрочено на: 9 дн."),
        ("пятница, 5 февраля 2027, 23:05", "понедельник, 8 февраля 2027, 03:00"),
    ),
    "Japanese": (
        "識別子,名前,状態,評点,最大評点,変更可,最終更新 (提出),最終更新 (評点),コメント",
        "参加者",
        ("提出済み", "2 日 3 時間 遅く提出", "期限を 9 日 過ぎています"),
        ("2027年 02月 5日(金曜日) 23:05", "2027年 02月 8日(月曜日) 03:00"),
    ),
}


def worksheet(language):
    header, who, (done, late, overdue), (early, later) = WORKSHEETS[language]
    rows = [
        ("José García", done, early),
        ("Алёна Ковалёва", f"{done} - {late}", later),
        ("Jane Doe", f"{done} - {late}", later),
        ("Max Roe", f"x - {overdue}", "-"),
    ]
    lines = [
        f'{who}{n},{name},"{status}",,100.00,x,"{date}",-,'
        for n, (name, status, date) in enumerate(rows, start=1)
    ]
    return "\n".join([header, *lines])


@pytest.mark.parametrize("language", WORKSHEETS)
def test_moodle_late_marks_and_comments_in_any_language(teacher, make, language):
    sheet = teacher.file("s.csv", worksheet(language))
    late = arrivals(read_sheet(worksheet(language)), None)
    assert [one.is_late for one in late.values()] == [False, True, True, False]

    rules = "    due: 2027-02-05\n    extensions:\n      Jane Doe: 07.02.2027\n"
    teacher.file("class.yaml", CLASS + rules + "late: 10% a day, at most 25%\n")
    teacher.file("out/overrides.csv", "student,task,score,note\nJane Doe,comment,,a < b\n")
    names = ["José García_1", "Алёна Ковалёва_2", "Jane Doe_3"]
    zips = {f"{name}_assignsubmission_file/w.zip": make.zip(make.work()) for name in names}
    make.folder(teacher.download, zips)
    teacher.grade("--gradebook", sheet)
    rows = [list(row.values()) for row in teacher.rows("gradebook.csv")]
    assert [row[3] for row in rows] == ["100", "75", "90", ""]
    assert rows[2][8].startswith("12.6 ") and rows[2][8].endswith(". a &lt; b")


def test_a_zip_from_a_russian_windows(teacher, make):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in ("X" * 14, "Jane Doe"):
            archive.writestr(f"{name}.zip", make.zip(make.work()))
    data = packed.getvalue().replace(b"X" * 14, "Алёна Ковалёва".encode("cp866"))
    teacher.download = teacher.file("class.zip", data)
    teacher.grade()
    assert "--encoding: cp866" in teacher.said
    assert set(teacher.grade("--encoding", "cp866")) == {"Алёна Ковалёва", "Jane Doe"}
    assert "--encoding" not in teacher.said
