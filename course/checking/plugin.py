"""The pytest plugin: `pytest tests/stages --work=DIR [--stage N] [--seed N] [--sandbox BOX]`.

For a teacher's own tasks it is `pytest --pack=DIR`, with the same options.

It is an entry point and not a `conftest.py`, because pytest takes the value of an option that it
does not know yet for a test path, and would run the `conftest.py` of the submission. Every pytest
run in the environment loads this module, so it does nothing unless the run has checkers in it.
"""

import copy
from itertools import pairwise, takewhile
from pathlib import Path

import pytest

from course.curriculum.installed import CHECKERS, COURSE
from game.errors import UserError

BELOW = ("", "stages", "tests/stages")
"""Where the units' folders of checkers may be, below a path that pytest is given."""


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> None:
    """Add the options, which would clash with those of any other project that has a `--seed`."""
    here = early_config.invocation_params.dir
    named = [here / word.partition("::")[0] for word in args if not word.startswith("-")]
    shelves = [shelf for path in (*named, here) if (shelf := _checkers_near(path))]
    homes = _packs_named(args, here)
    if not (shelves or homes):
        return
    group = parser.getgroup("tanchiki", "Tanchiki's checkers")
    group.addoption("--work", metavar="DIR", help="check the stage folders in DIR, with points")
    group.addoption("--stage", metavar="N", help="only this stage's checkers; also 4-6 or 1,3")
    group.addoption("--pack", metavar="DIR", action="append", help="also a pack's checkers")
    group.addoption("--seed", type=int, default=0, help="draw other generated cases")
    group.addoption(
        "--sandbox", choices=("native", "wasm", "none"), help="default: the best that there is"
    )
    options = parser.parse_known_args(args, namespace=copy.copy(early_config.option))
    options.confcutdir = early_config.known_args_namespace.confcutdir  # Or it looks in all above.
    early_config.known_args_namespace = options  # Now DIR is no longer among the test paths.

    # pytest has read its settings, and imported the plugins that they name, before any hook runs.
    # So refuse this form on harmless work too, before it becomes a habit or a script.
    if "--work" in args and not _has_settings_before_work(early_config):
        raise pytest.UsageError(
            "Write --work=DIR, with an equals sign. Without it, pytest looks for its settings in "
            "DIR, and runs any plugin that they name outside the sandbox."
        )

    from course.checking.pytest_run import CheckerRun
    from course.packs.pack import packs_in, with_packs

    try:
        course = with_packs(COURSE, homes)
    except UserError as error:
        raise pytest.UsageError(str(error)) from None
    paths = [(here / path.partition("::")[0]).resolve() for path in options.file_or_dir]
    for pack in packs_in(course):
        if not any(path.is_relative_to(pack.home) for path in paths):
            args.append(str(pack.checkers))
    if homes:  # A pack's checkers are no package, but may import each other as one.
        args.append("--import-mode=importlib")
    early_config.pluginmanager.register(CheckerRun(course, shelves[0] if shelves else CHECKERS))


def _has_settings_before_work(config: pytest.Config) -> bool:
    """Return whether pytest's settings are those of checkers that are named before `--work`."""
    words, here = config.invocation_params.args, config.invocation_params.dir
    before = takewhile(lambda word: word != "--work", words)
    shelves = filter(None, (_checkers_near(here / word.partition("::")[0]) for word in before))
    project = config.inipath and config.inipath.parent.resolve()
    return bool(project and any(shelf.is_relative_to(project) for shelf in shelves))


def _packs_named(args: list[str], here: Path) -> list[Path]:
    """Another project's plugin may have a `--pack` too, so go by what is in the folder."""
    words = [part for word in args for part in word.split("=", 1)]
    folders = [here / value for option, value in pairwise(words) if option == "--pack"]
    return [folder for folder in folders if any(folder.glob("pack.[tj]*"))]


def _checkers_near(path: Path) -> Path | None:
    """Return the folder with the units' checkers, if `path` is in it or holds it."""
    try:
        path = path.resolve()
        for shelf in (*(path / below for below in BELOW), *path.parents[:2]):
            # Only a stage tells: in a project's folder, the tests may be a student's own.
            if any(next((shelf / unit.folder).glob("test_*.py"), None) for unit in COURSE.stages):
                return shelf
    except (OSError, ValueError):  # Not every word of a command line is a path.
        pass
    return None
