"""One value that is kept in a file, safe from a bad disk and from a second game running."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from pathlib import Path
from typing import Generic

from game.errors import UserError
from game.storage.documents import Format, NewerFile, Value
from game.storage.files import write_atomically

LOCK_SECONDS = 2

Report = Callable[[str], None]
"""Tells the player of a problem, in a sentence or two."""


class Kept(Generic[Value]):
    """Whatever goes wrong with the file is reported, and the value lives on in memory."""

    def __init__(self, folder: Path, form: Format[Value], default: Value, report: Report) -> None:
        self._path = folder / f"{form.name}.json"
        self._form = form
        self._default = default
        self._report = report
        self._unsaved: list[Callable[[Value], Value]] = []
        self.value = default
        self.refresh()

    def refresh(self) -> None:
        """Read the file again, since another game may have changed it."""
        try:
            self.value = self._with_changes(self._read())
        except UserError as damage:
            try:
                with _lock(self._path):
                    self.value = self._with_changes(self._read_or_set_aside())
            except OSError as error:
                self._report(not_set_aside(damage, error))
        except OSError as error:
            self._report(f"{self._path.name} cannot be read: {reason(error)}.")

    def change(self, edit: Callable[[Value], Value]) -> None:
        """Apply `edit` to what the file holds now, and save the result."""
        self.value = edit(self.value)
        self._unsaved.append(edit)
        try:
            with _lock(self._path):
                self.value = self._with_changes(self._read_or_set_aside())
                write_atomically(self._path, self._form.encode(self.value))
            self._unsaved.clear()
        except OSError as error:
            self._report(f"{self._path.name} cannot be saved: {reason(error)}.")

    def _with_changes(self, value: Value) -> Value:
        for edit in self._unsaved:
            value = edit(value)
        return value

    def _read(self) -> Value:
        try:
            return self._form.load(self._path, self._path.name)
        except FileNotFoundError:
            return self._default

    def _read_or_set_aside(self) -> Value:
        try:
            return self._read()
        except UserError as error:
            self._report(set_aside(self._path, error))
            return self._default


def set_aside(path: Path, error: UserError) -> str:
    """Give an unreadable file a name that nothing will write to, and return what to report."""
    why = "newer" if isinstance(error, NewerFile) else "damaged"
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    spare = next(name for name in names if not name.exists())
    path.rename(spare)
    return f"{error} It is kept as {spare.name}."


def not_set_aside(damage: UserError, error: OSError) -> str:
    """Return what to report of an unreadable file that could not be renamed either."""
    return f"{damage} It could not be set aside: {reason(error)}."


def reason(error: OSError) -> str:
    """Return why a file could not be used, in a few words."""
    return error.strerror or "another program is using it"


def _lock(path: Path) -> AbstractContextManager[object]:
    """Keep other games away from a file. The system lets go if this one is killed."""
    if sys.platform == "emscripten":
        return nullcontext()  # In a browser, no other program shares the folder.
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path.with_name(".lock"), timeout=LOCK_SECONDS)
