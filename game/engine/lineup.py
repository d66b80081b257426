"""Finds a function's place in one of a cartridge's lists, even after it has left that list.

So a mod can say `after="judge_level"`, and still work in a mode that has another judge, or none.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.steps import function_in

Part = Callable[..., Any]
"""A step, a painter, a hit handler or a test of where a tank fits."""


def name_of(part: Part | str) -> str:
    """Return the name that `tanks wiring` shows for a part."""
    if isinstance(part, str):
        return part
    return getattr(function_in(part), "__name__", type(part).__name__)


class Trace(NamedTuple):
    """What is left of a part that was swapped or taken out."""

    heir: str | None = None
    """The part that it was swapped for."""
    follows: str | None = None
    """Or else the part that it came after, unless it was the first."""


class Lineup(NamedTuple):
    """One list of parts, and the traces of those that it used to have, by name."""

    parts: Sequence[Part]
    traces: Mapping[str, Trace]

    def place_of(self, wanted: Part | str) -> slice | None:
        """Return where a part is, or its heir, or the gap that it left. None if it never was."""
        name, names = name_of(wanted), [name_of(part) for part in self.parts]
        if wanted in self.parts or name in names:
            # Two mods may each have a step of one name, so the very function is looked for first.
            index = self.parts.index(wanted) if wanted in self.parts else names.index(name)
            return slice(index, index + 1)
        if name not in self.traces:
            return None
        heir, follows = self.traces[name]
        if heir:
            return self.place_of(heir)
        earlier = self.place_of(follows) if follows else None
        return slice(earlier.stop, earlier.stop) if earlier else slice(0, 0)

    def spliced(self, place: slice, new: Sequence[Part]) -> "Lineup":
        """Return this list with `new` in `place`, instead of whatever is there."""
        earlier, later = self.parts[: place.start], self.parts[place.stop :]
        traces = dict(self.traces)
        for old in map(name_of, self.parts[place]):
            if not new:
                traces[old] = Trace(follows=name_of(earlier[-1]) if earlier else None)
            elif name_of(new[0]) != old:
                traces[old] = Trace(heir=name_of(new[0]))
        return Lineup([*earlier, *new, *later], traces)
