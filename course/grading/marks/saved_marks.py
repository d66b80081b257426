"""Take the marks that the class page has saved, and enter them in overrides.csv.

A page cannot write to its own folder, so the browser puts each save among its downloads. The
file's name holds the output folder's token and the time. It has only the marks that were changed,
so two teachers can mark at once, and rows that were typed into overrides.csv meanwhile stay.
"""

import json
import re
import secrets
from collections.abc import Collection, Mapping
from pathlib import Path

import platformdirs

from course.grading import spreadsheets
from course.grading.marks import overrides
from course.grading.marks.grades import EXCUSED, TOTAL
from course.grading.marks.who_is_who import Roster
from course.grading.out_folder import Store
from game.errors import UserError
from game.storage.files import write_atomically

Row = list[str]
"""The cells of `overrides.COLUMNS`. With neither a score nor a note, it removes a mark."""


class SavedMarks:
    """The saves of one output folder's class page."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.token: str = store.get("token") or secrets.token_hex(4)
        self.entered: list[str] = store.get("saves entered") or []
        """The times of those that are in overrides.csv already."""
        store.put("token", self.token)

    def enter(self, roster: Roster, targets: Mapping[str, overrides.Target]) -> list[str]:
        """Change overrides.csv, and return a sentence about each file."""
        notes = []
        for time, path in waiting_saves(self._store.folder, self.token, self.entered).items():
            rows = _read(path)
            _merge(self._store.folder / overrides.FILE, rows, roster, targets)
            self.entered.append(time)
            self._store.put("saves entered", self.entered)
            notes.append(f"Entered {len(rows)} mark{'s' * (len(rows) != 1)} from {path}.")
        return notes


def waiting_saves(folder: Path, token: str, entered: Collection[str]) -> dict[str, Path]:
    """Return the files that are not entered yet, by their time, the oldest first."""
    name = re.compile(rf"marks-.*{token}-(\d+).*\.json")
    found = {
        match[1]: path
        for place in (platformdirs.user_downloads_path(), folder.resolve().parent, folder)
        for path in place.glob("marks-*.json")
        if (match := name.fullmatch(path.name)) and match[1] not in entered
    }
    return dict(sorted(found.items()))


def _read(path: Path) -> list[Row]:
    try:
        marks = json.loads(spreadsheets.read_text(path).lstrip(spreadsheets.BOM))["marks"]
        return [[mark[column].strip() for column in overrides.COLUMNS] for mark in marks]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UserError(f"{path} is damaged. Delete it, and save the marks again.") from None


def _merge(
    path: Path, changes: list[Row], roster: Roster, targets: Mapping[str, overrides.Target]
) -> None:
    def subject(name: str, what: str, score: str, _note: str) -> tuple[str, str]:
        try:
            return roster.anyone(name).label, overrides.target_of(what, score, targets)
        except UserError:  # Reading the file names the row, which can then be mended there.
            return name, what

    table = overrides.read_table(path)
    if table.column("note") is None:
        table = table._replace(header=[*table.header, "note"], rows=[[*r, ""] for r in table.rows])
    changed = {subject(*change) for change in changes}
    old = zip(table.rows, overrides.cells_of(table), strict=True)
    rows = [row for row, cells in old if subject(*cells) not in changed]
    for name, what, score, note in changes:
        if score or note:
            cells = [name, TOTAL if what == EXCUSED else what, score, note]
            by_column = dict(zip(map(table.column, overrides.COLUMNS), cells, strict=True))
            rows.append(
                [spreadsheets.as_text(by_column.get(i, "")) for i in range(len(table.header))]
            )
    write_atomically(path, table._replace(rows=rows).to_bytes(with_title=True))
