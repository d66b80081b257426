"""Notice when a task changes something that its docstring does not mention."""

import dataclasses
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from course.problems import Problem
from course.wording import indented, paragraphs, show
from game.terrain import Terrain

NOT_STATE = {"show", "changed", "event_counts"}
"""Fields that are only for drawing, or that merely follow another."""

LONG_LIST = 70
"""A list that takes more characters than this does not fit on a line."""


class Fields(NamedTuple):
    """The names of a class's fields, and a quick way to read them all."""

    names: list[str]
    read: Callable[[object], tuple[Any, ...]]


class Snapshot:
    """Everything changeable that can be reached from the arguments of a call, as it is now."""

    def __init__(self, arguments: Iterable[tuple[str, object]]) -> None:
        self._collections: list[tuple[str, object, object]] = []
        self._things: dict[int, tuple[object, Fields, tuple[Any, ...]]] = {}
        for name, value in arguments:
            if isinstance(value, list | dict | set):
                self._collections.append((name, value, value.copy()))
            self._keep(value)

    def _keep(self, value: Any) -> Any:
        """Note the things in `value`, and return what to compare it with later."""
        kind: type = type(value)
        if kind is list:
            if value and type(value[0]) is list:
                return [*map(list, value)]
            return [self._keep(item) for item in value]
        if isinstance(value, dict | set):
            return value.copy()
        if not (fields := _fields(kind)):
            _PLAIN.add(kind)
        elif id(value) not in self._things:
            self._things[id(value)] = value, fields, ()  # A tank and its player name each other.
            kept = [v if type(v) in _PLAIN else self._keep(v) for v in fields.read(value)]
            self._things[id(value)] = value, fields, tuple(kept)
        return value

    def changes(self) -> Iterator[tuple[str, object, object]]:
        """Yield the name, old value and new value of everything that is different by now."""
        for name, now, before in self._collections:
            if now != before:
                yield name, before, now
        for thing, fields, kept in self._things.values():
            if (values := fields.read(thing)) != kept:
                for name, old, new in zip(fields.names, kept, values, strict=True):
                    if old != new:
                        yield f"{type(thing).__name__}.{name}", old, new

    def stray_change(self, task: str, allowed: Collection[str]) -> Problem | None:
        """Return the first change that is not `allowed`, put into words."""
        for name, old, new in self.changes():
            if name not in allowed:
                owner, _, field = name.rpartition(".")
                what = (
                    f"the `{field}` of the {owner}"
                    if owner
                    else f"the {type(new).__name__} `{field}`"
                )
                advice = (
                    f"Its docstring does not ask for that, and the rest of the game relies on "
                    f"`{field}`. To work with a value, copy it into a variable of your own."
                )
                values = indented(_before_and_after(field, old, new))
                opening = f"{task} changes {what}."
                return Problem("failed", paragraphs(opening, values, advice), opening)
        return None


def _before_and_after(name: str, old: object, new: object) -> str:
    """Show two values or, of two lists that are too long to show, the first items that differ."""
    place = ""
    while isinstance(old, list) and isinstance(new, list) and len(show(old)) > LONG_LIST:
        if len(old) != len(new):
            return f"before  {len(old)} items\nafter   {len(new)} items"
        index = next(n for n in range(len(old)) if old[n] != new[n])
        place, old, new = f"{place}[{index}]", old[index], new[index]
    heading = f"{name}{place}\n" if place else ""
    return f"{heading}before  {show(old)}\nafter   {show(new)}"


_PLAIN: set[type] = set()
"""The types met so far that hold nothing to watch. Skipping them makes a snapshot quick."""


@cache
def _fields(kind: type) -> Fields | None:
    """Return the fields of one of the game's changeable classes."""
    if kind is Terrain:
        names = ["tiles", "cols", "rows"]
    elif dataclasses.is_dataclass(kind) and kind.__module__.startswith("game."):
        if vars(kind)["__dataclass_params__"].frozen:
            return None
        names = [field.name for field in dataclasses.fields(kind)]
    else:
        return None
    names = [name for name in names if name not in NOT_STATE and not name.startswith("_")]
    # With one name, `attrgetter` would not give a tuple.
    return Fields([*names, "__class__"], attrgetter(*names, "__class__"))
