"""A reader's work, which the page keeps as text, as the folder that the course needs."""

import importlib
import linecache
import shutil
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from course.curriculum.installed import COURSE
from course.curriculum.starters import starter_files
from course.upgrading.refreshing import upgraded_text

Work = Mapping[str, str]
"""The text of each changed file, by a path such as `stage04_collisions/boxes.py`."""


@cache
def starters(stage: int) -> dict[str, str]:
    """Return the pristine files of a stage."""
    return starter_files(COURSE[stage])


def lay_out(work: Work, stages: Iterable[int], folder: Path) -> None:
    """Make `folder` hold these stages and nothing else: the starters, with `work` on top."""
    shutil.rmtree(folder, ignore_errors=True)
    for stage in stages:
        files = dict(starters(stage))
        for path, text in work.items():
            parent, _, name = path.partition("/")
            if parent == COURSE[stage].folder:
                files[name] = upgraded_text(COURSE[stage], name, text)
        (folder / COURSE[stage].folder).mkdir(parents=True)
        for name, text in files.items():
            (folder / COURSE[stage].folder / name).write_bytes(text.encode(errors="replace"))
    importlib.invalidate_caches()
    linecache.clearcache()
