"""Put an exception into a plain sentence, with the student's own file and line."""

import ast
import importlib.util
import re
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import FrameType, TracebackType

from course.mount import PREFIX
from course.problems import Forbidden, NeedsTask, Problem, Status, TooSlow
from course.runner.advice.calls import WrongCall, wrong_call_behind
from course.runner.advice.crash import Crash
from course.runner.advice.exceptions import advise, values_in
from course.runner.postponing import POSTPONED, Postponed, is_outsider
from course.wording import paragraphs, printable, quote_line
from game.errors import NotWrittenYet

Sources = Mapping[str, Sequence[str]]
"""The lines of the student's files, by name. Only these files are quoted."""


TRYING_OUT = (
    "Code outside any function runs whenever its file is imported, and a check imports it. "
    "If this line starts or tries out your code, delete it, or indent it under this one:\n\n"
    '  if __name__ == "__main__":'
)
STOPS_A_PROGRAM = (TooSlow, SystemExit, NotWrittenYet, NeedsTask)
OUTSIDE_THE_STAGE = (
    "Check the spelling. Or is that something that you added yourself? A stage is checked on top "
    "of the course's own earlier stages, so copy your helper into this stage's folder."
)


def student_frames(error: BaseException, folder: Path) -> list[tuple[FrameType, int]]:
    """Return the student's frames and line numbers in a traceback, the innermost last."""
    return [(step.tb_frame, step.tb_lineno or 0) for step in _student_steps(error, folder)]


def explain(
    error: BaseException,
    folder: Path,
    files: Sources,
    file: str,
    *,
    loading: bool = False,
    is_program: bool = False,
    homes: Mapping[str, str] | None = None,
) -> Problem:
    """Return the problem that `error` means for a task in `file`.

    `homes` gives the module that defines each name of the stage, for suggesting an import.
    A program is meant to have code outside its functions.
    """
    if isinstance(error, Problem):
        return error
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)  # Make room to carry on.
    steps = _student_steps(error, folder)
    places = [(_file_of(step, folder), step.tb_lineno or 0) for step in steps]
    crash = Crash(steps[-1], files.get(places[-1][0], [])) if steps else None
    status, sentence, advice = _describe(error, crash)

    quoted, cause, values = places[-1:], sentence, ""
    if advice is None:
        advice = advise(error, crash, homes or {}) if crash else ""
        if type(error) is not NameError and (call := wrong_call_behind(error, folder)):
            quoted, advice = [(call.file, call.line)], call.advice
        else:
            # The fault may be in the line that called the function in which it came to light.
            quoted = list(dict.fromkeys(places[:1] + quoted))
        cause = advice.partition("\n")[0] or f"{type(error).__name__}."
        values = values_in(crash) if crash and not advice else ""
    start, statement = _top_level_statement(steps, files, folder)
    statement = None if is_program else statement
    if statement and isinstance(error, STOPS_A_PROGRAM):
        # The code that this line calls may well be right, when it is the game that calls it.
        if isinstance(error, TooSlow) and start != places[-1]:
            sentence = "This line calls something that runs for too long, and was stopped."
        quoted, advice, cause = [start], TRYING_OUT, "Code that runs when its file is imported."
    elif isinstance(statement, ast.Expr | ast.Assert):
        advice = paragraphs(advice, TRYING_OUT)
    where = "\n".join(_quote(files, name, line) for name, line in quoted if name in files)
    if loading:
        sentence = f"{file} cannot be loaded, so none of its tasks can run. {sentence}"
    own_lines = [line for name, line in places[:1] + quoted if name == file]
    message = paragraphs(sentence, where, values, advice)
    return Problem(status, message, cause, own_lines[-1] if own_lines else None)


def blame_call(call: WrongCall, files: Sources) -> tuple[str, str]:
    """Return the line that makes a wrong call, as it is quoted, and the advice on it."""
    return _quote(files, call.file, call.line), call.advice


def _quote(files: Sources, file: str, line: int) -> str:
    return f"  {file}\n{quote_line(files[file], line)}"


