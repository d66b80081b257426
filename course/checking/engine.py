"""Check one unit: run each task's checkers, and give it a verdict.

There is one rule for scores: the reference for the earlier stages, the student's code for this
one, and nothing later. This module needs no threads, signals or other processes, so it cannot stop
an endless loop by itself: see `Stopwatch`, and `Supervisor` for code that may do anything.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from course.checking.diagnosis import diagnose, look_again
from course.checking.plan import Plan, prepare
from course.checking.trial import AnyRunner, Trial
from course.checking.verdicts import Verdict, verdict_on
from course.curriculum import Unit
from course.curriculum.own_files import read_files, refuse_too_much, worked_on
from course.problems import CheckerFault, Problem, Waiting
from course.runner.running import Runner
from course.runner.shared import loaded
from course.runner.stopwatch import Stopwatch
from course.wording import paragraphs, printable
from game.errors import UserError

MAX_MESSAGE = 6_000

LACKS = (
    "Your code calls {}, which does nothing in the sandbox that it was graded in. If it passes "
    "`tanks check`, ask your teacher to grade it with real pygame."
)


def check_stage(
    unit: Unit,
    work: Path,
    *,
    seed: int = 0,
    only: Collection[str] | None = None,
    done: Sequence[Verdict] = (),
    stopwatch: Stopwatch | None = None,
    on_reliance: Callable[[str], None] = lambda task: None,
    on_more_time: Callable[[], None] = lambda: None,
    runner: "AnyRunner | None" = None,
) -> Iterator[Verdict]:
    """Yield a verdict for each task of a unit, in the manifest's order, as soon as it is known.

    The files are read anew on every call. `only` names the tasks to check. `done` holds verdicts
    from a run that was cut short: those tasks are not run or yielded again. `on_reliance` hears of
    the unfinished tasks that a task calls, before they have a chance to end the process.
    `on_more_time` hears when a checker starts a task's time afresh.
    Without a `runner`, the student's code runs in this process.
    """
    plan = prepare(unit)
    stopwatch = stopwatch or Stopwatch()
    runner = runner or runner_here(plan, work, stopwatch)
    verdicts = {verdict.name: verdict for verdict in done}
    obstacle = _obstacle(unit, work / unit.folder) if unit.is_open else None
    for task in unit.tasks:
        if task.name not in verdicts and (only is None or task.name in only):
            unfinished = {v.name: v.status for v in verdicts.values() if v.status != "passed"}
            trial = Trial(plan, runner, task, unfinished, on_reliance, on_more_time)
            waits = (Waiting(task.name, other) for other in task.needs if other in unfinished)
            problem = obstacle or next(waits, None)
            verdict = _verdict(trial, problem) if problem else _judge(trial, seed, stopwatch)
            if verdict.status == "timeout" and runner.slow_down():
                again = Trial(plan, runner, task, unfinished, on_more_time=on_more_time)
                closer = _judge(again, seed, stopwatch)
                verdict = closer if closer.status == "timeout" else verdict
            verdicts[task.name] = verdict
            yield verdict


def runner_here(plan: Plan, work: Path, stopwatch: Stopwatch, attended: bool = False) -> Runner:
    """Return a runner that shares this process with the checkers."""
    watched = loaded("game", plan.package + ".", "course.kit", "_tanks_checkers")
    unit = plan.unit
    folder = unit.reference if work == unit.shelf.references else work.resolve() / unit.folder
    return Runner(plan.brief, folder, plan.package, watched, stopwatch, attended)


def _obstacle(unit: Unit, folder: Path) -> Problem | None:
    """Return the reason, if there is one, to run nothing of an open unit."""
    files = read_files(unit, folder)
    try:
        refuse_too_much(unit, [len(data) for data in files.values()])
    except UserError as error:
        return Problem("error", str(error))
    if not worked_on(unit, files):
        return Problem("todo", f"{unit.label.capitalize()} is not started yet.")
    return None


def _judge(trial: Trial, seed: int, stopwatch: Stopwatch) -> Verdict:
    """Run a task's checks as far as the first that does not pass."""
    checks = [check for check in trial.plan.checks if check.task == trial.task.name]
    if not trial.is_graded:
        checks = [check for check in checks if not hasattr(check.function, "only_in_grading")]
    if not checks:
        raise CheckerFault(f"{trial.task.name} has no checker.")
    printed: list[str] = []
    check = problem = None
    with trial:
        try:
            stopwatch.reset()
            with stopwatch.counting():
                trial.runner.load()
                for check in checks:
                    printed.append(trial.begin_check(seed))
                    trial.run(check, seed)
        except (KeyboardInterrupt, CheckerFault):
            raise
        except BaseException as error:
            problem = diagnose(trial, error)
        printed.append(trial.runner.take_printed())
        if check and (problem is None or problem.status in ("failed", "error")):
            spoiling = trial.spoiling()
            if problem and not spoiling and not trial.task.needs_time:
                with stopwatch.counting():
                    problem = look_again(problem, trial, checks[: checks.index(check) + 1], seed)
            problem = spoiling or problem

    # Show what loading printed, and then the check that failed, or else the first that printed.
    on_loading, *on_checking = printed
    shown = on_checking[-1:] if problem else list(filter(None, on_checking))[:1]
    output = printable("".join([on_loading, *shown]), MAX_MESSAGE).rstrip("\n")
    return _verdict(trial, problem, output=output, check=check.id if check and problem else "")


def _verdict(trial: Trial, problem: Problem | None, **details: str) -> Verdict:
    unit, task = trial.plan.unit, trial.task
    if problem is None:
        warning = printable(trial.warning, MAX_MESSAGE)
        return verdict_on(unit, task, "passed", message=warning, line=trial.line, **details)
    is_wrong = problem.status in ("failed", "error")
    details["lacks"] = lacks = printable(trial.runner.lacks(), 300) if is_wrong else ""
    message = paragraphs(printable(problem.message, MAX_MESSAGE), lacks and LACKS.format(lacks))
    cause, line = printable(problem.cause, 400), problem.line or trial.line
    return verdict_on(
        unit, task, problem.status, message=message, cause=cause, line=line, **details
    )
