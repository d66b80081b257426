import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test an empty data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TANCHIKI_HOME", str(folder))
    return folder
