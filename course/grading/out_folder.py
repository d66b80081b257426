"""The output folder, and what it remembers from one run to the next."""

import hashlib
import itertools
import json
import os
import re
import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

from course.grading.intake.handed_in import Submission
from game.errors import UserError
from game.storage.files import write_atomically

VERSION = 2
"""Version 1 has fewer keys, also in a submission. It is read as it stands."""
FILE = ".progress.sqlite"
RESCUED = "A file with your own changes was in the way, and is now {}."


class Store:
    """Each `put` survives a kill. Only one run at a time can have the folder."""

    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise UserError(f"{folder} is a file. --out needs a folder, new or old.")
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.rescued: list[Path] = []
        """Where files that someone had edited were moved to."""
        with self._explained(), ExitStack() as unless_opened:
            self._db = sqlite3.connect(folder / FILE, timeout=0, isolation_level=None)
            unless_opened.callback(self._db.close)
            self._db.executescript("""
                PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL;
                CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value TEXT);
            """)
            if (self.get("version") or VERSION) > VERSION:
                raise UserError(f"{folder} was written by a newer Tanchiki. Please upgrade.")
            self.put("version", VERSION)
            unless_opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._db.close()

    def get(self, key: str) -> Any:
        """Return what was put under `key`, or None."""
        with self._explained():
            row = self._db.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, key: str, value: object) -> None:
        """Keep anything that JSON can carry."""
        with self._explained():
            self._db.execute("REPLACE INTO kept VALUES (?, ?)", (key, json.dumps(value)))

    def secret_seed(self) -> int:
        """Return a number that nobody can guess, and that stays the same for this folder."""
        if not (seed := self.get("secret seed")):
            self.put("secret seed", seed := secrets.randbits(64))
        return int(seed)

    def keep_class(self, submissions: list[Submission], facts: Mapping[str, object]) -> None:
        """Keep everyone's work, so that one student can be graded again without the others'."""
        self._db.execute("BEGIN")
        for key, value in facts.items():
            self.put(key, value)
        for number, submission in enumerate(submissions):
            self.put(f"student {number}", submission.to_json())
        self.put("students", len(submissions))
        with self._explained():
            self._db.commit()

    def kept_class(self) -> list[Submission]:
        """Undo `keep_class`."""
        numbers = range(self.get("students") or 0)
        return [Submission.from_json(self.get(f"student {number}")) for number in numbers]

    def has_written(self, name: str) -> bool:
        """Return whether the last `write` of this name left a report."""
        return bool((self.get(f"file {name}") or [None])[0])

    def read(self, name: str) -> bytes | None:
        """Return a report, if it is still as it was written."""
        path = self.folder / name
        data = path.read_bytes() if path.is_file() else b""
        return data if _digest(data) in (self.get(f"file {name}") or ()) else None

    def write(self, name: str, data: bytes | None) -> None:
        """Write a report, or with None remove it. A file that someone has edited is set aside."""
        path = self.folder / os.fsdecode(name.encode())  # UTF-8 in any locale, as links to it are.
        before = _digest(path.read_bytes()) if path.is_file() else None
        after = None if data is None else _digest(data)
        if before and before not in (after, *(self.get(f"file {name}") or ())):
            names = (path.with_stem(f"{path.stem}-edited-{n}") for n in itertools.count(1))
            self.rescued.append(path.rename(next(name for name in names if not name.exists())))
        self.put(f"file {name}", [after, before if path.exists() else None])
        if data is None:
            path.unlink(missing_ok=True)
        elif before != after:
            try:
                write_atomically(path, data, durable=False)
            except PermissionError:
                raise UserError(
                    f"{path} cannot be replaced. If it is open in Excel, close it and run again."
                ) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """In a folder from release 1.0, only this file has mailed work: never say to delete it."""
        try:
            yield
        except sqlite3.Error as error:
            raise UserError(_trouble(error, self.folder)) from None


def command_for(folder: Path) -> str:
    """Return the command that grades a folder's class again, as any shell takes it."""
    is_plain = re.fullmatch(r"[\w./\\:-]+", str(folder))
    return f"tanks grade --out {folder}" if is_plain else f'tanks grade --out "{folder}"'


def _trouble(error: sqlite3.Error, folder: Path) -> str:
    code = error.sqlite_errorcode & 0xFF  # The higher bits only add detail.
    if code == sqlite3.SQLITE_BUSY:
        return f"Another `tanks grade` is writing to {folder}."
    # SQLite may report a file that it is not allowed to write as a fault of the disk.
    paths = [path for path in (folder, folder / FILE) if path.exists()]
    if code == sqlite3.SQLITE_READONLY or not all(os.access(path, os.W_OK) for path in paths):
        return (
            f"{folder} is read-only. Allow writing to all of it, or copy it, "
            f"with its hidden {FILE}, to a place where you can write."
        )
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        return (
            f"Cannot write to {folder}: {error}. If the disk is full, make room. "
            "Then run the same command: it carries on from here."
        )
    return (
        f"Cannot use {folder / FILE}: {error}. Keep it, since it holds any work that you gave with "
        "--student. Restore it from a backup, or start again with another --out folder."
    )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
