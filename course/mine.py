"""The games that `--mine` and `--playground` play: a student's own stages, on the course's."""

from collections.abc import Sequence
from pathlib import Path

from course.curriculum import Curriculum, Unit
from course.curriculum.own_files import started
from course.mount import add_package, mount, unmount
from course.runner.forgiving import forgiving
from course.workspace import PLAYGROUND, shown
from game.errors import UserError


def mount_mine(stage: Unit, work: Path) -> tuple[str, list[str]]:
    """Return the name of a package with stages 1 to `stage`, and sentences on whose they are.

    `stage` is always the student's. So is each earlier stage that passes all its checks.
    """
    from course.checking.remembered import results_for  # A playground can do without checking.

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
    folders = [forgiving(work / unit.folder) for unit in own]
    return mount(folders + [unit.reference for unit in borrowed]), sentences


def finished_workshops(course: Curriculum, work: Path) -> list[Unit]:
    """Return the workshops that pass all their checks."""
    from course.checking.remembered import results_for

    workshops = [unit for unit in started(course, work) if unit.is_workshop]
    return [result.unit for result in results_for(workshops, work) if not result.unfinished]


def mount_playground(stage: Unit, playground: Path) -> tuple[str, list[str]]:
    """Return the playground's package as it stands, with the course's code for absent stages."""
    units = [*stage.earlier, stage]
    own = [unit for unit in units if (playground / unit.folder).is_dir()]
    if not own:
        raise UserError(
            f"The playground has no copy of {stage.label}. `tanks init --playground` makes one."
        )
    # It keeps its real name, so that its files import each other just as under `python -m`.
    unmount(PLAYGROUND)
    add_package(PLAYGROUND, forgiving(playground))
    for unit in units:
        folder = forgiving(playground / unit.folder) if unit in own else unit.reference
        add_package(f"{PLAYGROUND}.{unit.folder}", folder)

    sentences = [f"Your playground: {_listed(own)}."]
    if borrowed := [unit for unit in units if unit not in own]:
        sentences.append(f"The course's code, where it has no copy: {_listed(borrowed)}.")
    return PLAYGROUND, sentences


def first_unwritten(stage: Unit, work: Path) -> str:
    """Return the name of the stage's first task that still has its starter body, or nothing."""
    from course.checking.remembered import results_for

    [result] = results_for([stage], work)
    return next((task.name for task in result.tasks if task.status == "todo"), "")


def _listed(stages: Sequence[Unit]) -> str:
    if stages[-1].is_open:
        return ", and ".join([*map(_listed, filter(None, [stages[:-1]])), stages[-1].label])
    *most, last = (str(stage.key) for stage in stages)
    return f"stages {', '.join(most)} and {last}" if most else f"stage {last}"
