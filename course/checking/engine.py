"""Check one stage inside this process.

There is one rule for scores: the reference for the earlier stages, the student's code for this
one, and nothing later. This module needs no threads, signals or other processes, so it cannot stop
an endless loop by itself: see `Stopwatch`, and `Supervisor` for code that nobody has vetted.
"""

import gc
import random
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from course.checking.checkers import Check
from course.checking.diagnosis import diagnose
from course.checking.plan import prepare
from course.checking.trial import Trial
from course.checking.verdicts import Verdict, verdict_on
from course.curriculum import Unit
from course.problems import Problem
from course.runner.advice.calls import wrong_call_during
from course.runner.advice.explaining import blame_call
from course.runner.guards import Printed, unattended
from course.runner.loading import StageLoader
from course.runner.stopwatch import Stopwatch
from course.wording import printable

MAX_MESSAGE = 6_000


def check_stage(
    unit: Unit,
    work: Path,
    *,
    seed: int = 0,
    only: Collection[str] | None = None,
    done: Sequence[Verdict] = (),
    stopwatch: Stopwatch | None = None,
    on_reliance: Callable[[str], None] | None = None,
) -> Iterator[Verdict]:
    """Yield a verdict for each task of a stage, in the manifest's order, as soon as it is known.

    The files are read anew on every call. `only` names the tasks to check. `done` holds verdicts
    from a run that was cut short: those tasks are not run or yielded again. `on_reliance` hears of
    the first unfinished task that each task calls, before that has a chance to end the process.
    """
    plan = prepare(int(unit.key))
    loader = StageLoader(plan, work.resolve())
    stopwatch = stopwatch or Stopwatch()
    verdicts = {verdict.name: verdict for verdict in done}
    for task in plan.manifest.tasks:
        if task.name not in verdicts and (only is None or task.name in only):
            checks = [check for check in plan.checks if check.task == task.name]
            if not checks:
                raise LookupError(f"{task.name} has no checker")
            trial = Trial(loader, task, verdicts, stopwatch, on_reliance)
            verdicts[task.name] = _judge(trial, checks, seed)
            if "memory" in verdicts[task.name].cause:
                gc.collect()  # What the task hoarded must not count against the next one.
            yield verdicts[task.name]


def _judge(trial: Trial, checks: list[Check], seed: int) -> Verdict:
    """Run a task's checks as far as the first that does not pass."""
    printed = Printed()
    on_loading = on_checking = current = ""
    problem = None
    with trial.loader.fresh(trial.watch), unattended(printed):
        try:
            try:
                trial.stopwatch.start()
                trial.open_task()
                on_loading = printed.take()
                for check in checks:
                    current = check.id
                    run_check(trial, check, seed)
                    latest = printed.take()
                    on_checking = on_checking or latest
            finally:
                trial.stopwatch.stop()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            problem = diagnose(trial, error)
            on_checking = printed.take()
            if problem.status == "failed" and current:
                problem = _with_wrong_call(problem, trial, check, seed)

    output = printable(on_loading + on_checking, MAX_MESSAGE).rstrip("\n")
    manifest = trial.plan.manifest
    if problem is None:
        details = {"message": _warning(trial.loader), "line": trial.line, "output": output}
        return verdict_on(manifest, trial.task, "passed", **details)
    return verdict_on(
        manifest,
        trial.task,
        problem.status,
        message=printable(problem.message, MAX_MESSAGE),
        cause=printable(problem.cause, 400),
        line=problem.line or trial.line,
        output=output,
        check=current,
    )


def _warning(loader: StageLoader) -> str:
    """Mention a syntax error that is in no task, because no verdict may ever point at it."""
    for file, compiled in loader.compiled.items():
        for name, problem in compiled.broken.items():
            if name not in loader.plan.contracts:
                return (
                    f"{name} has a syntax error, on line {problem.line} of {file}. "
                    "The game cannot start until that is mended."
                )
    return ""


def run_check(trial: Trial, check: Check, seed: int) -> None:
    """Run one check, which raises unless it passes."""
    trial.begin_check()
    random.seed(seed)  # Even code that uses the shared generator gets the same verdict each time.
    check.run(trial.code, seed)
    if trial.stray_change:  # This comes last, because a checker's own advice is more to the point.
        raise trial.stray_change


def _with_wrong_call(problem: Problem, trial: Trial, check: Check, seed: int) -> Problem:
    """Look for a call with the wrong kind of argument, which would explain a failure better."""

    def again() -> None:
        try:
            trial.stopwatch.start()
            run_check(trial, check, seed)
        finally:
            trial.stopwatch.stop()

    call = wrong_call_during(again, trial.loader.folder)
    return blame_call(problem, call, trial.loader.sources) if call else problem
