"""The game that `--mine` plays: as much of the student's own code as works."""

from collections.abc import Sequence
from pathlib import Path

from course.checking.remembered import results_for
from course.curriculum import Unit
from course.mount import mount
from course.workspace import shown
from game.errors import UserError


def mount_mine(stage: Unit, work: Path) -> tuple[str, list[str]]:
    """Return the name of a package with stages 1 to `stage`, and sentences on whose they are.

    `stage` is always the student's. So is each earlier stage that passes all its checks.
    """
    if not (work / stage.folder).is_dir():
        raise UserError(
            f"{shown(work / stage.folder)} is missing. `tanks init` puts its starter back."
        )
    earlier = stage.earlier
    own = [
        result.unit
        for result in results_for(earlier, work)
        if all(task.status == "passed" and not task.message for task in result.tasks)
    ]
    own.append(stage)
    borrowed = [unit for unit in earlier if unit not in own]

    sentences = [f"Your own code: {_listed(own)}."]
    if borrowed:
        sentences.append(f"The course's code, until yours passes its checks: {_listed(borrowed)}.")
    folders = [work / unit.folder for unit in own] + [unit.reference for unit in borrowed]
    return mount(folders), sentences


def first_unwritten(stage: Unit, work: Path) -> str:
    """Return the name of the stage's first task that still has its starter body, or nothing."""
    [result] = results_for([stage], work)
    return next((task.name for task in result.tasks if task.status == "todo"), "")


def _listed(stages: Sequence[Unit]) -> str:
    *most, last = (str(stage.key) for stage in stages)
    return f"stages {', '.join(most)} and {last}" if most else f"stage {last}"
