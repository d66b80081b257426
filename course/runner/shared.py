"""What all tasks share, and one task's slip could spoil: the game's modules, classes and tables.

After `Tank.blocked = True` or `REWARDS.pop(name)`, the next task would fail. In a browser, so
would the mended answer.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple

from course.runner.values import SIMPLE, form_of, identical, is_data

OF_PYTHON = (
    *("builtins", "collections", "copy", "dataclasses", "functools", "heapq", "itertools"),
    *("math", "operator", "pygame", "random"),
)
"""Changes to these are undone too."""

ABSENT = object()
DEEPEST = 6
BUILT_IN = 1 << 8
"""CPython's flag for a class that cannot be changed."""


class Change(NamedTuple):
    """Something that is no longer as it was."""

    module: str
    name: str
    """As code would name it, such as `REWARDS` or `Tank.blocked`."""
    is_of_class: bool


class _Place(NamedTuple):
    module: str
    name: str
    thing: Any
    read: Callable[[Any], Sequence[Any]]
    before: Sequence[Any]


class Shared:
    """Some modules and all that they hold, as they are now."""

    def __init__(self, modules: Iterable[str]) -> None:
        self._modules: set[str] = set()
        self._places: dict[int, _Place] = {}
        self.watch([*OF_PYTHON, *modules])

    def watch(self, modules: Iterable[str]) -> None:
        """Add some modules, unless they are watched already or are not loaded."""
        for module in modules:
            if module not in self._modules and sys.modules.get(module):
                self._modules.add(module)
                for name, thing, read in _changeable_in(sys.modules[module]):
                    if id(thing) not in self._places:
                        self._places[id(thing)] = _Place(module, name, thing, read, read(thing))

    def restore(self) -> list[Change]:
        """Put everything back, and return what had changed."""
        changes = []
        for module, name, thing, read, before in self._places.values():
            if not identical(read(thing), before):
                names = _put_back(thing, before)
                changes += [
                    Change(module, ".".join(filter(None, [name, each])), isinstance(thing, type))
                    for each in names
                ]
        return changes


def forget_game_modules(names: Iterable[str]) -> None:
    """Have those of the game's modules that nobody has watched loaded anew, when next needed."""
    for name in names:
        if name.startswith("game."):
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            getattr(sys.modules.get(parent), "__dict__", {}).pop(child, None)


def loaded(*prefixes: str) -> list[str]:
    """Return the modules whose names begin with any of `prefixes`."""
    return [name for name in sys.modules if name.startswith(prefixes)]


@cache
def things_in(module: ModuleType) -> list[tuple[str, Any]]:
    """Return a module's own classes, and its data at any depth, each with a name."""
    found: list[tuple[str, Any]] = []
    for name, thing in list(vars(module).items()):
        if not isinstance(thing, type):
            found += _data_in(name, thing, DEEPEST) if not name.startswith("__") else []
        elif thing.__module__ == module.__name__:
            members = thing.__members__ if issubclass(thing, Enum) else {}
            found += [(name, thing), *((f"{name}.{key}", each) for key, each in members.items())]
    return found


def _data_in(name: str, thing: Any, depth: int) -> Iterator[tuple[str, Any]]:
    kind = type(thing)
    if not depth or not (kind in (list, tuple, dict, set) or (is_data(kind) and form_of(kind))):
        return
    yield name, thing
    parts: Iterable[tuple[str, Any]] = ()
    if kind is dict:
        parts = (
            (f"[{key if type(key) in SIMPLE or isinstance(key, Enum) else place!r}]", value)
            for place, (key, value) in enumerate(thing.items())
        )
    elif isinstance(thing, list | tuple):
        parts = ((f"[{place}]", value) for place, value in enumerate(thing))
    elif kind is not set:
        parts = ((f".{field}", getattr(thing, field)) for field in thing.__dataclass_fields__)
    for step, part in parts:
        if type(part) not in SIMPLE:
            yield from _data_in(name + step, part, depth - 1)


@cache
def _changeable_in(module: ModuleType) -> list[tuple[str, Any, Callable[[Any], Sequence[Any]]]]:
    """Return the name of each thing that code could change, the thing, and how to read it."""
    found: list[tuple[str, Any, Callable[[Any], Sequence[Any]]]] = [("", module, _attributes)]
    for name, thing in things_in(module):
        if isinstance(thing, Enum) or (isinstance(thing, type) and not thing.__flags__ & BUILT_IN):
            found.append((name, thing, _attributes))
        elif (form := form_of(type(thing))) and form.fill:
            found.append((name, thing, form.parts))
    return found


def _attributes(thing: object) -> list[Any]:
    names = vars(thing)
    return [*names, *names.values()]


def _put_back(thing: Any, before: Sequence[Any]) -> list[str]:
    """Return the attributes that were put back or, for a collection or a record, just ""."""
    if (form := form_of(type(thing))) and form.fill:
        form.fill(thing, before)
        return [""]
    half = len(before) // 2
    old, new = dict(zip(before[:half], before[half:], strict=True)), dict(vars(thing))
    names = [
        name
        for name in old | new
        if old.get(name, ABSENT) is not new.get(name, ABSENT)
        and (name in old or not isinstance(new[name], ModuleType))  # An import adds to its package.
    ]
    owner: Any = type if isinstance(thing, type) else object  # An enum's own would refuse.
    for name in names:
        if name in old:
            owner.__setattr__(thing, name, old[name])
        else:
            owner.__delattr__(thing, name)
    return names
