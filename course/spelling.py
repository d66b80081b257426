"""Whether two spellings are one name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable
from difflib import get_close_matches
from typing import Generic, TypeVar

Owner = TypeVar("Owner", bound=Hashable)
_WITHOUT_STROKES = str.maketrans("øłđħı", "oldhi") | {ord("æ"): "ae", ord("œ"): "oe"}
"""Unicode does not take these for a letter and an accent."""


def plain(text: str) -> str:
    """Return text without the differences of case and spacing that people make in typing."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def words(name: str) -> list[str]:
    """Return the parts of a name, a login or an address."""
    return re.findall(r"[^\s,._'’#()-]+", plain(name))


def squeezed(name: str) -> str:
    """Return the letters and digits, which are all that is sure to survive in a file's name."""
    return "".join(filter(str.isalnum, plain(name)))


def letters(name: str) -> str:
    """Return what all spellings of a name share, whatever their order, spaces and accents."""
    return "".join(sorted(squeezed(_unaccented(name))))


class Directory(Generic[Owner]):
    """Finds whose a name is. An exact spelling beats another order, and that beats lost accents."""

    def __init__(self, names: Iterable[tuple[Owner, Iterable[str]]]) -> None:
        self._owners: dict[tuple[int, str], set[Owner]] = defaultdict(set)
        self._written: dict[str, str] = {}
        for owner, known_as in names:
            self.add(owner, known_as)

    def add(self, owner: Owner, known_as: Iterable[str]) -> None:
        """Take in more names."""
        for name in filter(None, known_as):
            for looseness, spellings in enumerate(_spellings(name)):
                for spelling in spellings:
                    self._owners[looseness, spelling].add(owner)
                    self._written.setdefault(spelling, name)

    def exactly(self, name: str) -> set[Owner]:
        """Return those whose name differs at most in case and spacing."""
        return set(self._owners.get((0, plain(name)), ()))

    def find(self, name: str) -> set[Owner]:
        """Return those whom the name fits best."""
        for looseness, spellings in enumerate(_spellings(name)):
            if found := {one for s in spellings for one in self._owners.get((looseness, s), ())}:
                return found
        return set()

    def nearest(self, name: str) -> str | None:
        """Return a name that this one may be a slip for. It is only for a person to consider."""
        close = get_close_matches("".join(words(_unaccented(name))), self._written, 1, cutoff=0.75)
        return self._written[close[0]] if close else None

    def doubt(self, name: str) -> str | None:
        """Return a sentence unless the name fits exactly one."""
        if found := self.find(name):
            return (
                f"{name!r} fits several students. Write an ID or a login."
                if len(found) > 1
                else None
            )
        nearest = self.nearest(name)
        return f"There is no student {name!r}." + f" Did you mean {nearest!r}?" * bool(nearest)


def _unaccented(name: str) -> str:
    apart = unicodedata.normalize("NFD", plain(name).translate(_WITHOUT_STROKES))
    return re.sub("[\u0300-\u036f]", "", apart)


def _spellings(name: str) -> list[set[str]]:
    return [{plain(name)}, _orders(words(name)), _orders(words(_unaccented(name)))]


def _orders(parts: list[str]) -> set[str]:
    """The family name comes first or last, and Canvas leaves out the spaces."""
    turned = {"".join(parts[start:] + parts[:start]) for start in range(min(len(parts), 10))}
    return turned | {" ".join(sorted(parts))} if parts[2:] else turned
