import pytest

from solutions.stage13_full_game.wiring import CARTRIDGE


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test an empty data folder, and the full game's tables."""
    monkeypatch.setenv("TANCHIKI_HOME", str(tmp_path / "home"))
    CARTRIDGE.insert()
    return tmp_path / "home"
