"""Settings shared by all the tests."""

import os
from importlib.util import find_spec

import pytest

from game.engine import content

# No test needs a screen or a speaker. One that wants a real window sets its own driver.
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

DEV_EXTRA = {
    *("IPython", "PIL", "cosmic_ray", "hatchling", "hypothesis", "installer", "matplotlib"),
    *("mkdocs", "nbclient", "nbformat", "pexpect", "playwright", "pytiled_parser"),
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
