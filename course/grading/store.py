"""The output folder, and what it remembers from one run to the next."""

import hashlib
import itertools
import json
import os
import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from course.grading.intake.handed_in import Submission
from game.errors import UserError
from game.storage.files import write_atomically

VERSION = 1
FILE = ".progress.sqlite"


class Store:
    """Each `put` survives a kill. Only one run at a time can have the folder."""

    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise UserError(f"{folder} is a file. --out needs a folder, new or old.")
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.rescued: list[Path] = []
        """Where files that someone had edited were moved to."""
        try:
            self._db = sqlite3.connect(folder / FILE, timeout=0, isolation_level=None)
            self._db.executescript("""
                PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL;
                CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value TEXT);
            """)
        except sqlite3.Error as error:
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise UserError(f"Another `tanks grade` is writing to {folder}.") from None
            raise UserError(
                f"Cannot use {folder / FILE}: {error}. Delete it, or choose another folder."
            ) from None
        if (self.get("version") or VERSION) > VERSION:
            raise UserError(f"{folder} was written by a newer Tanchiki. Please upgrade.")
        self.put("version", VERSION)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._db.close()

    def get(self, key: str) -> Any:
        """Return what was put under `key`, or None."""
        row = self._db.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, key: str, value: object) -> None:
        """Keep anything that JSON can carry."""
        self._db.execute("REPLACE INTO kept VALUES (?, ?)", (key, json.dumps(value)))

    def keep_class(self, submissions: list[Submission], facts: Mapping[str, object]) -> None:
        """Keep everyone's work, so that one student can be graded again without the others'."""
        self._db.execute("BEGIN")
        for key, value in facts.items():
            self.put(key, value)
        for number, submission in enumerate(submissions):
            self.put(f"student {number}", submission.to_json())
        self.put("students", len(submissions))
        self._db.commit()

    def kept_class(self) -> list[Submission]:
        """Undo `keep_class`."""
        numbers = range(self.get("students") or 0)
        return [Submission.from_json(self.get(f"student {number}")) for number in numbers]

    def has_written(self, name: str) -> bool:
        """Return whether the last `write` of this name left a report."""
        return bool((self.get(f"file {name}") or [None])[0])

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


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
