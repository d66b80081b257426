"""`python start.py`, in a copy, with the programs that it runs replaced by a list of them."""

import os
import platform
import runpy
import shutil
import site
import stat
import subprocess
import venv

import pytest

from course.curriculum.installed import ROOT


class Clone:
    def __init__(self, folder):
        self.folder = folder
        self.status = 0

    def start(self, *words, **replaced):
        """Return what Python was run with, as one string each time."""
        commands = []

        def run_python(*command, folder):
            commands.append(" ".join(command))
            return self.status

        main = runpy.run_path(str(self.folder / "start.py"))["main"]
        main.__globals__.update(replaced, run_python=run_python)
        main(list(words))
        return commands

    def installs(self, *words):
        return [command.split()[-1] for command in self.start(*words) if " install " in command]

    @property
    def packages(self):
        return next(self.folder.glob(".venv/*ib/**/site-packages"))


@pytest.fixture
def clone(tmp_path, monkeypatch):
    folder = tmp_path.resolve() / "clone"
    folder.mkdir()
    for name in ("start.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)  # It takes seconds.
    return Clone(folder)


def test_nothing_is_installed_twice_so_later_runs_need_no_network(clone):
    assert clone.installs() == ["."]
    assert clone.installs() == clone.installs("play") == clone.installs("notebooks") == []
    assert clone.installs("test") == [".[dev]"]
    assert clone.installs("app") == [".[app]"]


def test_nothing_needs_a_compiler_and_what_is_left_out_is_named(clone, monkeypatch, capsys):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setattr(platform, "machine", lambda: "ARM64")
    assert "--only-binary :all:" in clone.start()[0]
    assert "--only-binary" not in clone.start("test")[0]
    assert "Left out: the sandbox" in capsys.readouterr().err


def test_new_dependencies_are_installed(clone):
    clone.start("play")
    (clone.folder / "constraints.txt").write_bytes(b"rich==99")
    assert clone.installs("play") == ["."]


def test_an_installation_that_was_cut_short_is_tried_again(clone):
    clone.status = 1
    with pytest.raises(SystemExit, match="run this again"):
        clone.start("play")
    clone.status = 0
    assert clone.installs("play") == ["."]


def test_a_clone_that_has_moved_is_installed_again(clone):
    clone.start("play")
    clone.folder = clone.folder.rename(clone.folder.with_name("moved"))
    assert clone.installs("play") == ["."]


def test_the_course_is_found_whatever_letters_are_in_its_path(clone):
    clone.start("play")
    note = clone.packages / "_tanchiki.pth"
    note.write_text("C:/Users/Иван/tanchiki", encoding="utf-8")
    clone.start("play")
    assert (note.parent / note.read_text(encoding="ascii")).samefile(clone.folder)


def hide(file):
    """Have Python pass a `.pth` file by. Linux has no flag for that."""
    if hasattr(os, "chflags"):
        os.chflags(file, stat.UF_HIDDEN)
    elif os.name == "nt":
        subprocess.run(["attrib", "+h", file], check=True)
    else:
        file.unlink()


def test_a_course_that_python_has_lost_says_so_and_is_found_again(clone):
    (clone.folder / "course").mkdir()
    (clone.folder / "course" / "__init__.py").write_text("raise SystemExit('Found')", "ascii")
    python = runpy.run_path(str(clone.folder / "start.py"))["PYTHON"]

    def tanks():
        command = [python, "-I", "-c", "from course.cli import main"]  # As pip's launcher does.
        return subprocess.run(command, capture_output=True, encoding="utf-8").stderr

    clone.start("play")
    hide(clone.packages / "_tanchiki.pth")
    assert clone.installs("play") == [] and tanks().strip() == "Found"
    (clone.packages / "_tanchiki.pth").unlink()
    assert "To mend that, run:  python" in tanks()


@pytest.mark.parametrize("left", ["pygame-2.6.1.dist-info", "pygame_ce-2.5.9.dist-info"])
def test_pygame_ce_is_put_back_after_plain_pygame_came_or_went(clone, left):
    clone.start("play")
    (clone.packages / left).mkdir()
    removal, installation, _ = clone.start("play")
    assert removal.endswith("uninstall --yes pygame pygame-ce") and installation.endswith("-e .")


def test_commands_run_without_pips_launcher(clone, monkeypatch):
    clone.start("play")  # Its installation is only noted, so there is no `tanks` in `.venv`.
    borrowed = f"import sys; sys.path += {[str(ROOT), *site.getsitepackages()]!a}\n"
    (clone.packages / "borrowed.pth").write_text(borrowed, "ascii")
    monkeypatch.chdir(clone.folder)
    assert runpy.run_path(str(clone.folder / "start.py"))["main"](["init", "mine"]) == 0
    assert (clone.folder / "mine" / "lessons").is_dir()


def test_a_python_without_ensurepip_is_told_what_to_install(clone):
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        clone.start(find_spec=lambda name: None)


def test_in_the_clone_commands_mean_the_workspace(clone, monkeypatch):
    workspace = clone.folder / "my-tanks"
    workspace.mkdir()
    monkeypatch.chdir(clone.folder)
    assert clone.start("check", "4")[-1] == f"-P -m course check 4 --work {workspace}"
    assert clone.start("check", "--work=lessons") == ["-P -m course check --work=lessons"]
    assert clone.start("play") == ["-P -m course play"]
