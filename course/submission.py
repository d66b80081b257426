"""The zip that a student hands in, from `tanks submit` or from the browser."""

import io
import zipfile
from collections.abc import Iterable
from pathlib import Path

from course.curriculum import Unit
from course.curriculum.own_files import is_started, paths_of, refuse_too_much

FORMAT = b"tanchiki submission 1"
"""The zip's comment, which also tells an earlier submission from someone's other zip."""


def pack(units: Iterable[Unit], work: Path) -> bytes:
    """Return a submission with every stage in `work`, and every other unit that is started."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = FORMAT
        for unit in units:
            if unit.is_open and not is_started(unit, work / unit.folder):
                continue
            paths = paths_of(unit, work / unit.folder)
            refuse_too_much(unit, [path.stat().st_size for path in paths.values()])
            for name, path in paths.items():
                archive.write(path, f"lessons/{unit.folder}/{name}")
    return packed.getvalue()


def is_submission(path: Path) -> bool:
    """Return whether `pack` made this file."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == FORMAT
    except zipfile.BadZipFile:
        return False
