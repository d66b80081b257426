"""`tanks pack new`, `check` and `export`, with a teacher's mistakes."""

import codecs
import zipfile
from pathlib import Path

import pytest

SOLUTION, OPEN, HIDDEN = "solution/blasts.py", "checks/test_blasts.py", "checks/test_hidden.py"
CHECKER = '\n@task("blast_damage")\ndef {}:\n    pass\n'


def test_the_example_is_sound_and_its_export_has_no_answers(school):
    assert "All is well" in school.tanks("pack", "check", "quiz")
    assert "do not get checks/test_hidden.py" in school.tanks("pack", "export", "quiz")
    with zipfile.ZipFile("quiz-for-students.zip") as archive:
        names = archive.namelist()
        everything = b"".join(map(archive.read, names))
    assert names == ["README.md", "checks/test_blasts.py", "pack.json", "starter/blasts.py"]
    for secret in (b"math.dist", b"REACH = 24", b"test_a_crowd", b"An exam:"):
        assert secret not in everything


def test_helpers_comments_and_stray_files_stay_with_the_teacher(school):
    school.edit(SOLUTION, "// TILE_SIZE)\n", "// TILE_SIZE)\n    # SECRET\n# SECRET\n")
    helpers = '\n\n# SECRET\n@staticmethod\ndef _help():\n    return "SECRET"\n    # SECRET\n'
    school.edit(SOLUTION, "", f'{helpers}\n\n_TABLE = 1\n"""SECRET"""\n\n# Given\nGIVEN = 2\n')
    school.edit("pack.toml", "", "# SECRET\n")
    for stray in ("notes.md", f"{OPEN}~", "checks/Hidden/cases.json", "solution/old.txt"):
        school.edit(stray, "", "SECRET")
    files = school.exported()
    assert not [name for name, data in files.items() if b"SECRET" in data]
    assert files["starter/blasts.py"].endswith(b"\n\n# Given\nGIVEN = 2\n")


def test_files_saved_by_notepad_with_tabs_give_the_same_pack(school):
    clean = school.exported()
    for path in Path("quiz").rglob("*.*"):
        data = path.read_bytes().replace(b"\n", b"\r\n")
        path.write_bytes(codecs.BOM_UTF8 + data.replace(b"    ", b"\t"))
    school.tanks("pack", "export", "quiz")
    saved = school.exported()
    assert saved["pack.json"] == clean["pack.json"]
    assert saved["starter/blasts.py"].replace(b"\t", b"    ") == clean["starter/blasts.py"]


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("pack.toml", '"Blasts"', "“Blasts”", "line 2"),
        ("pack.toml", "points = 2", "point = 2", "In task 1, `point` means nothing here"),
        ("pack.toml", "points = 3", 'points = "3"', "In task 2, `points` needs a whole number"),
        ("pack.toml", "after = 4", "after = 14", "`after` needs a stage from 1 to 13"),
        ("pack.toml", '"quiz"', '"random"', "already means something else"),
        ("pack.toml", '"blast_damage"', '"blast_damag"', "Did you mean blast_damage?"),
        ("pack.toml", "[3, 4, 5, 6, 7, 8, 9]", "3", "POWER needs a list"),
        ("README.md", "{REACH}", "{RAECH}", "would read {RAECH}"),
        (SOLUTION, "REACH = 24\n", "", "needs one line such as `REACH = 24`"),
        (SOLUTION, "return 0", "return 0)", "blasts.py, line 20"),
        (SOLUTION, "", "\nFAR = REACH * 2\n", "Students do not get REACH"),
        ("solution/copy.py", "", "def blast_damage(d): ...", "is defined a second time"),
        ("solution/tools.py", "", "def _answer(): ...", "students get all of a file"),
        ("hidden/test_more.py", "", "", "would never be run. Move it"),
        ("checks/conftest.py", "", "", "only pytest would read it"),
        ("checks/hidden.py", "", CHECKER.format("test_x(code)"), "test_x would never be run"),
        (OPEN, "", CHECKER.format("check_x(code)"), "check_x would never be run"),
        (OPEN, "", CHECKER.format("test_hidden_x(code)"), "would go to students"),
        (HIDDEN, "", CHECKER.format("test_a_crowd(code)"), "is here twice"),
        (OPEN, '@task("hurt_by_blast")', '@task("hurt")', 'with @task("hurt_by_blast")'),
        (HIDDEN, "", CHECKER.format("test_x(tmp_path)"), "test_hidden.py::test_x cannot be run"),
        (HIDDEN, "import math", "import blasts", "test_hidden.py, line 3, cannot be run"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_exported(school, file, old, new, says):
    school.edit(file, old, new)
    said = school.tanks("pack", "export", "quiz", status=2)
    assert says in said
    assert "Traceback" not in said
    assert not list(Path().glob("*.zip"))


def test_a_solution_must_pass_with_every_value(school):
    school.edit(SOLUTION, "distance > REACH", "distance > 24")
    said = school.tanks("pack", "export", "quiz", status=1)
    assert "checks/test_hidden.py::test_every_distance" in said
    assert "REACH = 20" in said
    assert not list(Path().glob("*.zip"))


def test_a_plain_assert_is_quoted(school):
    school.edit(OPEN, "", CHECKER.format("test_x(code)").replace("pass", "assert 9 < code.POWER"))
    assert "assert 9 < code.POWER" in school.tanks("pack", "check", "quiz", status=1)


def test_a_checker_that_needs_the_packs_own_class_is_explained(school):
    school.edit(SOLUTION, "", "\n\nclass Mine:\n    pass\n")
    school.edit(OPEN, "", CHECKER.format("test_x(code)").replace("pass", "code.Mine()"))
    assert "Mine is a class of the pack's own" in school.tanks("pack", "check", "quiz", status=2)


def test_a_change_that_is_not_declared_is_explained(school):
    school.edit("pack.toml", 'changes = ["Tank.health"]', "")
    assert "say so in pack.toml" in school.tanks("pack", "check", "quiz", status=1)


def test_weak_checks_are_shown_up(school):
    Path("quiz", HIDDEN).unlink()
    school.edit(SOLUTION, "// TILE_SIZE)", "// TILE_SIZE)  # no fault")
    said = school.tanks("pack", "check", "quiz", status=1)
    assert "if distance >= REACH:" in said
    assert "REACH = 20 passes where it should be 24" in said
    assert "TILE_SIZE" not in said


def test_nothing_is_overwritten(school):
    assert "exists already" in school.tanks("pack", "new", "quiz", status=2)
    out = Path("quiz", "README.md")
    assert "is not a pack" in school.tanks("pack", "export", "quiz", "--out", out, status=2)
