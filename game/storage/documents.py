"""What all stored files share: JSON, a format's name and version, and checks on every value."""

import json
import reprlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.errors import UserError

Value = TypeVar("Value")
Fields = dict[str, Any]

MAX_BRACKETS = 50_000
"""Each list or object takes far more memory than its text, so their number has a limit too."""


class Damaged(Exception):
    """Something wrong in a file, found by code that does not know which file it is reading."""


class NewerFile(UserError):
    """A file that a later release wrote."""


@dataclass(frozen=True)
class Format(Generic[Value]):
    """One kind of file. `read` must go on accepting every version up to `version`."""

    name: str
    version: int
    max_bytes: int
    read: Callable[[Fields], Value]
    write: Callable[[Value], Fields]

    def encode(self, value: Value) -> bytes:
        """Return the contents of a file that holds `value`."""
        header = {"format": f"tanchiki-{self.name}", "version": self.version}
        return (json.dumps(header | self.write(value), indent=1) + "\n").encode()

    def decode(self, data: bytes, source: str = "This") -> Value:
        """Return what a file holds, or raise `UserError`. `source` names the file in messages."""
        try:
            fields = self._fields(data)
            version = whole(fields.get("version"), "the version", 1, 10**9)
            if version > self.version:
                raise NewerFile(f"{source} is from a newer Tanchiki. Update the game to open it.")
            return self.read(fields)
        except Damaged as fault:
            raise UserError(f"{source} cannot be read as a {self.name} file: {fault}.") from None

    def load(self, path: Path, source: str | None = None) -> Value:
        """Return what the file at `path` holds. May raise `UserError` or `OSError`."""
        source = source or str(path)
        if path.exists() and not path.is_file():
            raise UserError(f"{source} is not a file.")
        with path.open("rb") as file:
            return self.decode(file.read(self.max_bytes + 1), source)

    def _fields(self, data: bytes) -> Fields:
        if len(data) > self.max_bytes:
            raise Damaged(f"it is larger than the limit of {self.max_bytes // 2**20} MiB")
        if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
            raise Damaged(f"it has more than {MAX_BRACKETS:,} brackets")
        try:
            fields = json.loads(data)
        except json.JSONDecodeError as error:
            raise Damaged(f"it is not JSON at line {error.lineno}, column {error.colno}") from None
        except (ValueError, RecursionError):
            raise Damaged("it is not JSON in UTF-8 or UTF-16") from None
        if not isinstance(fields, dict) or fields.get("format") != f"tanchiki-{self.name}":
            raise Damaged(f'it does not say "format": "tanchiki-{self.name}"')
        return fields


def whole(value: object, what: str, least: int, most: int) -> int:
    """Return `value` if it is a whole number from `least` to `most`."""
    if type(value) is float and value.is_integer():
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise _wrong(value, what, f"a whole number from {least:,} to {most:,}")
    return value


def flag(value: object, what: str) -> bool:
    """Return `value` if it is true or false."""
    if not isinstance(value, bool):
        raise _wrong(value, what, "true or false")
    return value


def text(value: object, what: str) -> str:
    """Return `value` if it is text."""
    if not isinstance(value, str):
        raise _wrong(value, what, "text in quotes")
    return value


def one_of(value: object, what: str, names: Collection[str]) -> str:
    """Return the one of `names` that `value` is, in whatever case it was typed."""
    for name in names:
        if isinstance(value, str) and value.strip().lower() == name.lower():
            return name
    raise _wrong(value, what, " or ".join(names) if len(names) < 8 else "a name the game knows")


def items(value: object, what: str, least: int, most: int) -> list[Any]:
    """Return `value` if it is a list of `least` to `most` items."""
    if not isinstance(value, list) or not least <= len(value) <= most:
        raise _wrong(value, what, f"a list of {least:,} to {most:,} items")
    return value


def record(value: object, what: str) -> Mapping[str, Any]:
    """Return `value` if it is a JSON object."""
    if not isinstance(value, dict):
        raise _wrong(value, what, "an object in curly brackets")
    return value


def _wrong(value: object, what: str, wanted: str) -> Damaged:
    found = "missing" if value is None else reprlib.repr(value)
    return Damaged(f"{what} should be {wanted}, but is {found}")
