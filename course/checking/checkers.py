"""Find a stage's checkers.

They are ordinary pytest tests, but the engine calls them itself: a pytest session costs several
times what a whole stage's checks do. So a checker takes only `code`, `rng` and parametrized values.
"""

import importlib
import inspect
import itertools
import re
import traceback
from collections.abc import Callable, Collection, Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from course.curriculum import Unit
from course.mount import add_package
from course.problems import CheckerFault, Forbidden

FIXTURES = {"code", "rng"}
NEVER_RUNS = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR

_serial = itertools.count(1)


class Check(NamedTuple):
    """One checker with one set of parametrized values."""

    task: str
    name: str
    """Such as `test_boxes.py::test_corners`."""
    function: Callable[..., None]
    values: dict[str, Any]
    fixtures: frozenset[str]
    id: str
    """The name, and for a parametrized checker the number of the case."""

    def run(self, code: object, seed: int) -> None:
        """Call the checker, which raises unless `code` passes."""
        arguments = {  # A task may change what it is given, and the next student needs it too.
            name: value.copy() if type(value) in (list, dict, set) else value
            for name, value in self.values.items()
        }
        if "code" in self.fixtures:
            arguments["code"] = code
        if "rng" in self.fixtures:
            arguments["rng"] = seeded(seed, self.id)
        self.function(**arguments)


def seeded(seed: int, check_id: str) -> Random:
    """Return the generator for one check. It does not depend on which checks ran before."""
    return Random(f"{seed} {check_id}")


@cache
def find_checks(unit: Unit) -> list[Check]:
    """Return a unit's checks in the order in which pytest collects them.

    Raises `CheckerFault` for a test that pytest would run and the engine cannot.
    """
    package = f"_tanks_checkers_{next(_serial)}"
    add_package(package, unit.checkers)
    tasks = {task.name for task in unit.tasks}
    checks: list[Check] = []
    for path in unit.checker_files:
        parts = path.relative_to(unit.checkers).with_suffix("").parts
        try:
            module = importlib.import_module(".".join([package, *parts]))
        except (Exception, Forbidden) as error:
            raise CheckerFault(_why_not_imported(path, error)) from error
        for name, thing in vars(module).items():
            if reason := _why_not_runnable(name, thing, tasks):
                raise CheckerFault(f"The checker {path.name}::{name} cannot be run: {reason}.")
            if name.startswith("test") and callable(thing):
                checks.extend(expand(thing, f"{path.name}::{name}"))
    return checks


def _why_not_imported(path: Path, error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f", line {f.lineno}," for f in frames if Path(f.filename) == path.resolve()]
    reason = re.sub(r"_tanks_checkers_\d+", "", f"{type(error).__name__}: {error}")
    return (
        f"The checkers in {path.name}{''.join(lines[-1:])} cannot be run. {reason}. They may "
        "import `course.kit`, `game` and each other, and reach a task only as `code.name`."
    )


def _why_not_runnable(name: str, thing: Any, tasks: Collection[str]) -> str | None:
    if name == "pytestmark" or name.startswith(("setup_", "teardown_")):
        return "only pytest would apply it"
    if inspect.isclass(thing) and (name.startswith("Test") or hasattr(thing, "assertEqual")):
        return "a checker is a function at the top level of its file, not a method"
    if not (name.startswith("test") and callable(thing)):
        return None
    if getattr(thing, "task", None) not in tasks:
        return "it needs `@task`, with the name of a task in the manifest"
    if thing.__code__.co_flags & NEVER_RUNS:
        return "calling it would not run it, since it has `async` or `yield`"
    return None


def expand(function: Any, name: str) -> Iterator[Check]:
    """Yield a check for each case of a checker's `parametrize` marks."""
    tables = list(getattr(function, "tables", []))  # As `small_pytest` leaves them.
    for mark in getattr(function, "pytestmark", []):
        if mark.name != "parametrize":
            raise CheckerFault(
                f"The checker {name} cannot be run: it may have no mark but parametrize."
            )
        tables.append(list(_rows(*mark.args)))
    parameters = set(inspect.signature(function).parameters)
    for number, rows in enumerate(itertools.product(*tables), start=1):
        values = {key: value for row in rows for key, value in row.items()}
        fixtures = frozenset(parameters - set(values))
        if not fixtures <= FIXTURES:
            raise CheckerFault(
                f"The checker {name} cannot be run: its only fixtures are code and rng."
            )
        check_id = f"{name}[{number}]" if tables else name
        yield Check(function.task, name, function, values, fixtures, check_id)


def _rows(names: Any, cases: Any) -> Iterator[dict[str, Any]]:
    bare = isinstance(names, str) and "," not in names
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    for case in cases:
        is_param = hasattr(case, "marks")  # pytest.param(...)
        values = case.values if is_param else [case] if bare else case
        yield dict(zip(names, values, strict=True))
