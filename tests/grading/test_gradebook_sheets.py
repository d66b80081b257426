"""The teacher's own sheet comes back with the right score in the right cell."""

import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from course.grading.intake.class_sheet import read_sheet
from course.grading.intake.handed_in import Flag, Submission
from course.grading.intake.name_lists import read_groups
from course.grading.marks.grades import TOTAL, Grade, Override
from course.grading.marks.who_is_who import Roster
from course.grading.reports.gradebook import fill_in, notes_on_upload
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


def fill(text, grades, column=None, members=(), entered=None, **options):
    sheet = read_sheet(text, column)
    roster = Roster([one.submission for one in grades], sheet, members)
    credits = roster.credits([one.submission for one in grades])
    for one in grades:
        one.people, doubts = credits[one.label]
        one.flags += [Flag("gradebook", doubt) for doubt in doubts]
    return fill_in(sheet, grades, {} if entered is None else entered, **options)


def filled(text, grades, column=None, delimiter=",", **options):
    data = fill(text, grades, column, **options).sheet.table.to_bytes()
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
    assert ana[3:] == ["7.5", "10.00", "-", "15 of 20 points."]
    assert (bo[1], bo[3], bo[6]) == ("=Bo", "0", "Keep this")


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


def test_canvas_with_split_names():
    text = "LastName,FirstName,ID,Section,Tanks (5)\n    Points Possible,,,,100\n"
    text += "Doe,Jane,101,A,\nGarcía,José,102,A,\nКовалёва,Алёна,103,A,\nRoe,Al,104,A,\n"
    grades = [grade("doejane", 20, "canvas", "101"), grade("Jose Garcia", 10)]
    grades.append(grade("Алена Ковалева", 5))
    assert [row[4] for row in filled(text, grades)[2:]] == ["100", "50", "25", ""]
    assert not any(one.flags for one in grades)


def test_the_exact_name_beats_one_without_its_accents():
    text = "Student,ID,Tanks (5)\nRenée Roy,1,\nRenee Roy,2,\n"
    assert [row[2] for row in filled(text, [grade("roy renée", 7)])[1:]] == ["7", ""]


TEAMS = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 11,Ann,Submitted,Blue,,100.00,-
Participant 12,Bob,Submitted,Red: A_1,,100.00,-
Participant 13,Cy,Submitted,Red: A_1,,100.00,-
Participant 14,Dee,Submitted,Blue,,100.00,-
Participant 15,Eve,Submitted,Default group,,100.00,-
Participant 16,Flo,No submission,Green,,100.00,-
"""
GERMAN_TEAMS = "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Zuletzt\n" + TEAMS.partition("\n")[2]


@pytest.mark.parametrize("text", [TEAMS, GERMAN_TEAMS], ids=["English", "German"])
def test_a_moodle_teams_number_is_not_a_participants(text):
    grades = [grade("Red A 1", 20, "moodle", "11"), grade("Blue", 0, "moodle", "12")]
    grades += [grade("Default group", 10, "moodle"), grade("Renamed", 5, "moodle", "16")]
    assert [row[4] for row in filled(text, grades)[1:]] == ["0", "100", "100", "0", "50", ""]
    assert [bool(one.flags) for one in grades] == [False, False, False, True]


def test_a_translated_worksheet_never_takes_an_unknown_team_for_a_participant():
    team = grade("Renamed", 20, "moodle", "11")
    assert filled(GERMAN_TEAMS, [team])[1][4] == "" and team.flags


def test_an_older_moodle_has_a_folder_for_each_member():
    grades = [grade("Blue-Ann", 20, "moodle", "11"), grade("Red A 1-Bob", 10, "moodle", "12")]
    assert [row[4] for row in filled(TEAMS, grades)[1:4]] == ["100", "50", ""]


def test_a_members_own_work_beats_the_teams():
    grades = [grade("Blue", 10, "moodle", "12"), grade("Dee", 20)]
    assert [row[4] for row in filled(TEAMS, grades)[1:5]] == ["50", "", "", "100"]
    assert "Dee has other work" in grades[0].flags[0].text


@pytest.mark.parametrize(
    "groups",
    [
        "name,canvas_user_id,user_id,group_name\nJane Doe,101,1,Team 1\nx,103,3,Team 1\ny,102,2,\n",
        "Student;Group\njd1;Team 1\nПётр Иванов;team 1\n",
        "student,team\njd1,1\n103,1\n",
    ],
)
def test_a_canvas_group_gets_its_members_from_a_file(tmp_path, groups):
    (tmp_path / "groups.csv").write_text(groups, encoding="utf-8")
    team = grade("team1", 20, "canvas", "103")
    rows = filled(CANVAS, [team], "60", members=read_groups(tmp_path / "groups.csv"), replace=True)
    assert [row[6] for row in rows[3:]] == ["5", "", "5"] and not team.flags


def test_a_canvas_group_without_that_file_is_noticed():
    team = grade("team1", 20, "canvas", "102")
    assert filled(CANVAS, [team], "60")[4][6] == "5" and "class.yaml" in team.flags[0].text


@pytest.mark.parametrize(
    ("groups", "says"),
    [
        ("ann,red\n", "first row"),
        ("student,group\nann,red\nAnn,blue\n", "row 3: Ann is in another group"),
        ("student,group\nDoe, Jane,red\n", "row 2: Put a name with a comma"),
    ],
)
def test_a_doubtful_list_of_groups_is_refused(tmp_path, groups, says):
    (tmp_path / "groups.csv").write_text(groups, encoding="utf-8")
    with pytest.raises(UserError, match=says):
        read_groups(tmp_path / "groups.csv")


@pytest.mark.parametrize("mark", ["EX", "85", "0", "A-", "complete"])
def test_the_teachers_own_mark_is_kept_and_listed(mark):
    text, ann = f"Student,ID,Tanks (5)\nAnn,1,{mark}\n", grade("Ann", 7)
    assert filled(text, [ann])[1][2] == mark and f"Your {mark} for Ann" in ann.flags[0].text
    assert filled(text, [ann], replace=True)[1][2] == "7"


def test_our_own_earlier_score_and_comment_are_replaced():
    entered = {}
    fill(MOODLE, [grade("Ana María", 0), grade("=Bo", 0)], entered=entered)
    fresh = MOODLE.replace(",,10.00,-,", ",0.00,10.00,Monday,<p>0 of 20 points.</p>")
    grades = [grade("Ana María", 20), grade("=Bo", 10)]
    _, ana, bo = filled(fresh, grades, entered=entered)
    assert (ana[3], ana[6]) == ("10", "20 of 20 points.")
    assert (bo[3], bo[6]) == ("5", "<p>10 of 20 points.</p>Keep this")
    again = fill(fresh, grades, entered=entered)
    assert "Allow updating records" in next(notes_on_upload(again.sheet, again.is_regrade))


@settings(derandomize=True, database=None)
@given(st.text("=+-@ \t\r\n;,\"1e\u0301'", max_size=8), st.sampled_from(["", "\ufeff"]))
@example("+2 days", "")
@example("Good&nbsp;- but late", "")
def test_the_teachers_cells_go_back_as_they_came(note, bom):
    def sheet(score):
        text = io.StringIO()
        csv.writer(text).writerows([["Student", "ID", "Notes", "T (5)"], ["Ann", 1, note, score]])
        return bom + text.getvalue()

    assert fill(sheet(""), [grade("Ann", 7)]).sheet.table.to_bytes() == sheet(7).encode()
