"""Mirrors the data folder, which lasts only as long as the page, in the browser's storage."""

import io
import zipfile
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path

from game.storage.files import write_atomically

Changes = dict[str, str | None]
"""Each file's contents in base 64, or None if it is gone, by its path inside the folder."""


class Saves:
    """Notices the files that the game writes, and takes in those that other tabs wrote."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._stamps: dict[str, tuple[int, int]] = {}

    def take_in(self, changes: Mapping[str, str | None]) -> None:
        """Put stored files into the folder. They do not count as changed."""
        for name, contents in changes.items():
            path = self.folder / name
            if contents is None:
                path.unlink(missing_ok=True)
                self._stamps.pop(name, None)
            else:
                write_atomically(path, b64decode(contents))
                self._stamps[name] = _stamp(path)

    def changes(self) -> Changes:
        """Return what the game has written or removed since the last call."""
        before, self._stamps = self._stamps, {n: _stamp(p) for n, p in self._files().items()}
        changes: Changes = dict.fromkeys(before.keys() - self._stamps.keys())
        for name, stamp in self._stamps.items():
            if stamp != before.get(name):
                changes[name] = b64encode((self.folder / name).read_bytes()).decode()
        return changes

    def zipped(self) -> bytes:
        """Return the whole folder, laid out as on the desktop."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, path in self._files().items():
                archive.write(path, name)
        return packed.getvalue()

    def _files(self) -> dict[str, Path]:
        paths = (path for path in self.folder.rglob("[!.]*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path for path in paths}


def _stamp(path: Path) -> tuple[int, int]:
    # The game replaces a file to change it, so even two writes in one millisecond differ.
    status = path.stat()
    return status.st_ino, status.st_mtime_ns
