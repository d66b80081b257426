"""Whether two spellings are one name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

Owner = TypeVar("Owner", bound=Hashable)


def plain(text: str) -> str:
    """Return text without the differences of case and spacing that people make in typing."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def words(name: str) -> list[str]:
    """Return the parts of a name, a login or an address."""
    return re.findall(r"[^\s,._'’#()-]+", plain(name))


def squeezed(name: str) -> str:
    """Return the letters and digits, which are all that is sure to survive in a file's name."""
    return "".join(filter(str.isalnum, plain(name)))


class Directory(Generic[Owner]):
    """Finds whose a name is. An exact spelling beats another order, and that beats lost accents."""

    def __init__(self, names: Iterable[tuple[Owner, Iterable[str]]]) -> None:
        self._owners: dict[tuple[int, str], set[Owner]] = defaultdict(set)
        for owner, known_as in names:
            for name in filter(None, known_as):
                for looseness, spellings in enumerate(_spellings(name)):
                    for spelling in spellings:
                        self._owners[looseness, spelling].add(owner)

    def exactly(self, name: str) -> set[Owner]:
        """Return those whose name differs at most in case and spacing."""
        return set(self._owners.get((0, plain(name)), ()))

    def find(self, name: str) -> set[Owner]:
        """Return those whom the name fits best."""
        for looseness, spellings in enumerate(_spellings(name)):
            if found := {one for s in spellings for one in self._owners.get((looseness, s), ())}:
                return found
        return set()


def _spellings(name: str) -> list[set[str]]:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
    return [{plain(name)}, _orders(words(name)), _orders(words(unaccented))]


def _orders(parts: list[str]) -> set[str]:
    """The family name comes first or last, and Canvas leaves out the spaces."""
    return {"".join(parts[start:] + parts[:start]) for start in range(min(len(parts), 10))}
