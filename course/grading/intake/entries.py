"""A file that was handed in, wherever it is, and the files in a folder. No link is followed."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from course.wording import printable

ARCHIVE = re.compile(r"(?i)\.(zip|tar|tgz|tar\b[^./]*\.gz)$")
"""The endings that are opened. A second upload or download may be renamed to `work.tar-1.gz`."""
OTHER_ARCHIVES = re.compile(r"(?i)\.(rar|7z|tar\.(?!gz$)\w+)$")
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
    """How many of the student's own archives it is inside."""

    @property
    def name(self) -> str:
        """The last part of the path."""
        return self.parts[-1]

    @property
    def path(self) -> str:
        """The path, for messages."""
        return "/".join(self.parts)

    @property
    def is_archive(self) -> bool:
        """Whether it is a file that is named as a zip or a tar."""
        return self.open is not None and bool(ARCHIVE.search(self.parts[-1]))

    @property
    def climbs(self) -> bool:
        """Whether unpacking it would write outside the folder."""
        return any(re.fullmatch(r"\.\.|/|[A-Za-z]:", part) for part in self.parts)


def is_clutter(name: str) -> bool:
    """Return whether a file or folder is something that tools leave behind."""
    return name.lower() in CLUTTER or (name.startswith(".") and name != "..")


def is_packed(name: str) -> bool:
    """Return whether a file is named as an archive of any kind."""
    return without_ending(name) != name


def without_ending(name: str) -> str:
    """Return `ann` for `ann.zip` or `ann.tar.xz`, and any name but an archive's as it is."""
    return ARCHIVE.sub("", OTHER_ARCHIVES.sub("", name))


def without_additions(stem: str) -> str:
    """Undo what Canvas, a browser or a file manager adds to the name of a second copy."""
    return re.sub(r"(?i)(-[0-9a-f-]{36}|-\d+| ?\(\d+\)|( -)? copy( \d+)?){1,5}$", "", stem)


def single_file(path: Path) -> Entry:
    """Return a file that came by itself."""
    return Entry((tidy(path.name),), path.stat().st_size, partial(_open_file, path))


def in_folder(root: Path, leave_out: Collection[Path] = ()) -> Iterator[Entry]:
    """Yield what is in a folder, at any depth, but for clutter and what is in `leave_out`."""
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
            path, parts = Path(item.path), (*above, tidy(name))
            if path in leave_out:
                continue
            if item.is_dir(follow_symlinks=False):
                waiting.append((path, parts))
            elif item.is_file(follow_symlinks=False):
                yield Entry(parts, item.stat().st_size, partial(_open_file, path))
            else:
                yield Entry(parts, is_link=True)


def tidy(name: str) -> str:
    """Return a name on one line, safe to show, and spelled alike on every system."""
    return unicodedata.normalize("NFC", " ".join(printable(name, 1000).splitlines()))


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")
