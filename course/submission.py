"""The zip that a student hands in, from `tanks submit` or from the browser."""

import io
import zipfile
from collections.abc import Iterable
from pathlib import Path

from course.curriculum import Unit

FORMAT = b"tanchiki submission 1"
"""The zip's comment, which also tells an earlier submission from someone's other zip."""


def pack(units: Iterable[Unit], work: Path) -> bytes:
    """Return a submission with the Python files of every stage folder in `work`."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = FORMAT
        for folder in (unit.folder for unit in units):
            for path in sorted((work / folder).glob("*.py")):
                if path.is_file() and not path.name.startswith("."):
                    archive.write(path, f"lessons/{folder}/{path.name}")
    return packed.getvalue()


def is_submission(path: Path) -> bool:
    """Return whether `pack` made this file."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == FORMAT
    except zipfile.BadZipFile:
        return False
