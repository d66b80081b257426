"""The pytest plugin: `pytest tests/stages --work=DIR [--stage N] [--seed N]`.

It is an entry point and not a `conftest.py`, because pytest takes the value of an option that it
does not know yet for a test path, and would run the `conftest.py` of the submission. Every pytest
run in the environment loads this module, so the work is in `pytest_run`, loaded when needed.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import pytest

from course.curriculum.installed import CHECKERS, ROOT, SOLUTIONS
from course.stages import FOLDERS, NUMBERS, parse_stages
from course.workspace import find_work
from game.errors import UserError

if TYPE_CHECKING:
    from course.checking.pytest_run import CheckerRun

WORK = pytest.StashKey[Path | None]()
STAGES = pytest.StashKey[list[int]]()
RUN: "pytest.StashKey[CheckerRun]" = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tanchiki", "Tanchiki's checkers")
    group.addoption("--work", metavar="DIR", help="check the stage folders in DIR, with points")
    group.addoption("--stage", metavar="N", help="only this stage's checkers; also 4-6 or 1,3")
    group.addoption("--seed", type=int, default=0, help="draw other generated cases")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Stop if pytest took `DIR` in `--work DIR` for a test path, and its settings from there.

    No hook can prevent that. pytest reads its settings, and imports the plugins that they name,
    before it loads this or any other installed plugin. `--work=DIR` is never taken for a path.
    """
    work, settings = early_config.known_args_namespace.work, early_config.inipath
    if work and settings:
        folder = settings.parent.resolve()
        if Path(work).resolve().is_relative_to(folder) and not CHECKERS.is_relative_to(folder):
            raise pytest.UsageError(
                f"pytest took its settings from {settings}, which belongs to the code under test. "
                "Write --work=DIR, with an equals sign."
            )


def pytest_configure(config: pytest.Config) -> None:
    work, stages = config.getoption("work"), config.getoption("stage")
    try:
        config.stash[WORK] = find_work(work) if work else None
        config.stash[STAGES] = parse_stages(stages) if stages else list(FOLDERS)
    except UserError as error:
        raise pytest.UsageError(str(error)) from None


def pytest_report_header(config: pytest.Config) -> str | None:
    if work := config.stash[WORK]:
        return f"tanchiki: checking the code in {work}"
    if config.rootpath == ROOT:
        return f"tanchiki: checking {SOLUTIONS.name}/; for your own code, add --work=lessons"
    return None


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    stage = NUMBERS.get(collection_path.name)
    if stage and collection_path.parent == CHECKERS and stage not in config.stash[STAGES]:
        return True
    return None


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if any(item.path.parent.parent == CHECKERS for item in items):
        from course.checking.pytest_run import CheckerRun

        config.stash[RUN] = CheckerRun(config, config.stash[WORK])
        config.pluginmanager.register(config.stash[RUN])


@pytest.fixture
def code(request: pytest.FixtureRequest) -> Iterator[object]:
    """Every top-level name of the stage under test and of the stages before it."""
    with request.config.stash[RUN].code_for(request.node) as found:
        yield found


@pytest.fixture
def rng(request: pytest.FixtureRequest) -> Random:
    """A generator for made-up cases, seeded by `--seed` and the checker's name."""
    return request.config.stash[RUN].rng_for(request.node)
