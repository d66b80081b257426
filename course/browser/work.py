"""A reader's work, which the page keeps as text, as the folder that the course needs."""

import importlib
import linecache
import shutil
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from course.curriculum import Unit
from course.curriculum.starters import starter_files
from course.upgrading.refreshing import upgraded_text

Work = Mapping[str, str]
"""The text of each changed file, by a path such as `stage04_collisions/boxes.py`."""

starters = cache(starter_files)


def files_of(unit: Unit, work: Work) -> dict[str, str]:
    """Return the reader's files of one unit by name, with any from an earlier release upgraded."""
    places = (path.partition("/") for path in work)
    names = [name for folder, _, name in places if folder == unit.folder]
    return {name: upgraded_text(unit, name, work[f"{unit.folder}/{name}"]) for name in names}


def lay_out(work: Work, units: Iterable[Unit], folder: Path) -> None:
    """Make `folder` hold these units and nothing else: the starters, with `work` on top."""
    shutil.rmtree(folder, ignore_errors=True)
    for unit in units:
        (folder / unit.folder).mkdir(parents=True)
        for name, text in (starters(unit) | files_of(unit, work)).items():
            (folder / unit.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / unit.folder / name).write_bytes(text.encode(errors="replace"))
    importlib.invalidate_caches()
    linecache.clearcache()
