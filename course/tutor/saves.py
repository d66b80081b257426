"""Notice saves by looking at the files.

A stage has a handful of small files, so looking is cheap and sees a save sooner than waiting for
file events would. It also works with every editor, and on network drives and under WSL.
"""

import contextlib
import time
from pathlib import Path

from course.curriculum import Unit
from course.curriculum.own_files import paths_of

INTERVAL = 0.015
PATIENCE = 0.25
"""How long an editor may leave a file missing or empty while it saves."""

Snapshot = dict[str, tuple[int, bytes]]


class Saves:
    """Watches the student's files of one unit."""

    def __init__(self, unit: Unit, folder: Path) -> None:
        self.unit, self.folder = unit, folder
        self._seen = self._look()

    def happened(self) -> bool:
        """Return whether anything was saved since the last call, once that save is complete."""
        now = self._look()
        if now == self._seen:
            return False
        deadline = time.monotonic() + PATIENCE
        while self._is_half_saved(now) and time.monotonic() < deadline:
            time.sleep(0.002)
            now = self._look()
        self._seen = now
        return True

    def _is_half_saved(self, now: Snapshot) -> bool:
        return any(
            text and not now.get(name, (0, b""))[1] for name, (_, text) in self._seen.items()
        )

    def _look(self) -> Snapshot:
        snapshot = {}
        for name, path in paths_of(self.unit, self.folder).items():
            with contextlib.suppress(OSError):  # It may be gone by now.
                stat = path.stat()
                # A sound may be too large to read sixty times a second, so its size stands for it.
                text = path.read_bytes() if name.endswith(".py") else b"%d" % stat.st_size
                snapshot[name] = stat.st_mtime_ns, text
        return snapshot
