"""The values that a task may hand back, and how each comes apart and goes together again.

They are Python's own numbers, text and collections, and the game's data classes. A checker never
meets anything else of the student's making, since such a thing could claim to equal anything.
"""

import dataclasses
import sys
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence, Set
from enum import Enum
from functools import cache, partial
from itertools import islice
from numbers import Integral, Number
from operator import attrgetter, is_
from types import FunctionType, GeneratorType, MethodType, NoneType
from typing import Any, NamedTuple

from course.mount import PREFIX
from course.wording import show

SIMPLE = frozenset({NoneType, bool, int, float, str})
FUNCTIONS = (FunctionType, MethodType, partial)

MAX_DEPTH = 32
MAX_YIELDED = 100_000


class Form(NamedTuple):
    """One class of values."""

    kind: type
    parts: Callable[[Any], Sequence[Any]]
    make: Callable[[list[Any]], Any]
    """Make a value from its parts or, if it can change, an empty one."""
    fill: Callable[[Any, Sequence[Any]], None] | None = None
    """Replace the parts of a value that can change."""

    def copy_of(self, parts: list[Any]) -> Any:
        """Return a new value with these parts."""
        value = self.make(parts)
        if self.fill:
            self.fill(value, parts)
        return value


class Foreign:
    """Stands in for any other value. It has that value's looks, and equals only itself."""

    text = ""

    def __repr__(self) -> str:
        return self.text


def foreign(name: str, text: str, **members: object) -> Any:
    """Return a stand-in for a value whose class has this name."""
    return type(name, (Foreign,), {"text": text, **members})()


def name_of(kind: type) -> str:
    """Return the name that a class has in every process."""
    return f"{kind.__module__}.{kind.__qualname__}"


def identical(ones: Sequence[Any], others: Sequence[Any]) -> bool:
    """Return whether both hold the very same objects. `==` would take 1 for True, or run code."""
    return len(ones) == len(others) and all(map(is_, ones, others))


def plain(value: Any, depth: int = MAX_DEPTH) -> Any:
    """Return `value` itself if it is plain through and through, or else a plain likeness of it."""
    kind = type(value)
    if kind in SIMPLE or (kind is tuple and SIMPLE.issuperset(map(type, value))):
        return value
    form = form_of(kind)
    if form and depth:
        if form.kind is kind and dataclasses.is_dataclass(kind):
            return value
        parts = form.parts(value)
        mended = [part if type(part) in SIMPLE else plain(part, depth - 1) for part in parts]
        as_it_was = form.kind is kind and kind is not GeneratorType and identical(parts, mended)
        return value if as_it_was else form.copy_of(mended)
    if not form and (_may_be_given(kind) or issubclass(kind, FUNCTIONS)):
        return value
    return simplified(value) if is_like_simple(kind) else foreign(kind.__name__, show(value, 0))


def _may_be_given(kind: type) -> bool:
    """Return whether a checker may have handed over such a thing: a fake, a surface or dice."""
    package = kind.__module__.partition(".")[0]
    is_pythons = package in sys.stdlib_module_names and package != "random"
    return not (is_pythons or package.startswith(PREFIX))


def is_like_simple(kind: type) -> bool:
    """Return whether a class is text or a number of another make, as `Fraction` is."""
    return issubclass(kind, str | Number) and not issubclass(kind, complex)


def simplified(value: Any) -> str | int | float:
    """Return such a value as Python's own."""
    if isinstance(value, str):
        return "".join(value)
    return int(value) if isinstance(value, Integral) else float(value)


def is_data(kind: type) -> bool:
    """Return whether a class is one of the game's records or enums."""
    is_record = dataclasses.is_dataclass(kind) or issubclass(kind, tuple | Enum)
    return is_record and kind.__module__.startswith("game.")


def _find_form(kind: type) -> Form | None:
    for base in kind.__mro__:
        if base in BUILT_IN:
            return BUILT_IN[base]
        if is_data(base) and not issubclass(base, Enum):
            return _named_tuple(base) if issubclass(base, tuple) else _record(base)
    if kind.__module__ in ("builtins", "itertools") and kind not in SIMPLE:
        likes = {Iterator: GeneratorType, Mapping: dict, Set: set, Collection: list}
        return next((BUILT_IN[like] for of, like in likes.items() if issubclass(kind, of)), None)
    return None


form_of: Callable[[type], Form | None] = cache(_find_form)
"""Returns the form of a class. A subclass gets that of its base, without what it adds."""


def _named_tuple(kind: Any) -> Form:
    return Form(kind, tuple, kind._make)


def _record(kind: Any) -> Form:
    """Private fields hold caches and a student's own state. They stay where they are made."""
    fields = dataclasses.fields(kind)
    names = [field.name for field in fields if not field.name.startswith("_")]
    private = [field for field in fields if field.name.startswith("_")]
    # With one name, `attrgetter` would not give a tuple.
    parts = attrgetter(*names) if names[1:] else lambda thing: [getattr(thing, n) for n in names]

    def empty(_: object) -> Any:
        thing = object.__new__(kind)
        for field in private:
            factory = field.default_factory
            value = field.default if factory is dataclasses.MISSING else factory()
            object.__setattr__(thing, field.name, value)
        return thing

    def fill(thing: Any, values: Sequence[Any]) -> None:
        for name, value in zip(names, values, strict=True):
            object.__setattr__(thing, name, value)

    changeable = Form(kind, parts, empty, fill)
    return Form(kind, parts, changeable.copy_of) if kind.__dataclass_params__.frozen else changeable


def _collection(kind: Any, add: Callable[[Any, Any], object]) -> Form:
    def fill(collection: Any, parts: Sequence[Any]) -> None:
        collection.clear()
        add(collection, parts)

    return Form(kind, list, lambda _: kind(), fill)


def _mapping(kind: Any) -> Form:
    def add(mapping: dict[Any, Any], parts: Sequence[Any]) -> None:
        half = len(parts) // 2
        dict.update(mapping, zip(parts[:half], parts[half:], strict=True))

    return _collection(kind, add)._replace(parts=lambda mapping: [*mapping, *mapping.values()])


BUILT_IN = {
    form.kind: form
    for form in (
        _collection(list, list.extend),
        _collection(deque, deque.extend),
        _collection(set, set.update),
        _mapping(dict),
        _mapping(Counter),
        Form(tuple, tuple, tuple),
        Form(frozenset, list, frozenset),
        Form(range, attrgetter("start", "stop", "step"), lambda parts: range(*parts)),
        Form(bytes, lambda data: [data.hex()], lambda parts: bytes.fromhex(*parts)),
        Form(
            GeneratorType,
            lambda items: list(islice(items, MAX_YIELDED)),
            lambda parts: (part for part in parts),
        ),
    )
}
