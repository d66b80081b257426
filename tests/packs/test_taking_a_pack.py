"""A pack in a student's workspace."""

import io
import shutil
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.packs.exporting import zipped
from course.packs.papers import draw, heading, heading_in

CHOICES = {"A": list(range(1000)), "B": list(range(1000))}


@pytest.fixture
def file(school, monkeypatch):
    """The finished file of a student who is in her workspace."""
    file = school.enrol("Ann Lee")
    shutil.copytree("quiz", file.parents[2] / "quiz")
    monkeypatch.chdir(file.parents[2])
    school.hand_out()
    return file


def test_check_hint_reset_and_submit(school, file):
    assert "5/5 points" in school.tanks("check", "quiz")
    assert "Blasts" in school.tanks()
    school.tanks("submit")
    with zipfile.ZipFile("submission.zip") as archive:
        assert archive.namelist() == ["lessons/quiz/blasts.py"]
    assert "backed up" in school.tanks("reset", "quiz")
    starter = file.read_text(encoding="utf-8")
    assert "of Ann Lee" in starter
    assert "{" not in starter + file.with_name("README.md").read_text(encoding="utf-8")
    assert "0/5 points" in school.tanks("check", "quiz", status=1)
    assert "What is the damage at exactly" in (hint := school.tanks("hint", "quiz"))
    assert "{" not in hint


def test_a_new_edition_keeps_the_work_and_makes_verdicts_stale(school, file):
    work = file.read_bytes()
    assert " 5/5" in school.tanks()
    school.edit("checks/test_blasts.py", "blast_damage(100), 0", "blast_damage(100), 7")
    school.edit("solution/blasts.py", "What a mine does", "What a bomb does")
    school.hand_out()
    said = school.tanks("pack", "add", "quiz.zip")
    assert "made out to Ann Lee" in said
    assert "Your blasts.py is kept" in said
    assert file.read_bytes() == work
    assert " 3/5" in school.tanks()


def test_a_zip_that_was_unzipped_or_zipped_again_is_the_same(school, file):
    shutil.unpack_archive("quiz.zip", "Downloads/quiz (1)")
    shutil.make_archive("again", "zip", "Downloads")
    for path in ("Downloads/quiz (1)", "again.zip"):
        assert "is kept" not in school.tanks("pack", "add", path)


def test_what_is_not_a_students_copy_is_refused(school, file):
    Path("cut.zip").write_bytes(Path("quiz.zip").read_bytes()[:500])
    Path("up.zip").write_bytes(zipped(school.exported() | {"../../up.py": b""}))
    school.tanks("submit")
    for path, says in {
        "quiz": "the teacher's own folder",
        "cut.zip": "is damaged",
        "up.zip": "it has a file called",
        "submission.zip": "is not a pack",
    }.items():
        assert says in school.tanks("pack", "add", path, status=2)
    assert "5/5 points" in school.tanks("check", "quiz")


def test_an_exam_needs_a_name_and_a_damaged_pack_can_be_added_again(school, file, monkeypatch):
    Path(".tanks/packs/quiz/pack.json").write_bytes(b"{")
    assert "Add the pack again" in school.tanks(status=2)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert "--student" in school.tanks("pack", "add", "quiz.zip", status=2)
    school.tanks("pack", "add", "quiz.zip", "--student", "Ann Lee")
    assert "5/5 points" in school.tanks("check", "quiz")


@pytest.mark.parametrize(
    "names",
    [("José García", "garciajose", "GARCIA, Jose"), ("Алёна Ковалёва", "Ковалева  Алена")],
)
def test_spellings_of_a_name_draw_one_paper(names):
    papers = [draw("quiz", CHOICES, name) for name in (*names, "Someone Else")]
    assert papers.count(papers[0]) == len(names)


def test_a_paper_is_the_same_in_every_release():
    assert draw("quiz", CHOICES, "Ann Lee") == {"A": 692, "B": 890}


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.text("Aé ё.#'-李", min_size=1, max_size=100), st.booleans())
def test_the_name_survives_being_saved(name, on_windows):
    text = heading(CHOICES, name) + "import math\n"
    data = text.replace("\n", "\r\n").encode("utf-8-sig") if on_windows else text.encode()
    assert heading_in([b"", data])[1] == name
