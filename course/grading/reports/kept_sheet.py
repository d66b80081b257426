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
"""An export that was downloaded longer ago is as old as one that is only remembered."""
WITHHELD = (
    "There is no {file} to upload. Your sheet {age}, so it would undo any mark that you have "
    "typed into {system} since. Download it again, and run this with --gradebook FILE."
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
        self._is_old = not path or time.time() - path.stat().st_mtime > FRESH_SECONDS
        self._age = "is more than an hour old" if path else "is from an earlier run"

        self.sheet: Sheet | None = None
        self.facts: dict[str, object] = {"entered": self._entered}
        """To be stored once the run is known to go ahead."""
        if text is not None:
            self.sheet = read_sheet(text, column or usual, old_column, store.folder.resolve().name)
            self.facts[f"sheet {stages}"] = (text, self.sheet.heading)
        elif column:
            raise UserError("--column needs --gradebook FILE.")

    @property
    def ids(self) -> set[str]:
        """The students' IDs."""
        return set(self.sheet.ids.values()) if self.sheet else set()

    def write(self, grades: Sequence[Grade], replace: bool) -> list[str]:
        """Write the filled copy, and return what to say about uploading it.

        An old sheet cannot tell the teacher's marks, so it gets one only if they may be replaced.
        """
        if not self.sheet:
            self._remove_copy()  # It was for other stages.
            return []
        filled = gradebook.fill_in(
            self.sheet, grades, self._entered, replace=replace, is_old=self._is_old
        )
        self._store.put("entered", self._entered)
        if self._is_old and not replace:
            self._remove_copy()
            system = self.sheet.system.title()
            return [WITHHELD.format(file=gradebook.FILE, age=self._age, system=system)]
        self._store.write(gradebook.FILE, filled.data)
        return filled.notes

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
