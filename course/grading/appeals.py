"""Work that is in no download. A copy lies beside the output folder, and so outlives it."""

import json
from collections.abc import Sequence
from pathlib import Path

from course.curriculum import Key
from course.grading.intake.handed_in import Submission
from course.grading.marks.earlier_work import Replaced
from course.grading.out_folder import Store
from game.errors import UserError
from game.storage.files import write_atomically


def copy_beside(out: Path) -> Path:
    """Return where the copy of a folder's appeals lies."""
    folder = out.resolve()
    return folder.parent / f"{folder.name}-appeals.json"


class Appeals:
    """Those for one choice of stages. A run on other stages neither uses them nor loses them."""

    def __init__(self, store: Store, stages: Sequence[Key]) -> None:
        self.key = f"replaced {stages}"
        self._path = copy_beside(store.folder)
        self._copied = _read(self._path)
        stored = store.get(self.key)
        self.work: Replaced = dict(self._copied.get(self.key, {})) if stored is None else stored
        self._recovered = list(self.work) if stored is None else []

    def write_copy(self) -> list[str]:
        """Bring the copy up to date, and return what the teacher should know."""
        notes = []
        if names := "; ".join(label for label in self._recovered if label in self.work):
            notes.append(
                f"{self._path} had earlier work of {names}. To start without it, delete both "
                "that file and the --out folder."
            )
        kept = {key: work for key, work in (self._copied | {self.key: self.work}).items() if work}
        try:
            if kept:
                write_atomically(self._path, json.dumps(kept).encode())
            elif self._copied:
                self._path.unlink()
        except OSError as error:
            notes.append(f"The copy of appeals in {self._path} cannot be saved: {error.strerror}.")
        return notes


def _read(path: Path) -> dict[str, Replaced]:
    if not path.exists():
        return {}
    try:
        return {
            key: {
                label: (original, Submission.from_json(fields).to_json())
                for label, (original, fields) in work.items()
            }
            for key, work in json.loads(path.read_bytes()).items()
        }
    except (ValueError, TypeError, KeyError, AttributeError):
        raise UserError(
            f"{path} should be a copy of the work given with --student, but cannot be read. "
            "Rename it, and run this again."
        ) from None
