"""The judge's end of a link: what a box may do with the things that a checker hands to a task.

It may call a function, and use the public members of a checker's fake or of `world.rng`. Nothing
leads from those to a checker's code, or to what it expects.
"""

import contextlib
import inspect
import typing
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, NoReturn

from course.boxes.box import CRASHED, Box
from course.boxes.wire import pygames
from course.boxes.wire.link import Link, exception_from, exception_parts
from course.boxes.wire.mirror import JUDGE
from course.boxes.wire.vocabulary import Vocabulary
from course.runner.values import foreign, name_of

OPEN = ("_tanks_checkers", "course.kit.", "random")
"""The modules whose objects show their public members."""

LIKE_A_SEQUENCE = ("__iter__", "__len__", "__getitem__", "__contains__", "__bool__", "__repr__")


class JudgesEnd(Link):
    """It trusts nothing that the box says."""

    def __init__(self, box: Box, vocabulary: Vocabulary) -> None:
        super().__init__(box.exchange, vocabulary, JUDGE)
        self.missed: set[str] = set()
        """The parts of pygame that the box has called, and does not have."""
        self._box = box
        self._vocabulary = vocabulary

    def lend(self, thing: Any) -> list[Any]:
        if isinstance(thing, BaseException):
            return exception_parts(thing)
        if callable(thing) and not isinstance(thing, type):
            name = getattr(thing, "__name__", "function")
            return ["function", type(thing).__name__, name, None, getattr(thing, "steady", None)]
        return ["object", name_of(type(thing)), _methods(thing.__class__)]

    def borrow(self, parts: list[Any]) -> Any:
        sort, name, *rest = parts
        if sort == "exception":
            return exception_from(name, *rest)
        text = str(rest[0])
        if sort == "function":
            return foreign(name, text, __call__=lambda it, *a, **k: self.call(it, "", *a, **k))
        return foreign(name, text)

    def unreadable(self, error: Exception) -> NoReturn:
        self._box.give_up(CRASHED)

    def answer(self, target: Any, method: str, args: list[Any], kwargs: dict[str, Any]) -> Any:
        if target is None:
            return pygames.names() if method == "names" else self._make(method, args, kwargs)
        if method == "__signature__":
            return self._signature(getattr(target, _public(target, *args)) if args else target)
        if method == "" and callable(target) and not isinstance(target, type):
            return target(*args, **kwargs)
        if method == "__getattr__":
            return getattr(target, _public(target, *args))
        if method == "__setattr__":
            return setattr(target, _public(target, args[0]), args[1])
        if method not in _methods(target.__class__):
            raise TypeError(f"'{type(target).__name__}' object has no method {method!r}")
        if pygames.is_lendable(type(target)):
            pygames.keep_small([*args, *kwargs.values()])
        return getattr(target, method)(*args, **kwargs)

    def _make(self, name: str, args: list[Any], kwargs: dict[str, Any]) -> Any:
        made = pygames.make(name, args, kwargs)
        if made is None and len(self.missed) < 5 and not name.endswith((".init", ".quit")):
            self.missed.add(name[:50])
        return made

    def _signature(self, function: Callable[..., Any]) -> list[tuple[Any, ...]]:
        """Describe the parameters, without their defaults, so that a wrong call gets advice."""
        hints = {}
        with contextlib.suppress(Exception):
            hints = typing.get_type_hints(function)
        described = []
        for name, parameter in inspect.signature(function).parameters.items():
            hint = hints.get(name)
            kinds = typing.get_args(hint) if isinstance(hint, UnionType) else (hint,)
            known = all(id(kind) in self._vocabulary.names for kind in kinds)
            is_optional = parameter.default is not parameter.empty
            described.append((name, int(parameter.kind), is_optional, kinds if known else ()))
        return described


def _public(thing: object, name: str) -> str:
    """Return the name of a member, having made sure that the box may use it."""
    if not _shows(type(thing), name):
        raise AttributeError(f"'{type(thing).__name__}' object has no attribute {name!r}")
    return name


def _shows(kind: type, name: str) -> bool:
    is_open = kind.__module__.startswith(OPEN) or pygames.shows(kind, name)
    return is_open and not name.startswith("_")


@cache
def _methods(kind: Any) -> tuple[str, ...]:
    special = LIKE_A_SEQUENCE if pygames.is_lendable(kind) else ()
    return tuple(
        name
        for name in dir(kind)
        if (name in special or _shows(kind, name)) and callable(getattr(kind, name))
    )
