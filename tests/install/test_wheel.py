"""The wheel, built by way of the sdist from a clone with a student's work in it, then installed.

The new environment borrows this one's dependencies, so nothing is downloaded.
"""

import json
import os
import re
import shutil
import site
import subprocess
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from course.curriculum.installed import COURSE, ROOT
from course.curriculum.starters import starter_files

SECRET = b"# a student wrote this"
STUDENT_FILES = (
    f"lessons/{COURSE[4].folder}/boxes.py",
    f"lessons/{COURSE[4].folder}/boxes.py.bak",
    f"lessons/{COURSE[4].folder}/notes.md",
    "notebooks/Untitled.ipynb",
    f"notebooks/{COURSE[4].folder}-Copy1.ipynb",
    f"my-tanks/lessons/{COURSE[4].folder}/boxes.py",
    "submission.zip",
)


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    clone = tmp_path_factory.mktemp("clone")
    for folder in ("course", "game", "solutions", "lessons", "notebooks", "tests/stages"):
        shutil.copytree(ROOT / folder, clone / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    for name in STUDENT_FILES:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).write_bytes(SECRET)
    unpacked = tmp_path_factory.mktemp("sdist")
    with tarfile.open(next(SdistBuilder(str(clone)).build())) as archive:
        for member in archive:
            (unpacked / member.name).parent.mkdir(parents=True, exist_ok=True)
            (unpacked / member.name).write_bytes(archive.extractfile(member).read())
    return clone, next(unpacked.iterdir())


def build_wheel(source):
    return next(WheelBuilder(str(source)).build(versions=["standard"]))


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def wheel(sdist):
    return build_wheel(sdist[1])


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp(os.fsdecode("Мои игры".encode()))


@pytest.fixture(scope="module")
def run(wheel, home, needs):
    """Runs a program of the new environment, and gives what it printed."""
    needs("installer")
    venv.create(home / "env", symlinks=os.name != "nt")
    programs = home / "env" / ("Scripts" if os.name == "nt" else "bin")
    # Python does not look for more .pth files in these folders, so the checkout stays out of sight.
    borrowed = f"import sys; sys.path += {site.getsitepackages()!a}\n"
    next(home.glob("env/**/site-packages")).joinpath("borrowed.pth").write_text(borrowed, "ascii")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(program, *words, status=0):
        done = subprocess.run(
            [programs / program, *words],
            cwd=home,
            env=environment | {"TANCHIKI_HOME": str(home / "saves"), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    run("python", "-m", "installer", "--no-compile-bytecode", wheel)
    return run


def test_the_wheel_holds_three_packages_and_nothing_stray(wheel):
    names = list(contents(wheel))
    tops = {name.split("/")[0] for name in names if ".dist-info/" not in name}
    assert tops == {"course", "game", "solutions"}
    assert [name for name in names if "__pycache__" in name or "/." in name] == []


def test_no_students_work_is_in_the_wheel_or_the_sdist(sdist, wheel):
    clone, unpacked = sdist
    assert [p for p in unpacked.rglob("*") if p.is_file() and p.read_bytes() == SECRET] == []
    assert contents(build_wheel(clone)) == contents(wheel)


def test_from_starter_to_gradebook(run, home):
    run("tanks", "init", "my tanks")
    folder = home / "my tanks" / "lessons" / COURSE[4].folder
    assert (folder / "boxes.py").read_text(encoding="utf-8") == starter_files(COURSE[4])["boxes.py"]
    assert (folder / "README.md").is_file() and any(folder.glob("img/*.png"))
    assert sorted(p.stem for p in home.glob("my tanks/notebooks/*")) == [
        "bot",
        *(unit.folder for unit in COURSE.stages),
    ]

    shutil.copy(COURSE[4].reference / "boxes.py", folder)
    points = sum(task.points for task in COURSE[4].tasks if task.file == "boxes.py")
    checked = run("tanks", "check", "4", "--work", "my tanks", "--json", status=1)
    assert json.loads(checked)["score"] == points > 0

    shutil.copytree(folder, home / "class" / "Ann" / COURSE[4].folder)
    options = ["--stages", "4"]
    run("tanks", "grade", "class", "--out", "results", *options)
    students = json.loads((home / "results" / "results.json").read_bytes())["students"]
    assert [student["score"] for student in students] == [points]


PLAY_AND_QUIT = """
import json, sys, pygame, course.cli
pygame.event.get = lambda *_, **__: [pygame.event.Event(pygame.QUIT)]
assert course.cli.main(["play"]) == 0
print(json.dumps([course.cli.__file__, list(sys.modules)]))
"""


def test_playing_needs_none_of_the_tools_for_learning(run, home):
    file, modules = json.loads(run("python", "-c", PLAY_AND_QUIT))
    assert Path(file).is_relative_to(home)
    assert {"pytest", "IPython", "mkdocs", "matplotlib", "PIL", "jinja2"}.isdisjoint(modules)


def test_the_manual_installs_the_checkout_itself_to_build_the_site(wheel):
    assert "course/authoring/site/hooks.py" not in contents(wheel)
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    commands = re.findall(r"pip install .*?\.\[(?:site|dev)\]", text)
    assert commands and [command for command in commands if " -e " not in command] == []
