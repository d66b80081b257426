"""Look inside one student's archives, within limits. Nothing is written under its own name."""

import gzip
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO

from course.grading.intake.archives import UNREADABLE, in_tar, in_zip, open_zip, unless_disk_is_full
from course.grading.intake.entries import Entry, Refused, is_clutter

MEGABYTE = 1024 * 1024
MAX_UNPACKED_MB = 1000
"""For all of one student's archives together. A forgotten virtual environment fits."""
MAX_ENTRIES = 100_000
MAX_NESTING = 3
MAX_ARCHIVES = 100

GZIP_START = b"\x1f\x8b"


class Unpacker:
    """Counts all that it opens. The files can be read until `cleanup` is closed."""

    def __init__(self, cleanup: ExitStack) -> None:
        self.cleanup = cleanup
        self.size = self.count = self.archives = 0
        self.damaged: list[str] = []

    def expand(self, entries: list[Entry]) -> Iterator[Entry]:
        """Yield the entries with each archive's contents in its place. Raises `Refused`."""
        for entry in entries:
            if entry.climbs:
                raise Refused(f"The archive has a path that leaves its folder: {entry.path}")
            if any(map(is_clutter, entry.parts)):
                continue
            if not entry.is_archive:
                yield entry
                continue
            self.archives += 1
            if entry.nesting == MAX_NESTING or self.archives > MAX_ARCHIVES:
                raise Refused(
                    "It has too many archives: "
                    f"the limits are {MAX_ARCHIVES}, nested {MAX_NESTING} deep."
                )
            try:
                inside = self._list(entry)
            except UNREADABLE as error:
                unless_disk_is_full(error)
                self.damaged.append(entry.path)
            else:
                yield from self.expand(inside)

    def untar(self, name: str, file: IO[bytes]) -> Iterator[Entry]:
        """Yield everything in a tar, whether or not it is gzipped. Raises `Refused`."""
        is_gzipped = file.read(2) == GZIP_START
        file.seek(0)
        if is_gzipped:  # Each step back in a gzip would unpack it from the start again.
            packed, file = gzip.GzipFile(fileobj=file, mode="rb"), self._scratch_file()
            while chunk := packed.read(MEGABYTE):
                self._spend(name, size=len(chunk))
                file.write(chunk)
            file.seek(0)
        for item in in_tar(file):
            self._spend(name, count=1)
            yield item

    def _list(self, entry: Entry) -> list[Entry]:
        assert entry.open
        self._spend(entry.path, size=0 if entry.nesting else entry.size, count=1)
        copy = self._scratch_file()
        with entry.open() as original:
            shutil.copyfileobj(original, copy)  # Seeking inside a zip in a zip is very slow.
        copy.seek(0)
        if entry.path.lower().endswith(".zip"):
            inside = list(in_zip(self.cleanup.enter_context(open_zip(copy))))
            self._spend(entry.path, size=sum(item.size for item in inside), count=len(inside))
        else:
            inside = list(self.untar(entry.path, copy))
        place = {"upload": entry.upload, "nesting": entry.nesting + 1}
        return [
            Entry(entry.parts + item.parts, item.size, item.open, item.is_link, **place)
            for item in inside
        ]

    def _scratch_file(self) -> IO[bytes]:
        return self.cleanup.enter_context(tempfile.SpooledTemporaryFile(MEGABYTE))

    def _spend(self, name: str, size: int = 0, count: int = 0) -> None:
        self.size += size
        self.count += count
        if self.size > MAX_UNPACKED_MB * MEGABYTE or self.count > MAX_ENTRIES:
            raise Refused(
                f"{name} is too large: the limits are {MAX_UNPACKED_MB} MB "
                f"and {MAX_ENTRIES:,} files, unpacked."
            )
