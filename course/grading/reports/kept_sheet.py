"""The teacher's gradebook from run to run: the last one given, and the scores put into it."""

import time
from collections.abc import Sequence
from pathlib import Path

from course.curriculum import Key
from course.grading import spreadsheets
from course.grading.intake.class_sheet import Sheet, read_sheet
from course.grading.marks.grades import Grade
from course.grading.out_folder import Store
from course.grading.reports import gradebook
from game.errors import UserError

FRESH_SECONDS = 3600
"""After this long with one export, the teacher may have uploaded it, and typed marks over ours."""
ONLY_SCORES = f"Your sheet is from an earlier run, so {gradebook.FILE} holds only these scores."
ONLY_CHANGES = (
    "Your sheet is over an hour old, and could undo marks that you have typed since. So {}. "
    "For everyone's scores, download it again, and run this with --gradebook FILE."
)


class KeptSheet:
    """The sheet that is given now or else the last one, which still tells who is in the class."""

    def __init__(
        self,
        store: Store,
        stages: Sequence[Key],
        path: Path | None,
        column: str | None,
        usual: str | None = None,
    ) -> None:
        """`usual` is the class file's column, which counts unless a `column` is given."""
        self._store = store
        self._entered = self._entered_so_far()
        old_text, old_column = store.get(f"sheet {stages}") or (None, None)
        text = spreadsheets.read_text(path) if path else old_text
        since = (store.get(f"sheet since {stages}") or 0) if text == old_text else time.time()
        if path:  # A new export may have the very same text.
            since = max(since, path.stat().st_mtime)
        self._is_stale = time.time() - since > FRESH_SECONDS
        self._is_given, self._settled_key = bool(path), f"settled {stages}"

        self.sheet: Sheet | None = None
        self.facts: dict[str, object] = {"entered": self._entered}
        """To be stored once the run is known to go ahead."""
        if text is not None:
            self.sheet = read_sheet(text, column or usual, old_column, store.folder.resolve().name)
            self.facts[f"sheet {stages}"] = (text, self.sheet.heading)
            self.facts[f"sheet since {stages}"] = since
        elif column:
            raise UserError("--column needs --gradebook FILE.")

    @property
    def ids(self) -> set[str]:
        """The students' IDs."""
        return set(self.sheet.ids.values()) if self.sheet else set()

    def write(self, grades: Sequence[Grade], replace: bool) -> list[str]:
        """Write the filled copy, and return what to say about uploading it."""
        if not (sheet := self.sheet):
            self._remove_copy()  # It was for other stages.
            return []
        filled = gradebook.fill_in(sheet, grades, self._entered, replace=replace)
        self._store.put("entered", self._entered)
        rows, notes = self._rows_to_upload(filled, replace), []
        if len(rows) < len(filled.rows):
            has = "holds only the scores that have changed" if rows else "is not written"
            notes.append(ONLY_CHANGES.format(f"{gradebook.FILE} {has}"))
            if not rows:
                self._remove_copy()
                return notes
        table, is_old = filled.sheet.table, self._is_stale or not self._is_given
        if is_old:  # Its other cells may have changed since.
            table, notes = gradebook.only_scores(filled.sheet, rows), notes or [ONLY_SCORES]
        self._store.write(gradebook.FILE, table.to_bytes())
        return [*notes, *gradebook.notes_on_upload(sheet, is_old or filled.is_regrade)]

    def _rows_to_upload(self, filled: gradebook.Filled, replace: bool) -> set[int]:
        """Leave out of a stale sheet the rows that have not changed since it was fresh."""
        sheet = filled.sheet
        now = {sheet.cell_key(row): sheet.table.rows[row] for row in filled.rows}
        if not self._is_stale:
            self._store.put(self._settled_key, now)
            return filled.rows
        before = self._store.get(self._settled_key) or {}
        settled = {key: cells for key, cells in before.items() if now.get(key) == cells}
        self._store.put(self._settled_key, settled)  # One that changes back must go up again.
        return {row for row in filled.rows if replace or sheet.cell_key(row) not in settled}

    def _remove_copy(self) -> None:
        if self._store.has_written(gradebook.FILE):
            self._store.write(gradebook.FILE, None)

    def typed_marks(self, grades: Sequence[Grade], replace: bool) -> list[gradebook.TypedMark]:
        """Return the teacher's own marks that `write` has left in the sheet."""
        if not self.sheet:
            return []
        return list(gradebook.typed_marks(self.sheet, grades, self._entered, replace=replace))

    def _entered_so_far(self) -> gradebook.Entered:
        entered: gradebook.Entered | None = self._store.get("entered")
        if entered is None and (filled := self._store.read(gradebook.FILE)):
            # Release 1.0 kept no list, but left both the sheet and its filled copy.
            stages, *_ = self._store.get("settings")
            text, column = self._store.get(f"sheet {stages}") or (None, None)
            if text:
                return gradebook.entered_in(
                    *(read_sheet(t, column) for t in (filled.decode(), text))
                )
        return entered or {}
