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
"""An export that is given again after this long is as old as one that is only remembered."""


class KeptSheet:
    """The sheet that is given now or else the last one, so that its filled copy is never stale."""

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
        self._is_old = not path or time.time() - since > FRESH_SECONDS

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
        if not self.sheet:
            if self._store.has_written(gradebook.FILE):  # It was for other stages.
                self._store.write(gradebook.FILE, None)
            return []
        filled = gradebook.fill_in(
            self.sheet, grades, self._entered, replace=replace, is_old=self._is_old
        )
        self._store.put("entered", self._entered)
        self._store.write(gradebook.FILE, filled.data)
        return filled.notes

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
