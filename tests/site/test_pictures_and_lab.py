"""The picture toolkit, and what the notebooks and `tanks notebooks` do for a student."""

import subprocess
import sys
from io import BytesIO
from random import Random
from unittest.mock import Mock

import pytest
from IPython.core.interactiveshell import InteractiveShell
from PIL import Image, ImageSequence

from course.authoring.pictures.__main__ import MANUAL, drawings
from course.cli import main
from course.commands import notebooks
from course.curriculum.installed import COURSE, ROOT
from course.curriculum.source import replace_body
from course.curriculum.starters import starter_files
from course.lab.widgets import STILL
from course.pictures import Run
from course.pictures.film import encode
from game.errors import UserError
from game.palette import BLUE, GOLD, INK

ROAD = ">>..B\n>>..B"


def test_a_script_drives_the_real_rules():
    assert Run(4, ROAD).play("right 4").tank.box.x == 6
    assert Run(4, ROAD).play("right 40, wait 2").tank.box.x == 16
    assert len(Run(5, ROAD).play("fire").world.bullets) == 1
    with pytest.raises(UserError, match="'rihgt 4' is not a move"):
        Run(4, ROAD).play("rihgt 4")


@pytest.mark.parametrize("stage", range(1, 14))
def test_every_stage_can_be_filmed(stage):
    run = Run(stage).play("bot 5")
    for film in (run.film("bot 2", every=2), run.film("bot 2", Run.screen, every=2)):
        picture = Image.open(BytesIO(film.png()))
        assert picture.width == 900
        assert len(picture.convert("RGB").getcolors()) > 3


def test_the_manuals_pictures_are_drawn_by_the_command():
    drawn = {path for target in MANUAL for path in drawings(target)}
    others = {path.name for path in drawn ^ set(ROOT.glob("docs/img/*"))}
    assert others == {"class-page.png", "contact-sheet.png"}


def test_the_guides_scripts_each_reach_a_screen_of_their_own():
    screenshots = [draw() for draw in drawings("guides").values()]
    assert len(set(screenshots)) == len(screenshots)


@pytest.mark.parametrize("seed", range(5))
def test_an_animation_plays_back_as_it_was_drawn(seed):
    rng, frames = Random(seed), [Image.new("RGB", (4, 4), INK)]
    for _ in range(30):
        frames.append(frames[-1].copy())
        frames[-1].putpixel((rng.randrange(4), rng.randrange(4)), rng.choice([INK, GOLD, BLUE]))
    played = []
    for frame in ImageSequence.Iterator(Image.open(BytesIO(encode(frames, fps=10)))):
        played += [frame.convert("RGB").tobytes()] * round(frame.info["duration"] / 100)
    assert played[: len(frames)] == [frame.tobytes() for frame in frames]


@pytest.mark.parametrize(("poster", "shown"), [(0.5, GOLD), (1, BLUE)])
def test_a_still_viewer_gets_the_poster_and_the_animation_starts_at_the_start(poster, shown):
    frames = [Image.new("RGB", (4, 4), color) for color in (INK, GOLD, BLUE)]
    picture = Image.open(BytesIO(encode(frames, poster=poster)))
    assert picture.default_image
    colors = [frame.convert("RGB").getpixel((0, 0)) for frame in ImageSequence.Iterator(picture)]
    assert colors == [shown, INK, GOLD, BLUE]


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    folder = tmp_path / "lessons" / "stage04_collisions"
    folder.mkdir(parents=True)
    for name, text in starter_files(COURSE[4]).items():
        (folder / name).write_text(text, encoding="utf-8")
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    return tmp_path


@pytest.fixture
def cell(workspace, monkeypatch, capsys):
    """Run a notebook's cell, on the student's code, and return what it printed."""
    monkeypatch.setenv("IPYTHONDIR", str(workspace / "ipython"))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it.
    shell = InteractiveShell.instance()

    def run(source):
        shell.run_cell(source)
        return "".join(capsys.readouterr())

    run("from course.lab import *\ncode = stage_code(4, mine=True)")
    yield run
    InteractiveShell.clear_instance()


def test_my_edits_are_picked_up_without_a_restart(workspace, cell):
    boxes = workspace / "lessons/stage04_collisions/boxes.py"
    for answer in ("1", "2", "(", "3"):
        source = replace_body(starter_files(COURSE[4])["boxes.py"], "overlaps", f"return {answer}")
        boxes.write_text(source, encoding="utf-8")
        said = cell("print(code.overlaps(0, 0))")
        assert "SyntaxError" in said if answer == "(" else said == f"{answer}\n"


@pytest.mark.parametrize(
    "source",
    [
        "code.clear_of_walls(0, 0, 0)",
        f"Run(code.CARTRIDGE, {ROAD!r}).play('right')",
        "@sliders(x=(0, 2, 1))\ndef trial(x=1):\n    code.clear_of_walls(0, 0, x)",
    ],
)
def test_an_unwritten_task_is_a_sentence(cell, monkeypatch, source):
    monkeypatch.setenv(STILL, "1")
    assert cell(source) == (
        "clear_of_walls is not written yet. Write it, save, and run this cell again, "
        "or set MINE = False at the top.\n"
    )


def test_tanks_notebooks_opens_the_workspace_or_says_what_to_install(
    workspace, monkeypatch, capsys
):
    started = []
    lab = Mock(**{"wait.side_effect": [KeyboardInterrupt, 0]})  # It outlives the first Ctrl-C.
    monkeypatch.setattr(subprocess, "Popen", lambda words, cwd: started.append(words) or lab)
    assert main(["notebooks"]) == 0
    assert started[0][2] == "jupyterlab" and started[0][-1] == str(
        workspace.resolve() / "notebooks"
    )
    assert main(["notebooks", "4"]) == 2
    assert "`tanks init` puts it back" in capsys.readouterr().err
    monkeypatch.setattr(notebooks, "find_spec", lambda name: None)
    monkeypatch.setattr(sys, "prefix", str(workspace))
    assert main(["notebooks"]) == 2
    assert "pip install --only-binary :all: jupyterlab" in capsys.readouterr().err

    monkeypatch.setattr(sys, "prefix", str(notebooks.ROOT / ".venv"))  # The one from start.py.
    pip = Mock(**{"return_value.returncode": 1})
    monkeypatch.setattr(subprocess, "run", pip)
    assert main(["notebooks"]) == 2 and len(started) == 1
    pip.return_value.returncode = 0
    lab.wait.side_effect = [0]
    assert main(["notebooks"]) == 0 and len(started) == 2
    assert {"install", "constraints.txt", "jupyterlab"} <= set(pip.call_args.args[0])
