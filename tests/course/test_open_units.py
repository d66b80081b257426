"""A workshop, through the commands that students and teachers use."""

import json
import shutil
import zipfile

import pytest

from course.boxes.choosing import why_not
from course.checking.engine import check_stage
from course.curriculum.installed import COURSE
from course.curriculum.own_files import MAX_FILES
from course.curriculum.starters import starter_files
from course.grading.settings import Settings
from course.tutor.saves import Saves
from game.modes import MODES

W4 = COURSE["w4"]
PICTURE = (W4.lesson.parent / "img" / "teleporters.png").read_bytes()
IN_PIECES = {
    "teleporters.py": b"from .parts.pads import extend\n",
    "parts/pads.py": (W4.reference / "teleporters.py").read_bytes().replace(b" ..", b" ..."),
    "parts/art/pad.png": PICTURE,
}


def put(student, files):
    for name, data in files.items():
        path = student.work / W4.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return student.work / W4.folder


def handed_in(student):
    with zipfile.ZipFile(student.home / "submission.zip") as archive:
        return {name.split("/", 2)[2] for name in archive.namelist() if W4.folder in name}


def test_a_starter_saved_by_any_editor_is_still_to_do(student, tanks):
    text = starter_files(W4)["teleporters.py"].replace("\n", "\r\n")
    put(student, {"teleporters.py": text.encode("utf-8-sig"), "img/teleporters.png": PICTURE})
    [result] = json.loads(tanks("check", "w4", "--json")[1])["stages"]
    assert {task["status"] for task in result["tasks"]} == {"todo"}
    tanks("submit")
    assert handed_in(student) == set()
    assert "Hint 1 of 3" in tanks("hint", "w4")[1]


@pytest.mark.skipif(bool(why_not("native")), reason="needs the native sandbox")
def test_subfolders_and_pictures_are_submitted_and_graded(student, tanks, tmp_path):
    put(student, IN_PIECES | {"venv/junk.py": b"x", "notes.docx": b"x"})
    assert "8/8" in tanks("submit")[1]
    assert handed_in(student) == set(IN_PIECES)
    (tmp_path / "class").mkdir()
    shutil.copy(student.home / "submission.zip", tmp_path / "class" / "ann.zip")
    status, words = tanks(
        "grade", tmp_path / "class", "--out", tmp_path / "out", "--stages", "4,w4"
    )
    assert (status, f"Median: {COURSE[4].points + 8} of" in words) == (0, True)


def test_an_error_in_a_subfolder_is_quoted(student, tanks):
    put(student, IN_PIECES | {"parts/pads.py": b"def extend(game):\n    return gaem\n"})
    words = tanks("check", "w4")[1]
    assert "parts/pads.py" in words
    assert "return gaem" in words


def test_reset_backs_up_every_file_and_leaves_only_the_starter(student, tanks):
    folder = put(student, IN_PIECES)
    tanks("reset", "w4")
    assert [path.name for path in folder.rglob("*.*")] == ["teleporters.py"]
    [backup] = (student.home / ".tanks" / "backups").iterdir()
    assert {name: (backup / W4.folder / name).read_bytes() for name in IN_PIECES} == IN_PIECES


def test_a_new_picture_is_a_save(student):
    saves = Saves(W4, put(student, IN_PIECES))
    assert not saves.happened()
    put(student, {"parts/art/pad.png": PICTURE + b"!"})
    assert saves.happened()


def test_too_many_files_are_refused_by_name(student, tanks):
    put(student, IN_PIECES | {f"levels/{n}.txt": b"." for n in range(MAX_FILES)})
    for command in ("check", "w4"), ("submit",):
        assert f"the limits are {MAX_FILES} files" in tanks(*command)[1]


def test_checking_leaves_the_games_tables_as_they_were():
    before, unit = list(MODES), COURSE["w13"]
    [verdict] = check_stage(unit, unit.reference.parent, only=["hill_is_a_mode"])
    assert (verdict.status, list(MODES)) == ("passed", before)


def test_the_wasm_box_leaves_out_what_needs_pygame():
    in_wasm, native = (Settings([4, "snake"], sandbox=box) for box in ("wasm", "native"))
    assert in_wasm.left_out(COURSE) == [COURSE["snake"]]
    assert in_wasm.max_score(COURSE) == native.max_score(COURSE) - COURSE["snake"].points


def test_finished_workshops_play_together_in_the_full_game(student, tanks):
    for key in 13, "w4", "w8":
        student.finish(key)
    put(student, {"teleporters.py": b"def extend(game):\n    return game.using(title='Half')\n"})
    words = tanks("wiring", "--mine")[1]
    assert "With your workshops: Mines." in words
    assert "set_off_mines" in words
