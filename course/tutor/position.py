"""Where the student is in the course, and which hints they have seen."""

import time
from collections.abc import Sequence
from pathlib import Path

from course.checking.remembered import results_for
from course.checking.supervisor import Supervisor
from course.checking.verdicts import StageResult
from course.curriculum import Curriculum, Task, Unit
from course.curriculum.own_files import paths_of
from course.workspace import read_state, write_state


def note_visit(stage: Unit, work: Path) -> None:
    """Remember that the student chose this stage just now."""
    write_state(work, "visit", {"stage": stage.key, "time": time.time()})


def current_stage(
    course: Curriculum, work: Path, supervisor: Supervisor | None = None
) -> StageResult | None:
    """Return the stage to work on, or None if every stage is done.

    That is the one last edited or chosen, or if that is done, the next that is not. So a class that
    begins at stage 7 is not sent back to stage 1.
    """
    visit = read_state(work, "visit")
    latest = next((unit for unit in course if unit.key == visit.get("stage")), course.stages[0])
    edits = {stage: _last_edit(stage, work) for stage in course}
    edited = [stage for stage in course if edits[stage] > visit.get("time", 0)]
    for result in results_for(sorted(edited, key=lambda s: -edits[s]), work, supervisor):
        if any(task.status != "todo" for task in result.tasks):  # A fresh starter is no edit.
            latest = result.unit
            break
    return first_unfinished(from_stage(course, latest), work, supervisor)


def from_stage(course: Curriculum, first: Unit) -> list[Unit]:
    """Return `first`, and then the stages that follow it, going round.

    No other workshop or project is among them: a student chooses those.
    """
    path = [unit for unit in course if not unit.is_open]
    place = path.index((first.builds_on if first.is_open else None) or first) + 1
    return [first, *(unit for unit in path[place:] + path[:place] if unit != first)]


def first_unfinished(
    stages: Sequence[Unit], work: Path, supervisor: Supervisor | None = None
) -> StageResult | None:
    """Return the first of `stages` that is in the workspace and has a task left."""
    present = [stage for stage in stages if (work / stage.folder).is_dir()]
    return next((r for r in results_for(present, work, supervisor) if r.unfinished), None)


def _last_edit(unit: Unit, work: Path) -> float:
    paths = paths_of(unit, work / unit.folder).values()
    return max((path.stat().st_mtime for path in paths), default=0)


def hints_seen(task: Task, work: Path) -> tuple[str, ...]:
    """Return the hints for a task that have been asked for so far."""
    return task.hints[: read_state(work, "hints").get(task.name, 0)]


def next_hint(task: Task, work: Path) -> tuple[str, ...]:
    """Reveal one more hint, and return all those revealed."""
    seen = task.hints[: len(hints_seen(task, work)) + 1]
    write_state(work, "hints", read_state(work, "hints") | {task.name: len(seen)})
    return seen


def forget_hints(tasks: Sequence[Task], work: Path) -> None:
    """Start these tasks' hints from the first again."""
    write_state(work, "hints", read_state(work, "hints") | {task.name: 0 for task in tasks})
