"""Put an exception into a plain sentence, with the student's own file and line."""

import difflib
import re
import traceback
from collections.abc import Mapping
from pathlib import Path
from types import FrameType

from course.checking.compiling import Compiled
from course.checking.problems import Forbidden, NeedsTask, Problem, TooSlow
from course.checking.verdicts import Status
from course.checking.wording import paragraphs, printable, quote_line
from game.errors import NotWrittenYet

ADVICE: dict[type[BaseException], str] = {
    UnboundLocalError: "A variable is read before any line has given it a value.",
    NameError: "Python does not know that name. Check its spelling, and that it is imported.",
    IndexError: "An index is past the end. A list of n things has the indexes 0 to n - 1.",
    KeyError: "The dictionary or set has no such key. Test with `in` first.",
    ZeroDivisionError: "Something was divided by zero. Deal with that case first.",
    AttributeError: "Check the spelling, and that the thing before the dot is what you think.",
    TypeError: "A value is not of the kind that this line needs. Print the values to see which.",
}
SPECIAL_ADVICE = {
    "NoneType": (
        "Something here is None. If the docstring says that it may be, test for that first. "
        "Otherwise, did a function that you call end without `return`?"
    ),
    "'float' object cannot be interpreted|integers or slices, not float": (
        "A whole number is needed here. `/` always gives a float, and so does `//` on a float: "
        "use int(), math.floor() or math.ceil()."
    ),
    "can't set attribute|cannot assign to field|has no setter": (
        "That kind of value never changes. Make a new one, and store it in place of the old."
    ),
    "changed size during iteration": "Loop over a copy if you add or remove things in the loop.",
}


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
    files: Mapping[str, Compiled],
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
    status, sentence, advice = _describe(error, folder, frames[-1][0] if frames else None)

    where = None
    if places and places[-1][0] in files:
        name, line = places[-1]
        where = f"  {name}\n{quote_line(files[name].lines, line)}"
    cause = advice if type(error) in ADVICE else sentence
    if loading:
        sentence = f"{file} cannot be loaded, so none of its tasks can run. {sentence}"
    own_lines = [line for name, line in places if name == file]
    return Problem(
        status, paragraphs(sentence, where, advice), cause, own_lines[-1] if own_lines else None
    )


def _describe(
    error: BaseException, folder: Path, frame: FrameType | None
) -> tuple[Status, str, str]:
    """Return a status, what happened, and what to do about it."""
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
    return "error", sentence, _advice(error, text, frame)


def _advice(error: BaseException, text: str, frame: FrameType | None) -> str:
    for pattern, advice in SPECIAL_ADVICE.items():
        if re.search(pattern, text):
            return advice
    known: list[str] = []
    if type(error) is NameError and frame:
        known = [*frame.f_code.co_varnames, *frame.f_globals, *frame.f_builtins]
    elif isinstance(error, AttributeError):
        known = dir(error.obj)
    name = getattr(error, "name", None) or ""
    if close := difflib.get_close_matches(name, set(known) - {name}, n=1, cutoff=0.75):
        return f"Python does not know `{name}`. Did you mean `{close[0]}`?"
    return ADVICE.get(type(error), "")
