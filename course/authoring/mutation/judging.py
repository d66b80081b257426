"""Hand each mutant to its task's checkers, as if a student had written it."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from course.authoring.mutation.mutants import Mutant, mutants_of, mutants_of_rules
from course.boxes.limits import Limits
from course.checking.supervisor import Supervisor
from course.curriculum import Task, Unit
from course.problems import CheckerFault

LIMITS = Limits(cpu_seconds=0.5)
"""Short, because many mutants never end."""


def judge_stage(stage: Unit, seed: int) -> Iterator[tuple[Task, Mutant, bool]]:
    """Yield every mutant of a stage, with its task and whether it survived.

    An open unit's functions belong to no one task. So all the tasks of a file judge its mutants,
    which come with the unit's key in place of a task's name.
    """
    limits = Limits() if stage.is_open else LIMITS  # Whole scenes take their time.
    with tempfile.TemporaryDirectory() as scratch, Supervisor([stage], limits=limits) as supervisor:
        work = Path(scratch)
        shutil.copytree(stage.reference, work / stage.folder)

        def passes(task: Task, source: str) -> bool:
            (work / stage.folder / task.file).write_text(source, encoding="utf-8")
            return not supervisor.check(stage, work, seed=seed, only=[task.name]).unfinished

        if stage.is_open:
            for file in dict.fromkeys(task.file for task in stage.tasks):
                if not file.startswith("test_"):  # A student's tests are judged on broken code.
                    yield from _judge_file(stage, file, passes)
            return
        for task in stage.tasks:
            source = (stage.reference / task.file).read_text(encoding="utf-8")
            for mutant in mutants_of(source, task.name):
                yield task, mutant, passes(task, mutant.source)
            # This puts the file back, too. Checks that fail everything would seem perfect.
            if not passes(task, source):
                raise CheckerFault(f"The reference for {task.name} fails its own checks.")


def _judge_file(
    unit: Unit, file: str, passes: Callable[[Task, str], bool]
) -> Iterator[tuple[Task, Mutant, bool]]:
    tasks = [task for task in unit.tasks if task.file == file]
    whole = tasks[0]._replace(name=str(unit.key))
    source = (unit.reference / file).read_text(encoding="utf-8")
    for mutant in mutants_of_rules(source):
        catcher = next((task for task in tasks if not passes(task, mutant.source)), None)
        tasks.sort(key=lambda task: task != catcher)  # It will probably catch the next one too.
        yield whole, mutant, catcher is None
    if not all(passes(task, source) for task in tasks):
        raise CheckerFault(f"The reference for {unit.label} fails its own checks.")
