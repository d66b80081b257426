"""Find a stage's checkers.

They are ordinary pytest tests, but the engine calls them itself: a pytest session costs several
times what a whole stage's checks do. So a checker takes only `code`, `rng` and parametrized values.
"""

import importlib
import inspect
import itertools
import sys
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any, NamedTuple

from course.curriculum.installed import CHECKERS
from course.mount import add_package
from course.stages import FOLDERS

FIXTURES = {"code", "rng"}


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
        arguments = dict(self.values)
        if "code" in self.fixtures:
            arguments["code"] = code
        if "rng" in self.fixtures:
            arguments["rng"] = seeded(seed, self.id)
        self.function(**arguments)


def seeded(seed: int, check_id: str) -> Random:
    """Return the generator for one check. It does not depend on which checks ran before."""
    return Random(f"{seed} {check_id}")


@cache
def find_checks(stage: int) -> list[Check]:
    """Return a stage's checks in the order in which pytest collects them."""
    folder = CHECKERS / FOLDERS[stage]
    package = f"_tanks_checkers_{stage}"
    if package not in sys.modules:
        add_package(package, folder)
    checks: list[Check] = []
    for path in sorted(folder.glob("test_*.py")):
        module = importlib.import_module(f"{package}.{path.stem}")
        for name, function in vars(module).items():
            if name.startswith("test_") and hasattr(function, "task"):
                checks.extend(expand(function, f"{path.name}::{name}"))
    return checks


def expand(function: Any, name: str) -> Iterator[Check]:
    """Yield a check for each case of a checker's `parametrize` marks."""
    tables = []
    for mark in getattr(function, "pytestmark", []):
        if mark.name != "parametrize":
            raise TypeError(f"{name}: the only mark that a checker may have is parametrize")
        tables.append(list(_rows(*mark.args)))
    parameters = set(inspect.signature(function).parameters)
    for number, rows in enumerate(itertools.product(*tables), start=1):
        values = {key: value for row in rows for key, value in row.items()}
        fixtures = frozenset(parameters - set(values))
        if not fixtures <= FIXTURES:
            raise TypeError(f"{name}: the only fixtures that a checker may use are code and rng")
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
