"""Keep a copy, on each side of a box, of every value that has crossed.

A number, a text, True, False or None crosses as itself. Anything else is described once, and from
then on is `[its number]`. So it is the same object each time that it comes, and a world that is
passed again costs only what has changed in it.

A packet is `[values, made, changed, joined]`:

    made      [number, name of its form, parts] for each thing that is new
    changed   [number, parts] for each list, tank and so on that has other parts by now
    joined    the numbers of the things that this call can reach, which both sides now watch
"""

from collections.abc import Callable, Sequence
from itertools import compress, repeat
from operator import attrgetter, call, is_not, ne, or_
from sys import intern
from typing import Any

from course.boxes.wire.vocabulary import Vocabulary
from course.runner.values import MAX_DEPTH, SIMPLE, Form, identical, is_like_simple, simplified

CONSTANT, LENT, TEXT = "constant", "lent", "text"
"""In place of a form: a name in the vocabulary; something that stays where it is; and text that is
a second copy of a literal, so that comparing it by `is` goes as wrong in a box as outside one."""

MAX_THINGS = 1_000_000

_NUMBERS = SIMPLE - {str}
_THING, _PARTS, _READ = attrgetter("thing"), attrgetter("parts"), attrgetter("form.parts")


class Entry:
    """One thing that has crossed."""

    __slots__ = ("depth", "form", "is_live", "parts", "reference", "thing")

    def __init__(self, thing: Any, number: int, form: Any = None) -> None:
        self.thing = thing
        self.reference = [number]
        self.form: Form = form
        self.parts: Sequence[Any] = ()
        """What the other side takes its parts to be."""
        self.is_live = form is not None and form.fill is not None
        """Whether it can change, or holds something that can."""
        self.depth = 0
        """How deep its tuples and the like are nested. Hashing them is recursive."""


