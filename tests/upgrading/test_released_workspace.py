"""What a student made with release 1.0.0 works after one `tanks init`.

That release's own commands made the workspace in the zip, from which most lessons, pictures and
notebooks are left out. Stages 1 to 3 and most of 4 are solved, `obstacles.py` imports a module that
has since moved, two hints were seen, and stage 4's wiring has an added step, `honk`. It has a
playground, a submission, and the game's saves.
"""

import json
import pkgutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.browser.zips import unpack
from course.cli import main
from course.curriculum.installed import COURSE
from course.moves import MOVED
from course.upgrading import fingerprints
from course.upgrading.old_imports import mend
from course.upgrading.refreshing import change_to, upgraded
from game.storage.store import Store

POINTS = 52
DIGEST = "a9b54feb73c9f78d"
"""What 1.0.0 printed for `tanks simulate 4 --mine --ticks 300`."""

STAGE_4 = Path("lessons/stage04_collisions")
NOTEBOOK = Path("notebooks/stage08_kills.ipynb")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    with zipfile.ZipFile(Path(__file__).with_name("workspace-1.0.0.zip")) as archive:
        archive.extractall(tmp_path / "my tanks")
    monkeypatch.chdir(tmp_path / "my tanks")
    monkeypatch.setenv("COLUMNS", "200")
    return Path.cwd()


