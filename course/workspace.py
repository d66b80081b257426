"""Find a student's work, and keep the course's notes about it in `.tanks/` beside it."""

import contextlib
import json
import os
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from course.curriculum import Curriculum
from course.curriculum.installed import COURSE
from game.errors import UserError
from game.storage.files import write_atomically

STATE_VERSION = 1

PLAYGROUND = "playground"

NOT_WORK = ("solutions", "stages", PLAYGROUND)
"""These have stage folders too, but a student who stands in one still means their lessons."""


def find_work(given: str | Path | None = None, course: Curriculum = COURSE) -> Path:
    """Return the folder that holds the stage folders.

    That is `given`, or else the nearest such folder at or above the current one. The workspace
    around it, or a stage folder inside it, is understood as well.
    """
    if given is None:
        here = Path.cwd()
        for folder in (here, *here.parents):
            for candidate in (folder / "lessons", folder):
                if candidate.name not in NOT_WORK and _holds_stages(candidate, course):
                    return candidate
        raise UserError(
            "There is no lessons folder here. Start the course with `tanks init my-tanks`, "
            "go into the folder that you made before, or name it with --work."
        )
    folder = Path(given).expanduser().resolve()
    if not folder.is_dir():
        raise UserError(f"{given} is not a folder. --work needs the one with the stage folders.")
    if course.in_folder(folder.name):
        return folder.parent
    for candidate in (folder, folder / "lessons"):
        if _holds_stages(candidate, course):
            return candidate
    raise UserError(f"{given} has no stage folders in it, such as {COURSE.stages[0].folder}.")


def _holds_stages(folder: Path, course: Curriculum) -> bool:
    return any(os.path.isdir(folder / u.folder) for u in course)  # noqa: PTH112 (never raises)


def shown(path: Path) -> str:
    """Return a path as one would type it from the current folder."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def state_folder(work: Path) -> Path:
    """Return the folder for backups, hints already seen and remembered verdicts."""
    return work.parent / ".tanks"


def read_state(work: Path, name: str) -> dict[str, Any]:
    """Return what `write_state` stored. All of it can be worked out again, so damage is ignored."""
    try:
        stored = json.loads((state_folder(work) / f"{name}.json").read_bytes())
        return dict(stored["data"]) if stored["version"] == STATE_VERSION else {}
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def write_state(work: Path, name: str, data: dict[str, Any]) -> None:
    """Store `data` in one step, if the folder can be written to."""
    text = json.dumps({"version": STATE_VERSION, "data": data})
    with contextlib.suppress(OSError):
        write_atomically(state_folder(work) / f"{name}.json", text.encode(), durable=False)


def back_up(work: Path, files: Iterable[Path], under: Path | None = None) -> Path:
    """Copy files from inside `work`, or `under`, to a new dated folder, and return that."""
    backups = state_folder(work) / "backups"
    backups.mkdir(parents=True, exist_ok=True)
    stamp = time.strftime("%Y-%m-%d_%H-%M-%S")
    folder, copies = backups / stamp, 1
    while folder.exists():
        copies += 1
        folder = backups / f"{stamp}_{copies}"
    for file in files:
        copy = folder / file.relative_to(under or work)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(file, copy)
    return folder
