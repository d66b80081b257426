"""Writing a file so that it is never left half written."""

import os
import re
import time
import unicodedata
from contextlib import suppress
from pathlib import Path

LONGEST_STEM = 50  # In letters. One may take four bytes, and most disks allow 255.
DRAFT_NAME = ".tanchiki-{}.tmp"
ABANDONED_SECONDS = 60 * 60
"""A younger draft may be one that another game is still writing."""


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Make `data` the contents of `path`, creating its folder if need be. May raise OSError.

    Whenever the program is killed or the disk fills up, the file is wholly old or wholly new.
    If it is `durable`, that holds after a power cut too, at the cost of waiting for the disk.
    """
    path = Path(os.path.realpath(path))  # Write through a link, and leave it a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    if durable:
        _clear_abandoned_drafts(path.parent)
    draft = path.with_name(DRAFT_NAME.format(os.urandom(6).hex()))
    try:
        with draft.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _clear_abandoned_drafts(folder: Path) -> None:
    """Remove what was left by games that were killed while they wrote."""
    for draft in folder.glob(DRAFT_NAME.format("*")):
        with suppress(OSError):  # Tidying up must never stop a save.
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                draft.unlink()


def safe_stem(name: str) -> str:
    """Return a level's name as words joined by hyphens, for use in the name of a file."""
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", name))
    return "-".join(words)[:LONGEST_STEM] or "level"
