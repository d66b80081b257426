"""Put an exception into a plain sentence, with the student's own file and line."""

import re
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import FrameType

from course.checking.advice import BY_TYPE, advise
from course.checking.calls import WrongCall, wrong_call_behind
from course.checking.problems import Forbidden, NeedsTask, Problem, TooSlow
from course.checking.verdicts import Status
from course.checking.wording import paragraphs, printable, quote_line
from game.errors import NotWrittenYet

Sources = Mapping[str, Sequence[str]]
"""The lines of the student's files, by name. Only these files are quoted."""


def student_frames(error: BaseException, folder: Path) -> list[tuple[FrameType, int]]:
    """Return the student's frames and line numbers in a traceback, the innermost last."""
    inside = str(folder)
    steps = traceback.walk_tb(error.__traceback__)
    return [
        (frame, line or 0) for frame, line in steps if frame.f_code.co_filename.startswith(inside)
    ]


def explain(
    error: BaseException,
    folder: Path,
    files: Sources,
    file: str,
    *,
    loading: bool = False,
) -> Problem:
    """Return the problem that `error` means for a task in `file`."""
    if isinstance(error, Problem):
        return error
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)  # Make room to carry on.
    frames = student_frames(error, folder)
    places = [(Path(frame.f_code.co_filename).name, line) for frame, line in frames]
    status, sentence, advice = _describe(error, folder)

    quoted = places[-1:]
    if advice is None:
        frame, line = frames[-1] if frames else (None, 0)
        lines = files[places[-1][0]] if places and places[-1][0] in files else []
        first = frame.f_code.co_firstlineno if frame else 1
        code = "\n".join(reversed(lines[first - 1 : line]))
        advice = advise(error, sentence, frame, code, folder)
        if type(error) is not NameError and (call := wrong_call_behind(error, folder)):
            quoted, advice = [(call.file, call.line)], call.advice
        else:
            # The fault may be in the line that called the function in which it came to light.
            quoted = list(dict.fromkeys(places[:1] + quoted))
    where = "\n".join(_quote(files, name, line) for name, line in quoted if name in files)
    cause = advice.partition("\n")[0] if type(error) in BY_TYPE else sentence
    if loading:
        sentence = f"{file} cannot be loaded, so none of its tasks can run. {sentence}"
    own_lines = [line for name, line in places[:1] + quoted if name == file]
    return Problem(
        status, paragraphs(sentence, where, advice), cause, own_lines[-1] if own_lines else None
    )


def blame_call(problem: Problem, call: WrongCall, files: Sources) -> Problem:
    """Return a failure with a wrong call in place of the advice, which guessed at the cause."""
    situation = problem.message.removesuffix(problem.cause).rstrip()
    message = paragraphs(situation, _quote(files, call.file, call.line), call.advice)
    return Problem(problem.status, message, call.advice)


def _quote(files: Sources, file: str, line: int) -> str:
    return f"  {file}\n{quote_line(files[file], line)}"


def _describe(error: BaseException, folder: Path) -> tuple[Status, str, str | None]:
    """Return a status, what happened, and what to do about it if that needs no look at the code."""
    match error:
        case TooSlow():
            return (
                "timeout",
                "Your code ran for too long and was stopped. It is probably in an endless loop.",
                "Does something change each time round the loop, so that it comes to an end?",
            )
        case Forbidden():
            return "error", str(error), ""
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
            return (
                "error",
                f"It calls {error.task}, which does not work yet.",
                "Move the lines that try out your code under `if __name__ == '__main__':`.",
            )
        case ModuleNotFoundError(name=str(name)) if (folder / f"{name}.py").is_file():
            return (
                "error",
                f"Python cannot find a module called {name}.",
                f"A file of the same stage needs a dot: `from .{name} import ...`.",
            )
    text = re.sub(r"_tanks_mount_\d+\.", "", printable(str(error), 300))
    text = re.sub(r" \([^()]*\.py\)$", "", text)  # An ImportError ends with a full path.
    sentence = f"Your code stopped with {type(error).__name__}" + (f": {text}" if text else ".")
    return "error", sentence, None
