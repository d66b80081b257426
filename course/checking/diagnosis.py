"""Decide whose fault it is when a check does not pass: this task's, or another's."""

from course.checking.trial import NO_RESULT, Trial
from course.problems import BrokenFile, NeedsTask, Problem, Waiting
from course.runner.advice.explaining import explain, student_frames
from course.wording import indented, paragraphs, printable, show
from game.errors import NotWrittenYet


def diagnose(trial: Trial, error: BaseException) -> Problem:
    """Return what an exception means for the task on trial."""
    task, loader = trial.task, trial.loader
    if isinstance(error, BrokenFile) and error.file != task.file:
        if any(other.file == error.file for other in trial.plan.manifest.tasks):
            return Waiting(task.name, error.file, "cannot be loaded")
        return Problem(error.status, error.message, error.cause)
    if isinstance(error, NotWrittenYet) and error.task == task.name:
        return Problem(
            "todo",
            f"{task.name} still reaches its `raise NotWrittenYet` line. "
            "Delete that line when your own code is in its place.",
            line=explain(error, loader.folder, loader.sources, task.file).line,
        )
    if isinstance(error, NotWrittenYet):
        return Waiting(task.name, error.task, "is not written yet")
    if other := error.task if isinstance(error, NeedsTask) else trial.relied_on:
        return Waiting(task.name, other)
    if isinstance(error, Problem):
        return error
    # pytest.raises and pytest.fail raise an exception that is not an `Exception`.
    from_checker = isinstance(error, Exception) or type(error).__name__ == "Failed"
    if from_checker and not student_frames(error, loader.folder):
        return _surprised_checker(trial, error)
    return explain(error, loader.folder, loader.sources, task.file, homes=trial.plan.homes)


def _surprised_checker(trial: Trial, error: BaseException) -> Problem:
    """Explain an exception in the checker's own code: it was handed something it cannot use."""
    if isinstance(error, AssertionError) and str(error):
        return Problem("failed", str(error))
    name = trial.task.name
    returns = trial.plan.contracts[name].returns
    if returns and trial.result is not NO_RESULT:
        opening = f"{name} should return a value of type {returns}, but it returned this:"
        value = indented(show(trial.result))
    else:
        opening, value = f"{name} did something that its docstring does not allow for.", ""
    detail = f"Using it led to {type(error).__name__}: {printable(str(error), 200)}"
    return Problem("failed", paragraphs(opening, value, detail), "A result of the wrong kind.")
