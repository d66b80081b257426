"""The teacher's own sheet comes back with the right score in the right cell."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.grading.intake.handed_in import Submission
from course.grading.marks.grades import TOTAL, Grade, Override
from course.grading.reports.gradebook import fill_in, read_sheet
from course.grading.spreadsheets import number, to_csv
from game.errors import UserError

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Tanks 1 (51),Tanks 10 (60),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,100.00,5.00,(read only)
"Doe, Jane",101,007,jd1,A,,4,80
"Doe, Jane",102,008,jd2,A,,,
"Иванов, Пётр",103,009,pi@example.org,A,55,,
"""
MOODLE = """\
Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 5,Ana María,Submitted for grading - 2 hours late,,10.00,-,
Participant 6,=Bo,No submission,,10.00,-,Keep this
"""
GERMAN = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
Teilnehmer/in5;Ana María;Zur Bewertung abgegeben;;10,00;-
"""


def grade(name, score, system="", id=""):
    overrides = {} if score is None else {TOTAL: Override(score, "")}
    return Grade(Submission(name, system, id), [], 20, [], overrides)


def filled(text, grades, column=None, delimiter=","):
    data, _ = fill_in(read_sheet(text, column), grades)
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def test_canvas_is_matched_by_id_scaled_and_otherwise_unchanged():
    grades = [grade("doejane", 5, "canvas", "102"), grade("x", None, "canvas", "103")]
    expected = list(csv.reader(io.StringIO(CANVAS)))
    expected[4][5] = "25"
    assert filled(CANVAS, grades, "tanks 1") == expected


@pytest.mark.parametrize("name", ["Пётр Иванов", "ивановпётр", "pi", "103", "009"])
def test_a_folder_is_matched_by_name_or_login(name):
    assert filled(CANVAS, [grade(name, 10)], "60")[5][6] == "2.5"


@pytest.mark.parametrize(
    "grades",
    [
        [grade("Jane Doe", 1)],
        [grade("ивановпётр", 1, "canvas", "999")],
        [grade("jd1", 1), grade("101", 2)],
    ],
)
def test_a_doubtful_match_enters_nothing(grades):
    assert filled(CANVAS, grades, "51") == list(csv.reader(io.StringIO(CANVAS)))
    assert all(one.flags[0].kind == "gradebook" for one in grades)


def test_canvas_in_another_language_or_from_a_spreadsheet():
    text = CANVAS.replace("Points Possible", "Mögliche Punkte").replace(",102,", ",102.0,")
    assert filled(text, [grade("doejane", 5, "canvas", "102")], "51")[4][5] == "25"


def test_the_column_is_never_guessed():
    with pytest.raises(UserError, match=r"(?s)--column.*Tanks 1 \(51\)"):
        read_sheet(CANVAS, None)


def test_moodle():
    grades = [grade("Participant", 15, "moodle", "5"), grade("Bo", 0, "moodle", "6")]
    _, ana, bo = filled(MOODLE, grades)
    assert ana[3:] == ["7.5", "10.00", "-", "15 of 20 points."] and grades[0].submission.late
    assert (bo[1], bo[3], bo[6]) == ("'=Bo", "0", "Keep this") and not grades[1].submission.late


def test_moodle_in_another_language():
    assert filled(GERMAN, [grade("Ana María", 15)], delimiter=";")[1][3:5] == ["7,5", "10,00"]


def test_another_kind_of_file_is_refused():
    with pytest.raises(UserError, match="not a Canvas export"):
        read_sheet("name,mark\nann,3\n", None)


@settings(derandomize=True, database=None)
@given(st.text("=+-@ \t\r\n;,\"1a'", max_size=6))
def test_no_cell_is_a_formula(text):
    ((_, cell),) = csv.reader(io.StringIO(to_csv([["x", text]]).decode(), newline=""))
    assert cell.replace("'", "") == text.replace("'", "")
    assert number(cell) is not None or cell.strip() == "-" or cell.strip()[:1] not in list("=+-@")