def _student_steps(error: BaseException, folder: Path) -> list[TracebackType]:
    steps, step = [], error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename.startswith(str(folder)):
            steps.append(step)
        step = step.tb_next
    return steps


def _file_of(step: TracebackType, folder: Path) -> str:
    path = Path(step.tb_frame.f_code.co_filename)
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name


def _top_level_statement(
    steps: list[TracebackType], files: Sources, folder: Path
) -> tuple[tuple[str, int], ast.AST | None]:
    """Return the file and line outside any function that led here, and the statement there."""
    for step in reversed(steps):
        if step.tb_frame.f_code.co_name == "<module>":
            file = _file_of(step, folder)
            around = Crash(step, files.get(file, [])).around
            return (file, step.tb_lineno or 0), around[1] if around[1:] else None
    return ("", 0), None


def _outsider_behind(error: BaseException, crash: Crash | None) -> str | None:
    """Return the package from outside Python and the course that the code tried to use."""
    if isinstance(error, ModuleNotFoundError) and error.name and not error.name.startswith(PREFIX):
        return error.name if is_outsider(error.name) else None
    if type(error) is NameError and crash:
        postponed: dict[str, Postponed] = crash.frame.f_globals.get(POSTPONED, {})
        return postponed[error.name].outsider if error.name in postponed else None
    return None


def _refuse(outsider: str, crash: Crash | None) -> tuple[Status, str, str]:
    package = crash.frame.f_globals.get("__package__") if crash else None
    if package and importlib.util.find_spec(f"{package}.{outsider}"):
        return (
            "error",
            f"Python cannot find a module called {outsider}.",
            f"A file of the same stage needs a dot: `from .{outsider} import ...`.",
        )
    return (
        "error",
        f"Your code uses `{outsider}`, which is not part of the course or of every Python.",
        "It has to run on other computers too, your teacher's among them, so write this without "
        "it. If your editor added that import by itself, delete it, and check the name.",
    )


def _describe(error: BaseException, crash: Crash | None) -> tuple[Status, str, str | None]:
    """Return a status, what happened, and what to do about it if that needs no look at the code."""
    if outsider := _outsider_behind(error, crash):
        return _refuse(outsider, crash)
    match error:
        case TooSlow():
            return (
                "timeout",
                "Your code ran for too long and was stopped. It is probably in an endless loop.",
                "Does something change each time round the loop, so that it comes to an end?",
            )
        case Forbidden():
            return "error", str(error), ""
        case ModuleNotFoundError(name="pygame"):
            return (
                "error",
                "Your code uses pygame, and there is none here: it needs the desktop.",
                "Only the tasks in desktop.py use pygame. The others draw on the `canvas` that "
                "they are given, and take `Box` and `Point` from `game.geometry`.",
            )
        case SystemExit():
            return (
                "error",
                "Your code calls sys.exit(), exit() or quit(), which would end the whole game.",
                "To leave a function, use return.",
            )
        case RecursionError():
            return (
                "error",
                "Your code is in an endless recursion: a function keeps calling itself.",
                "Did you mean to call another function, or is the case that stops it missing?",
            )
        case MemoryError():
            return (
                "error",
                "Your code used too much memory and was stopped.",
                "Does a list grow inside a loop that never ends?",
            )
        case NotWrittenYet() | NeedsTask():
            return "error", f"It calls {error.task}, which does not work yet.", ""
    text = re.sub(r"_tanks_mount_\d+\.", "", printable(str(error), 300))
    text = re.sub(r" \([^()]*\.py\)$", "", text)  # An ImportError ends with a full path.
    sentence = f"Your code stopped with {type(error).__name__}" + (f": {text}" if text else ".")
    if isinstance(error, ImportError) and crash and (error.name or "").startswith(PREFIX):
        is_elsewhere = not str(error.name).startswith(crash.frame.f_globals["__package__"])
        return "error", sentence, OUTSIDE_THE_STAGE if is_elsewhere else None
    return "error", sentence, None
