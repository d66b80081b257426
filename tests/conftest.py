"""Settings shared by all the tests."""

import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from game.engine import content

# No test needs a screen or a speaker. One that wants a real window sets its own driver.
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# A shell starts background jobs deaf to Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

DEV_EXTRA = {
    *("IPython", "PIL", "cosmic_ray", "hatchling", "hypothesis", "installer", "matplotlib"),
    *("mkdocs", "nbclient", "nbformat", "pexpect", "playwright", "pytiled_parser"),
    *("jupyterlab", "websocket", "zensical"),
}
"""What the tests import that a plain installation lacks."""


def require(module):
    """Skip for want of a package of the dev extra. In CI every test has to run, so fail."""
    if find_spec(module) is None:
        reason = f'needs {module}: pip install -e ".[dev]"'
        if os.environ.get("CI"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason, allow_module_level=True)


@pytest.fixture(scope="session")
def needs():
    """For a test that uses such a package without its file importing it: `needs("mkdocs")`."""
    return require


@pytest.fixture(autouse=True)
def no_cartridge_inserted():
    """Start every test with the game's own tables, whatever was played before it."""
    content.insert(())


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The folder that `mkdocs build --strict` makes, or the one that TANCHIKI_SITE names."""
    if ready := os.environ.get("TANCHIKI_SITE"):
        return Path(ready).resolve()
    require("mkdocs")
    folder = tmp_path_factory.mktemp("site").resolve()
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(folder)]
    root = Path(__file__).parents[1]
    run = subprocess.run(build, cwd=root, capture_output=True, encoding="utf-8", errors="replace")
    assert run.returncode == 0, run.stderr
    return folder


class ModuleThatMaySkip(pytest.Module):
    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            cause = error.__cause__
            if isinstance(cause, ModuleNotFoundError) and cause.name in DEV_EXTRA:
                require(cause.name)
            raise


def pytest_pycollect_makemodule(module_path, parent):
    return ModuleThatMaySkip.from_parent(parent, path=module_path)
