"""The part of pytest that a student's tests may use, and checkers in a browser.

pytest itself does not run in every box.
"""

import builtins
import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple, NoReturn

from course.problems import Forbidden

Function = Callable[..., Any]

SUBSET = (
    "Your tests use {}, which the checker does not have. They may use assert, pytest.raises, "
    "pytest.approx, pytest.mark.parametrize, pytest.fail and a plain pytest.fixture."
)


class Failed(BaseException):
    """As in pytest, `except Exception` does not catch it."""


class Case(NamedTuple):
    """A row of a `parametrize` table."""

    values: tuple[Any, ...]


class Fixture(NamedTuple):
    function: Function
    autouse: bool


def stand_in() -> ModuleType:
    """Return the module that `import pytest` gives."""
    pytest, mark = _only("pytest"), _only("pytest.mark")
    vars(mark).update(parametrize=parametrize)
    vars(pytest).update(approx=Approx, raises=raises, fail=fail, fixture=fixture, mark=mark)
    vars(pytest).update(param=lambda *values, id=None: Case(values))
    return pytest


def _only(name: str) -> ModuleType:
    def refuse(member: str) -> NoReturn:
        if member.startswith("__"):
            raise AttributeError(member)
        raise Forbidden(SUBSET.format(f"{name}.{member}"))

    module = ModuleType(name)
    vars(module)["__getattr__"] = refuse
    return module


def fail(reason: str = "") -> NoReturn:
    raise Failed(reason)


@contextmanager
def raises(expected: Any, *, match: str | None = None) -> Iterator[SimpleNamespace]:
    caught = SimpleNamespace()
    try:
        yield caught
    except expected as error:
        caught.value, caught.type = error, type(error)
    else:
        fail("It did not raise the exception that the test expects.")
    if match is not None and not re.search(match, str(caught.value)):
        fail(f"The exception says {str(caught.value)!r}. The contract promises no exact words.")


class Approx:
    """It equals any number that is near enough, or a list, tuple or dictionary of such numbers."""

    def __init__(self, expected: Any, rel: float | None = None, abs: float | None = None) -> None:
        self._expected = expected
        self._rel = rel if rel is not None else 1e-6 if abs is None else 0
        self._abs = 1e-12 if abs is None else abs

    def __eq__(self, actual: object) -> bool:
        return self._is_near(actual, self._expected)

    def __repr__(self) -> str:
        return f"about {self._expected!r}"

    def _is_near(self, actual: Any, expected: Any) -> bool:
        match expected, actual:
            case dict(), dict() if expected.keys() == actual.keys():
                return all(self._is_near(actual[key], expected[key]) for key in expected)
            case [*_], [*_] if len(expected) == len(actual):
                return all(map(self._is_near, actual, expected))
            case int() | float(), int() | float() if actual != expected:
                tolerance = max(self._rel * builtins.abs(expected), self._abs)
                return bool(builtins.abs(actual - expected) <= tolerance < float("inf"))
        return bool(actual == expected)


def fixture(function: Function | None = None, *, autouse: bool = False, **more: object) -> Any:
    if more:
        raise Forbidden(SUBSET.format(f"a fixture with `{min(more)}`"))
    return Fixture(function, autouse) if function else partial(fixture, autouse=autouse)


def parametrize(argnames: str | Sequence[str], argvalues: Any, ids: object = None) -> Function:
    is_bare = isinstance(argnames, str) and "," not in argnames
    names = argnames.replace(",", " ").split() if isinstance(argnames, str) else argnames
    rows = []
    for case in argvalues:
        values = case.values if isinstance(case, Case) else [case] if is_bare else case
        if len(values) != len(names):
            fail(f"parametrize has {len(names)} names, but one row has {len(values)} values.")
        rows.append(dict(zip(names, values, strict=True)))

    def mark(test: Any) -> Any:
        test.tables = [*getattr(test, "tables", []), rows]
        return test

    return mark


def collect(space: Mapping[str, Any]) -> Iterator[tuple[str, Callable[[], None]]]:
    """Yield the name of each test among a file's globals, and a function that runs it."""
    for name, thing in space.items():
        if inspect.isclass(thing) and (name.startswith("Test") or hasattr(thing, "assertEqual")):
            raise Forbidden(SUBSET.format(f"a class of tests, {name}"))
        if name.startswith("test") and inspect.isfunction(thing):
            for rows in product(*getattr(thing, "tables", [])):
                values = {key: value for row in rows for key, value in row.items()}
                label = f"{name}[{', '.join(map(repr, values.values()))}]" if values else name
                yield label, partial(_run, thing, values, space)


def _run(test: Function, values: Mapping[str, Any], space: Mapping[str, Any]) -> None:
    known = dict(values)

    def call(function: Function) -> Any:
        parameters = inspect.signature(function).parameters.values()
        return function(**{p.name: value_of(p.name) for p in parameters if p.default is p.empty})

    def value_of(name: str) -> Any:
        if name not in known:
            if not isinstance(found := space.get(name), Fixture):
                raise Forbidden(
                    f"{test.__name__} needs `{name}`, but that is not among its `parametrize` "
                    "names, and it is not a fixture in the same file."
                )
            known[name] = made = call(found.function)
            if inspect.isgeneratorfunction(found.function):
                known[name] = next(made)
                afterwards.callback(next, made, None)
        return known[name]

    with ExitStack() as afterwards:
        for name, thing in space.items():
            if isinstance(thing, Fixture) and thing.autouse:
                value_of(name)
        call(test)