class Mirror:
    """`lend` describes a thing that has no form, and `borrow` makes the stand-in for one."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        first_number: int,
        lend: Callable[[Any], list[Any]],
        borrow: Callable[[list[Any]], Any],
    ) -> None:
        self._vocabulary, self._lend, self._borrow = vocabulary, lend, borrow
        self._next = first_number  # One side has the even numbers, and the other the odd.
        self._by_id: dict[int, Entry] = {}
        self._by_number: dict[int, Entry] = {}
        self._in_play: set[Entry] = set()
        self._watched: list[Entry] = []
        """Those of the things in play that can change."""
        self._overwritten: dict[Entry, Sequence[Any]] = {}
        self._made: list[Any] = []
        self._joined: list[Entry] = []

    def has_crossed(self, thing: object) -> bool:
        """Return whether the other side knows of a thing."""
        return id(thing) in self._by_id

    def is_watching(self, things: Sequence[Any]) -> bool:
        """Return whether any of these things is in play."""
        return not self._in_play.isdisjoint(map(self._by_id.get, map(id, things)))

    def stop_watching(self) -> None:
        """Begin a call that can reach nothing of the calls before it."""
        self._in_play.clear()
        self._watched.clear()

    def forget(self) -> None:
        """Undo what the other side did to this side's things, and let go of everything."""
        for entry, parts in self._overwritten.items():
            assert entry.form.fill
            entry.form.fill(entry.thing, parts)
        self.stop_watching()
        for table in (self._by_id, self._by_number, self._overwritten, self._made, self._joined):
            table.clear()

    def pack(self, values: Sequence[Any]) -> list[Any]:
        """Return a packet with these values, and with all that has changed since the last one."""
        changed = [(entry, parts, self._references(parts)) for entry, parts in self._changes()]
        references = self._references(values)
        for entry in self._joined:  # This grows as the walk goes deeper.
            parts = entry.form.parts(entry.thing) if entry.form.fill else entry.parts
            if parts or entry.parts:
                inside = self._references(parts)
                if not identical(parts, entry.parts):
                    changed.append((entry, parts, inside))
        for entry, parts, _ in changed:  # Only now, so that a failure above loses nothing.
            entry.parts = parts
        made, joined, self._made, self._joined = self._made, self._joined, [], []
        self._watched += [entry for entry in joined if entry.form.fill]
        changes = [(entry.reference[0], inside) for entry, _, inside in changed]
        return [references, made, changes, [entry.reference[0] for entry in joined]]

    def unpack(self, packet: Any) -> list[Any]:
        """Apply a packet, and return its values. Raises some `Exception` if it makes no sense."""
        values, made, changed, joined = packet
        known, own = self._by_number, self._next % 2
        if len(known) + len(made) > MAX_THINGS:
            raise MemoryError
        for number, name, parts in made:
            if number % 2 == own or number in known:
                raise ValueError("a number that is not theirs to give")
            entry = known[number] = self._make(number, name, parts)
            self._by_id[id(entry.thing)] = entry
        for number, parts in changed:
            entry = known[number]
            if not entry.form.fill:
                raise TypeError("a change to something that cannot change")
            if number % 2 == own:
                self._overwritten.setdefault(entry, entry.form.parts(entry.thing))
            entry.form.fill(entry.thing, self._things(parts))
            entry.parts = entry.form.parts(entry.thing)
        for entry in map(known.__getitem__, joined):
            if entry.is_live and entry not in self._in_play:
                self._in_play.add(entry)
                if entry.form.fill:
                    self._watched.append(entry)
        return self._things(values)

    def _changes(self) -> list[tuple[Entry, Sequence[Any]]]:
        """Return the watched things that have other parts by now. Most messages find none."""
        watched = self._watched
        # This is `identical` for each of them, with no step taken in Python.
        news = list(map(call, map(_READ, watched), map(_THING, watched)))
        olds = list(map(_PARTS, watched))
        has_other_length = map(ne, map(len, news), map(len, olds))
        has_other_part = map(any, map(map, repeat(is_not), news, olds))
        pairs = zip(watched, news, strict=True)
        return list(compress(pairs, map(or_, has_other_length, has_other_part)))

    def _references(self, parts: Sequence[Any]) -> list[Any]:
        references = list(parts)
        if _NUMBERS.issuperset(map(type, parts)):
            return references
        by_id, in_play = self._by_id, self._in_play
        for place, part in enumerate(parts):
            kind = type(part)
            if kind in _NUMBERS or (kind is str and intern(part) is part):
                continue
            if entry := by_id.get(id(part)) or self._describe(part):
                references[place] = entry.reference
                if entry.is_live and entry not in in_play:
                    in_play.add(entry)
                    self._joined.append(entry)
            else:
                references[place] = simplified(part)
        return references

    def _things(self, references: list[Any]) -> list[Any]:
        known = self._by_number
        return [
            each if (kind := type(each)) in _NUMBERS
            else intern(each) if kind is str
            else known[each[0]].thing
            for each in references
        ]  # fmt: skip

    def _describe(self, thing: Any) -> Entry | None:
        """Give a new thing its number. Text or a number of an unusual make needs none."""
        kind = type(thing)
        name, form = self._vocabulary.form_of(kind)
        parts: Sequence[Any] = ()
        if constant := self._vocabulary.names.get(id(thing)):
            name, form, parts = CONSTANT, None, [intern(constant)]
        elif form:
            parts = () if form.fill else form.parts(thing)
        elif kind is str:
            name, parts = TEXT, [intern(thing)]
        elif is_like_simple(kind):
            return None
        else:
            name, parts = LENT, self._lend(thing)
        references = self._references(parts) if parts else []
        number, self._next = self._next, self._next + 2
        entry = self._by_id[id(thing)] = self._by_number[number] = Entry(thing, number, form)
        self._made.append((number, name, references))
        if form and parts:
            self._freeze(entry, parts, references)
        return entry

    def _make(self, number: int, name: str, references: list[Any]) -> Entry:
        parts = self._things(references) if references else []
        if form := self._vocabulary.forms.get(name):
            entry = Entry(form.make(parts), number, form)
            if parts and not form.fill:
                self._freeze(entry, parts, references)
            return entry
        if name == LENT:
            return Entry(self._borrow(parts), number)
        (text,) = parts
        return Entry("".join(text) if name == TEXT else self._vocabulary.things[text], number)

    def _freeze(self, entry: Entry, parts: Sequence[Any], references: list[Any]) -> None:
        entry.parts = parts
        for reference in references:
            if type(reference) not in SIMPLE:
                inner = self._by_number[reference[0]]
                entry.is_live |= inner.is_live
                entry.depth = max(entry.depth, inner.depth + 1)
        if entry.depth > MAX_DEPTH:
            raise RecursionError
