"""Find out why a check did not pass: by whose fault, and with a second look where that helps."""

import traceback
from collections.abc import Callable, Sequence
from functools import partial

from course.checking.checkers import Check
from course.checking.trial import NO_RESULT, Trial
from course.problems import Problem, Waiting
from course.wording import indented, paragraphs, printable, show

LAST_CALLS = 10
"""So many calls before a failure are tried again in fresh modules. All of them would be slow."""

REMEMBERS = (
    "This case passes when it is run alone, so your code remembers something from one call to the "
    "next. Is a list, set or dictionary made outside the function, or as a parameter's default? "
    "Make it inside the function, so that each call starts afresh."
)


def diagnose(trial: Trial, error: BaseException) -> Problem:
    """Return what an exception means for the task on trial."""
    problem = trial.runner.explain(error)
    if problem and problem.status in ("todo", "waiting"):
        return problem
    if trial.relied_on:
        return Waiting(trial.task.name, trial.relied_on)
    return problem or _surprised_checker(trial, error)


def look_again(problem: Problem, trial: Trial, checks: Sequence[Check], seed: int) -> Problem:
    """Run the last of `checks`, which failed, in other ways. Add any cause that shows.

    This has only what is left of the task's time.
    """

    def again(some: Sequence[Check] = checks[-1:], forgets_after: int | None = None) -> None:
        trial.runner.load()
        trial.forgets_after = forgets_after
        for check in some:
            trial.begin_check(seed)
            trial.run(check, seed)

    # Running them all as before tells memory from luck.
    alone = partial(again, forgets_after=max(0, trial.calls - LAST_CALLS))
    if trial.earlier_calls + trial.calls > 1 and _passes(alone):
        return problem if _passes(partial(again, checks)) else problem.because("", REMEMBERS)
    if problem.status == "failed" and (found := trial.runner.wrong_call(lambda: again())):
        return problem.because(*found)
    return problem


def _passes(run: Callable[[], None]) -> bool:
    try:
        run()
    except KeyboardInterrupt:
        raise
    except BaseException:
        return False
    return True


def _surprised_checker(trial: Trial, error: BaseException) -> Problem:
    """Explain an exception in the checker's own code: it was handed something it cannot use."""
    if isinstance(error, AssertionError) and str(error):
        return Problem("failed", str(error))
    name = trial.task.name
    returns = trial.plan.brief.contracts[name].returns
    if isinstance(error, AssertionError):  # A teacher's plain `assert`.
        claim = traceback.extract_tb(error.__traceback__)[-1].line or ""
        has_result = returns and trial.result is not NO_RESULT
        result = f"{name} last returned {show(trial.result)}." if has_result else ""
        return Problem("failed", paragraphs("This does not hold:", indented(claim), result), claim)
    if returns and trial.result is not NO_RESULT:
        opening = f"{name} should return a value of type {returns}, but it returned this:"
        value = indented(show(trial.result))
    elif trial.plan.unit.is_open:
        opening, value = "Your code did something that the lesson does not allow for.", ""
    else:
        opening, value = f"{name} did something that its docstring does not allow for.", ""
    detail = f"Using it led to {type(error).__name__}: {printable(str(error), 200)}"
    return Problem("failed", paragraphs(opening, value, detail), "A result of the wrong kind.")
