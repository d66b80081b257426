"""Hand each mutant to its task's checkers, as if a student had written it."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from course.authoring.mutation.mutants import Mutant, mutants_of
from course.boxes.limits import Limits
from course.checking.supervisor import Supervisor
from course.curriculum import Task, Unit
from course.problems import CheckerFault

LIMITS = Limits(cpu_seconds=0.5)
"""Short, because many mutants never end."""


def judge_stage(stage: Unit, seed: int) -> Iterator[tuple[Task, Mutant, bool]]:
    """Yield every mutant of a stage, with its task and whether it survived."""
    with tempfile.TemporaryDirectory() as scratch, Supervisor([stage], limits=LIMITS) as supervisor:
        work = Path(scratch)
        shutil.copytree(stage.reference, work / stage.folder)

        def passes(task: Task, source: str) -> bool:
            (work / stage.folder / task.file).write_text(source, encoding="utf-8")
            return not supervisor.check(stage, work, seed=seed, only=[task.name]).unfinished

        for task in stage.tasks:
            source = (stage.reference / task.file).read_text(encoding="utf-8")
            for mutant in mutants_of(source, task.name):
                yield task, mutant, passes(task, mutant.source)
            # This puts the file back, too. Checks that fail everything would seem perfect.
            if not passes(task, source):
                raise CheckerFault(f"The reference for {task.name} fails its own checks.")
