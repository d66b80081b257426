import json

import pytest

from course.cli import main
from game.engine import content


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test an empty data folder, and take its cartridge out afterwards."""
    monkeypatch.setenv("TANCHIKI_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    content.insert(())


@pytest.fixture
def tanks(capsys):
    """Run a command that succeeds, and return its JSON."""

    def run(*words):
        status = main([*map(str, words), "--json"])
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return json.loads(printed.out)

    return run
