"""Keep a copy, on each side of a box, of every value that has crossed.

A number, True, False or None crosses as itself. Anything else is described once, and from then on
is its tag, such as "j7". So it is the same object each time that it comes, and a world that is
passed again costs only what has changed in it.

A packet is `[values, made, changed, joined]`:

    made      by tag, each new thing: its form's name if it starts empty, or else [name, *parts]
    changed   by tag, the parts of each list, tank and so on that has other parts by now
    joined    the tags of the things that this call can reach, which both sides now watch
"""

from collections.abc import Callable, Sequence
from itertools import compress, count, repeat
from operator import attrgetter, call, is_not, ne, or_
from sys import intern
from typing import Any

from course.boxes.wire.vocabulary import Vocabulary
from course.runner.values import MAX_DEPTH, SIMPLE, Form, identical, is_like_simple, simplified

JUDGE, BOX = "j", "b"
"""The letter with which each side begins its tags."""

CONSTANT, LENT, TEXT, SECOND_TEXT = "constant", "lent", "text", "second text"
"""In place of a form: a name in the vocabulary; something that stays where it is; text; and a
second copy of some text, so that comparing it by `is` goes as wrong in a box as outside one."""

MAX_THINGS = 1_000_000

_NUMBERS = SIMPLE - {str}
_THING, _PARTS, _READ = attrgetter("thing"), attrgetter("parts"), attrgetter("form.parts")


class Entry:
    """One thing that has crossed."""

    __slots__ = ("depth", "form", "is_live", "parts", "tag", "thing")

    def __init__(self, thing: Any, tag: str, form: Any = None, is_live: bool = False) -> None:
        self.thing = thing
        self.tag = tag
        self.form: Form = form
        self.parts: Sequence[Any] = ()
        """What the other side takes its parts to be."""
        self.is_live = is_live
        """Whether it can change, or holds something that can."""
        self.depth = 0
        """How deep its tuples and the like are nested. Hashing them is recursive."""


class Mirror:
    """`lend` describes a thing that has no form, and `borrow` makes the stand-in for one."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        side: str,
        lend: Callable[[Any], list[Any]],
        borrow: Callable[[list[Any]], Any],
    ) -> None:
        self._vocabulary, self._lend, self._borrow = vocabulary, lend, borrow
        self._side, self._numbers = side, count()
        self._by_id: dict[int, Entry] = {}
        self._by_tag: dict[str, Entry] = {}
        self._things: dict[str, Any] = {}
        """By tag too. Reading references is most of the work, and with this it needs no loop."""
        self._in_play: set[Entry] = set()
        self._watched: list[Entry] = []
        """Those of the things in play that can change."""
        self._overwritten: dict[Entry, Sequence[Any]] = {}
        self._made: dict[str, Any] = {}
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
        self._joined.clear()
        for table in (self._by_id, self._by_tag, self._things, self._overwritten, self._made):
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
        made, joined, self._made, self._joined = self._made, self._joined, {}, []
        self._watched += [entry for entry in joined if entry.form.fill]
        changes = {entry.tag: inside for entry, _, inside in changed}
        return [references, made, changes, [entry.tag for entry in joined]]

    def unpack(self, packet: Any) -> list[Any]:
        """Apply a packet, and return its values. Raises some `Exception` if it makes no sense."""
        values, made, changed, joined = packet
        by_tag, things, forms = self._by_tag, self._things, self._vocabulary.forms
        if len(by_tag) + len(made) > MAX_THINGS:
            raise MemoryError
        for tag, description in made.items():
            if tag[0] == self._side or tag in by_tag:
                raise ValueError("a tag that is not theirs to give")
            if type(description) is str and (form := forms[description]).fill:
                entry = Entry(form.make([]), tag, form, True)
            else:
                entry = self._make(tag, *description)
            things[tag] = entry.thing
            by_tag[tag] = self._by_id[id(entry.thing)] = entry
        for tag, parts in changed.items():
            entry = by_tag[tag]
            thing, form = entry.thing, entry.form
            if not form.fill:
                raise TypeError("a change to something that cannot change")
            if tag[0] == self._side:
                self._overwritten.setdefault(entry, form.parts(thing))
            form.fill(thing, self._look_up(parts))
            entry.parts = form.parts(thing)
        for entry in map(by_tag.__getitem__, joined):
            if entry.is_live and entry not in self._in_play:
                self._in_play.add(entry)
                if entry.form.fill:
                    self._watched.append(entry)
        return self._look_up(values)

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
            if type(part) in _NUMBERS:
                continue
            if entry := by_id.get(id(part)) or self._describe(part):
                references[place] = entry.tag
                if entry.is_live and entry not in in_play:
                    in_play.add(entry)
                    self._joined.append(entry)
            else:
                (references[place],) = self._references([simplified(part)])
        return references

    def _look_up(self, references: Sequence[Any]) -> list[Any]:
        """Put each tag's thing in its place. A number is no tag, and stays as it is."""
        return list(map(self._things.get, references, references))

    def _describe(self, thing: Any) -> Entry | None:
        """Give a new thing its tag. Text or a number of an unusual make gets none."""
        kind = type(thing)
        name, form = self._vocabulary.form_of(kind)
        tag = f"{self._side}{next(self._numbers)}"
        entry = Entry(thing, tag)
        if constant := self._vocabulary.names.get(id(thing)):
            self._made[tag] = CONSTANT, constant
        elif form and form.fill:
            entry.form, entry.is_live = form, True
            self._made[tag] = name
        elif form:
            parts = form.parts(thing)
            references = self._references(parts)
            self._freeze(entry, form, parts, references)
            self._made[tag] = name, *references
        elif kind is str:
            self._made[tag] = TEXT if intern(thing) is thing else SECOND_TEXT, thing
        elif is_like_simple(kind):
            return None
        else:
            self._made[tag] = LENT, *self._references(self._lend(thing))
        self._by_id[id(thing)] = self._by_tag[tag] = entry
        self._things[tag] = thing
        return entry

    def _make(self, tag: str, name: str, *references: Any) -> Entry:
        if (form := self._vocabulary.forms.get(name)) and not form.fill:
            parts = self._look_up(references)
            entry = Entry(form.make(parts), tag)
            self._freeze(entry, form, parts, references)
            return entry
        if name == LENT:
            return Entry(self._borrow(self._look_up(references)), tag)
        (text,) = references
        if name in (TEXT, SECOND_TEXT):
            return Entry(intern(text) if name == TEXT else "".join(text), tag)
        return Entry(self._vocabulary.things[text], tag)

    def _freeze(
        self, entry: Entry, form: Form, parts: Sequence[Any], references: Sequence[Any]
    ) -> None:
        entry.form, entry.parts = form, parts
        for inner in filter(None, map(self._by_tag.get, references)):
            entry.is_live |= inner.is_live
            entry.depth = max(entry.depth, inner.depth + 1)
        if entry.depth > MAX_DEPTH:
            raise RecursionError
