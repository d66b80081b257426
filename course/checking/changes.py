"""Notice when a task changes something that its docstring does not mention."""

import dataclasses
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from operator import attrgetter
from typing import Any

from course.checking.problems import Problem
from course.checking.wording import indented, paragraphs, show
from game.terrain import Terrain

NOT_STATE = {"show", "changed", "event_counts"}
"""Fields that are only for drawing, or that merely follow another."""


class Snapshot:
    """Everything changeable that can be reached from the arguments of a call, as it is now."""

    def __init__(self, arguments: Iterable[tuple[str, object]]) -> None:
        self._lists: list[tuple[str, list[Any], list[Any]]] = []
        self._things: dict[int, tuple[object, tuple[Any, ...]]] = {}
        for name, value in arguments:
            if type(value) is list:
                self._lists.append((name, value, value.copy()))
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
        if (fields := _fields(kind)) and id(value) not in self._things:
            self._things[id(value)] = value, ()  # A tank and its player refer to each other.
            kept = [item if type(item) in _PLAIN else self._keep(item) for item in fields[1](value)]
            self._things[id(value)] = value, tuple(kept)
        elif not fields:
            _PLAIN.add(kind)
        return value

    def changes(self) -> Iterator[tuple[str, object, object]]:
        """Yield the name, old value and new value of everything that is different by now."""
        for name, now, before in self._lists:
            if now != before:
                yield name, before, now
        for thing, kept in self._things.values():
            kind: type = type(thing)
            fields = _fields(kind)
            assert fields
            if (values := fields[1](thing)) != kept:
                for name, old, new in zip(fields[0], kept, values, strict=True):
                    if old != new:
                        yield f"{kind.__name__}.{name}", old, new

    def stray_change(self, task: str, allowed: Collection[str]) -> Problem | None:
        """Return the first change that is not `allowed`, put into words."""
        for name, old, new in self.changes():
            if name not in allowed:
                owner, _, field = name.rpartition(".")
                what = f"the `{field}` of the {owner}" if owner else f"the list `{field}`"
                advice = (
                    f"Its docstring does not ask for that, and the rest of the game relies on "
                    f"`{field}`. To work with a value, copy it into a variable of your own."
                )
                values = indented(f"before  {show(old)}\nafter   {show(new)}")
                opening = f"{task} changes {what}."
                return Problem("failed", paragraphs(opening, values, advice), opening)
        return None


_PLAIN: set[type] = set()
"""The types met so far that hold nothing to watch. Skipping them makes a snapshot quick."""


@cache
def _fields(kind: type) -> tuple[list[str], Callable[[object], tuple[Any, ...]]] | None:
    """Return the fields of one of the game's changeable classes, and a way to read them all."""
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
    return [*names, "__class__"], attrgetter(*names, "__class__")
