"""List the files in a folder or a zip. Nothing is unpacked by name, and no link is followed."""

import os
import re
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from course.checking.wording import printable

MEGABYTE = 1024 * 1024
MAX_UNPACKED_MB = 1000
"""For all of one student's zips together. A forgotten virtual environment fits."""
MAX_ENTRIES = 100_000
MAX_NESTING = 3
MAX_ZIPS = 100

UNREADABLE = (
    OSError,
    EOFError,
    RuntimeError,  # A password, or an unknown kind of compression.
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)
CLUTTER = {"__macosx", "__pycache__", "site-packages", "node_modules", "thumbs.db", "desktop.ini"}


class Refused(Exception):
    """A submission that is not graded. The message says why."""


class Entry(NamedTuple):
    """A file, a link or an empty folder."""

    parts: tuple[str, ...]
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None
    """None for anything but a plain file."""
    is_link: bool = False
    upload: int = 0
    """Canvas numbers its uploads, so a higher number is newer."""
    nesting: int = 0
    """How many of the student's own zips it is inside."""

    @property
    def path(self) -> str:
        """The path, for messages."""
        return "/".join(self.parts)

    @property
    def is_zip(self) -> bool:
        """Whether it is a file that is named as a zip."""
        return self.open is not None and self.parts[-1].lower().endswith(".zip")

    @property
    def climbs(self) -> bool:
        """Whether unpacking it would write outside the folder."""
        return any(re.fullmatch(r"\.\.|/|[A-Za-z]:", part) for part in self.parts)


def is_clutter(name: str) -> bool:
    """Return whether a file or folder is something that tools leave behind."""
    return name.lower() in CLUTTER or (name.startswith(".") and name != "..")


def in_folder(root: Path, leave_out: Path | None = None) -> Iterator[Entry]:
    """Yield what is in a folder, at any depth, but for clutter and the folder `leave_out`."""
    waiting: list[tuple[Path, tuple[str, ...]]] = [(root, ())]
    while waiting:
        folder, above = waiting.pop()
        try:
            with os.scandir(folder) as listing:
                found = [item for item in listing if not is_clutter(item.name)]
        except OSError:
            # Opening it as a file fails too, and that is reported for the student concerned.
            yield Entry((*above, "*.py"), 0, partial(_open_file, folder))
            continue
        if above and not found:
            yield Entry(above)
        for item in found:
            # Names that are not UTF-8 must stay different, or two students would become one.
            name = os.fsencode(item.name).decode(errors="backslashreplace")
            path, parts = Path(item.path), (*above, _tidy(name))
            if item.is_dir(follow_symlinks=False):
                if path != leave_out:
                    waiting.append((path, parts))
            elif item.is_file(follow_symlinks=False):
                yield Entry(parts, item.stat().st_size, partial(_open_file, path))
            else:
                yield Entry(parts, is_link=True)


def open_zip(file: Path | IO[bytes]) -> zipfile.ZipFile:
    """Open a zip. macOS and Linux write names in UTF-8 without saying so."""
    try:
        return zipfile.ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(file)


def in_zip(archive: zipfile.ZipFile) -> Iterator[Entry]:
    """Yield everything in a zip."""
    for info in archive.infolist():
        name = _tidy(info.filename).replace("\\", "/")
        parts = ("/",) * name.startswith("/") + tuple(
            part for part in name.split("/") if part not in ("", ".")
        )
        if not parts:
            continue
        if stat.S_ISLNK(info.external_attr >> 16):
            yield Entry(parts, is_link=True)
        elif name.endswith("/"):
            yield Entry(parts)
        else:
            yield Entry(parts, info.file_size, partial(_open_member, archive, info))


class Unpacker:
    """Looks inside one student's zips, within the limits."""

    def __init__(self, cleanup: ExitStack) -> None:
        self.cleanup = cleanup
        self.size = self.count = self.zips = 0
        self.damaged: list[str] = []

    def expand(self, entries: list[Entry]) -> Iterator[Entry]:
        """Yield the entries with each zip's contents in its place. Raises `Refused`."""
        for entry in entries:
            if entry.climbs:
                raise Refused(f"The archive has a path that leaves its folder: {entry.path}")
            if any(map(is_clutter, entry.parts)):
                continue
            if not entry.is_zip:
                yield entry
                continue
            self.zips += 1
            if entry.nesting == MAX_NESTING or self.zips > MAX_ZIPS:
                raise Refused(
                    f"It has too many zips: the limits are {MAX_ZIPS}, nested {MAX_NESTING} deep."
                )
            try:
                inside = self._list(entry)
            except UNREADABLE:
                self.damaged.append(entry.path)
            else:
                yield from self.expand(inside)

    def _list(self, entry: Entry) -> list[Entry]:
        assert entry.open
        self._spend(entry, 0 if entry.nesting else entry.size, 1)
        copy = self.cleanup.enter_context(tempfile.SpooledTemporaryFile(MEGABYTE))  # noqa: SIM115
        with entry.open() as original:
            shutil.copyfileobj(original, copy)  # Seeking inside a zip in a zip is very slow.
        inside = list(in_zip(self.cleanup.enter_context(open_zip(copy))))
        self._spend(entry, sum(item.size for item in inside), len(inside))
        place = {"upload": entry.upload, "nesting": entry.nesting + 1}
        return [
            Entry(entry.parts + item.parts, item.size, item.open, item.is_link, **place)
            for item in inside
        ]

    def _spend(self, entry: Entry, size: int, count: int) -> None:
        self.size += size
        self.count += count
        if self.size > MAX_UNPACKED_MB * MEGABYTE or self.count > MAX_ENTRIES:
            raise Refused(
                f"{entry.path} is too large: the limits are {MAX_UNPACKED_MB} MB "
                f"and {MAX_ENTRIES:,} files, unpacked."
            )


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(printable(name, 1000).splitlines()))


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def _open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # `zipfile` puts no bound on the memory that the other methods take.
        raise Refused(f"{_tidy(info.filename)} is packed in an unusual way. Ask for a plain zip.")
    return archive.open(info)