@pytest.fixture
def tanks(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def backed_up(path):
    (copy,) = Path(".tanks/backups").glob(f"*/{path.as_posix()}")
    return copy.read_bytes()


def simulate(tanks, *words):
    status, printed = tanks("simulate", *words, "--ticks", 300, "--json")
    assert status == 0, printed
    return json.loads(printed.partition("\n")[0])


def test_until_then_checking_works_and_playing_asks_for_it(tanks):
    assert json.loads(tanks("check", 4, "--json")[1])["score"] == 9
    for words in (["play", 4, "--mine"], ["simulate", "--playground"], ["notebooks"]):
        status, printed = tanks(*words)
        assert (status, "Run `tanks init`" in printed) == (2, True)
    program = [sys.executable, "-m", "playground.stage03_input"]
    assert b"run `tanks init`" in subprocess.run(program, capture_output=True).stderr


def test_afterwards_everything_works_and_no_task_file_is_touched(tanks):
    before = snapshot()
    status, printed = tanks("init")
    assert status == 0
    assert "obstacles.py, line 3: write `from game.geometry import corner_of`" in printed
    after = snapshot()
    task_files = {(unit.folder, task.file) for unit in COURSE for task in unit.tasks}
    assert all(after[path] == before[path] for path in before if path.parts[-2:] in task_files)

    assert json.loads(tanks("check", "--json")[1])["score"] == POINTS
    assert tanks("hint", "nearest_line")[1].count("Hint ") == 3
    assert simulate(tanks, 4, "--mine")["digest"] == DIGEST
    assert simulate(tanks, 4, "--playground")["digest"] == DIGEST
    assert simulate(tanks, 13, "--mine")["ticks"] == 300
    assert "Nothing is missing" in tanks("init")[1]


@pytest.mark.parametrize("encoding, newline", [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_unchanged_files_become_those_of_a_new_workspace(tanks, home, encoding, newline):
    for path in snapshot():
        if path.suffix in (".py", ".md", ".ipynb"):
            path.write_text(path.read_text("utf-8"), encoding=encoding, newline=newline)
    assert "Kept" not in tanks("init")[1]
    tanks("init", home.parent / "new")

    def says(path):
        return fingerprints.fingerprint(path.name, path.read_bytes())

    for path in [*Path().glob("*/*/wiring.py"), STAGE_4 / "README.md", NOTEBOOK]:
        new = home.parent / "new" / path.as_posix().replace("playground", "lessons")
        assert (says(path) == says(new)) != (path.parts[1:] == (STAGE_4.name, "wiring.py")), path


@pytest.mark.parametrize("folder", ["lessons", "playground"])
def test_a_changed_wiring_is_backed_up_and_its_own_lines_are_shown(tanks, folder):
    wiring = Path(folder, STAGE_4.name, "wiring.py")
    before = wiring.read_bytes()
    assert f"Replaced {wiring.as_posix()}" in tanks("init")[1]
    assert backed_up(wiring) == before
    yours = wiring.read_text("utf-8").partition("#\n")[2]
    assert yours == '# def honk(world):\n#     print("honk")\n#\n#     tick=[move, honk],\n'


def test_in_every_stage_a_changed_old_wiring_is_told_from_a_changed_new_one():
    for unit in COURSE.stages:
        old, new = (
            folder / "wiring.py" for folder in (Path("lessons", unit.folder), unit.reference)
        )
        assert upgraded(unit, "wiring.py", old.read_bytes() + b"MINE = 1").action == "replace"
        assert upgraded(unit, "wiring.py", new.read_bytes() + b"MINE = 1").action == "keep"


def test_a_change_made_after_the_upgrade_stays(tanks):
    tanks("init")
    wiring = STAGE_4 / "wiring.py"
    wiring.write_bytes(wiring.read_bytes() + b"CARTRIDGE = CARTRIDGE.with_step(print)\n")
    before = snapshot()
    tanks("init")
    assert snapshot() == before


def test_a_students_own_file_has_only_its_imports_mended(tanks):
    ideas = Path("playground", STAGE_4.name, "ideas.py")
    before = b"\xef\xbb\xbf" + ideas.read_bytes().replace(b"\n", b"\r\n") + b"# \xef\xf0\r\noops("
    ideas.write_bytes(before)
    assert f"Mended the imports in {ideas.as_posix()}" in tanks("init")[1]
    assert ideas.read_bytes() == before.replace(b"game.cells", b"game.geometry")
    assert backed_up(ideas) == before


def edit_notebook(change):
    notebook = json.loads(NOTEBOOK.read_bytes())
    change(next(cell for cell in notebook["cells"] if cell["cell_type"] == "code"))
    NOTEBOOK.write_text(json.dumps(notebook), encoding="utf-8")
    return NOTEBOOK.read_bytes()


def test_a_notebook_that_was_only_run_is_refreshed(tanks):
    before = edit_notebook(lambda cell: cell.update(execution_count=1, outputs=[{"text": "7"}]))
    tanks("init")
    assert NOTEBOOK.read_bytes() == COURSE[8].notebook.read_bytes()
    assert backed_up(NOTEBOOK) == before


def test_a_changed_notebook_is_mended_and_a_changed_page_is_kept(tanks):
    edit_notebook(lambda cell: cell["source"].append("\n%time 1\nfrom game.cells import cell_at"))
    Path("playground/README.md").write_bytes(b"My notes")
    assert "Kept playground/README.md" in tanks("init")[1]
    text = NOTEBOOK.read_text("utf-8")
    assert "from game.geometry import cell_at" in text and "HIT_HANDLERS" not in text
    assert Path("playground/README.md").read_bytes() == b"My notes"


def test_a_picture_is_refreshed_or_removed_only_if_it_is_the_one_that_was_given(home):
    (picture,) = Path().glob("lessons/*/img/*.png")
    name, data = picture.as_posix(), picture.read_bytes()
    assert change_to(name, data, b"new") == ("refresh", b"new")
    assert change_to(name, data, None).action == "remove"
    assert change_to(name, b"mine", b"new") == ("keep", b"mine")
    assert change_to(name, b"mine", None) is None


def test_a_file_that_is_new_in_a_release_reaches_the_playground_too(tanks, monkeypatch):
    monkeypatch.delitem(fingerprints.history(), f"{STAGE_4.as_posix()}/__main__.py")
    new = Path("playground", STAGE_4.name, "__main__.py")
    new.unlink()
    tanks("init")
    assert new.read_bytes() == (COURSE[4].reference / new.name).read_bytes()


def test_an_import_that_has_no_heir_is_named(tanks):
    (STAGE_4 / "mine.py").write_bytes(b"\nfrom game.skipping import only_if\nimport game.panel")
    printed = tanks("init")[1]
    assert "mine.py, line 2: there is no `game.skipping.only_if`" in printed
    assert "mine.py, line 3: write `game.look.key_panel` for `game.panel`" in printed


def test_the_submission_scores_as_it_did(tanks, home):
    with zipfile.ZipFile("submission.zip") as archive:
        archive.extractall(home.parent / "handed in")
    report = tanks("check", "--json", "--work", home.parent / "handed in")[1]
    assert json.loads(report)["score"] == POINTS


def test_the_browser_takes_only_the_students_own_work_from_it():
    work, _ = unpack("submission.zip", Path("submission.zip").read_bytes())
    assert [path for path in work if "wiring" in path] == [f"{STAGE_4.name}/wiring.py"]
    assert "# def honk" in work[f"{STAGE_4.name}/wiring.py"]


def test_the_saves_open(tanks, home, monkeypatch):
    monkeypatch.setenv("TANCHIKI_HOME", str(home / "saves"))
    assert Store(report=pytest.fail).settings.volume == 3
    assert tanks("replay", *Path("saves/replays").iterdir(), "--check")[0] == 0
    assert tanks("level", *Path("saves/levels").iterdir())[0] == 0


def test_everything_that_moved_is_where_the_table_says():
    for old, new in MOVED.items():
        pkgutil.resolve_name(new)
        with pytest.raises((ImportError, AttributeError)):
            pkgutil.resolve_name(old)


IMPORTS = [
    ("from game.cells import cell_at as at, corner_of", "at, corner_of"),
    ("from game.navigation import (\n  nearest_cell,  # a\n  between_lines\n)", "nearest_cell"),
    ("from game import palette, cells", "palette, cells.cell_at"),
    ("from game.cells import *", "tank_box"),
    ("import game.font as letters, game.tiles  # both", "letters, game.tiles"),
    ("if 1:\n from game.console import Console, \\\n program_for; 1", "Console, program_for"),
    ("from game.geometry import (Box,\n  Point)", "Box, Point"),
]


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(IMPORTS), max_size=4), st.sampled_from(["\n", "\r\n"]))
def test_mended_imports_give_the_same_names_and_need_no_more_mending(imports, newline):
    source = mend("".join(f"{line}\n{use}\n" for line, use in imports).replace("\n", newline))
    exec(source, {})
    assert mend(source) == source
