"""Plain pygame in the place of pygame-ce, and a package that has gone."""

import os
import subprocess
import sys

import pytest

from course.cli import main


@pytest.mark.parametrize(
    "words", [["course", "play"], ["course", "check", "1"], ["solutions.stage01_loop"]]
)
def test_plain_pygame_gets_the_commands_that_replace_it(tmp_path, words):
    (tmp_path / "pygame").mkdir()
    (tmp_path / "pygame" / "__init__.py").write_text("# pygame - Python Game Library", "ascii")
    run = subprocess.run(
        [sys.executable, "-m", *words],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode and "Traceback" not in run.stderr
    assert "pip uninstall --yes pygame pygame-ce" in run.stderr


def test_with_no_pygame_the_launcher_is_only_a_failed_import():
    """The wasm box tries every module of `game`, and goes on after an `ImportError`."""
    code = "import sys; sys.modules['pygame'] = None; import game.desktop.launcher"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert "ModuleNotFoundError" in run.stderr


def test_a_missing_package_is_named(monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "course.commands.progress", raising=False)
    monkeypatch.setitem(sys.modules, "rich.text", None)
    assert main(["progress"]) == 2
    assert "needs the module rich.text" in capsys.readouterr().err
