"""What to do about an exception that Python raised."""

import difflib
import re
from pathlib import Path
from types import FrameType

from course.checking.imports import KNOWN, import_for
from course.checking.wording import a_or_an, look_alike
from course.mount import PREFIX

BY_TYPE: dict[type[BaseException], str] = {
    UnboundLocalError: "A variable is read before any line has given it a value.",
    NameError: "Python does not know that name. Check its spelling, and that it is imported.",
    IndexError: "An index is past the end. A list of n things has the indexes 0 to n - 1.",
    KeyError: "The dictionary or set has no such key. Test with `in` first.",
    ZeroDivisionError: "Something was divided by zero. Deal with that case first.",
    AttributeError: "Check the spelling, and that the thing before the dot is what you think.",
    TypeError: "A value is not of the kind that this line needs. Print the values to see which.",
}
# Each pattern is looked for in Python's message, then a new line, then the student's line of code.
BY_PATTERN = {
    r"NoneType(?!.*not callable)": (
        "Something here is None. If the docstring says that it may be, test for that first. "
        "Otherwise, did a function that you call end without `return`?"
    ),
    "'float' object cannot be interpreted|integers or slices, not float": (
        "A whole number is needed here. `/` always gives a float, and so does `//` on a float: "
        "use int(), math.floor() or math.ceil()."
    ),
    "property 'alive' of 'Tank' object has no setter": (
        "A tank's `alive` is worked out from its `health`, so it cannot be set. Change `health`."
    ),
    r"property '(\w+)' of '(?!Box')\w+' object has no setter": (
        r"`\1` is worked out afresh from other fields each time that you read it, so it cannot "
        "be set. Change what it is worked out from."
    ),
    "can't set attribute|cannot assign to field|has no setter": (
        "That kind of value never changes. Make a new one, and store it in place of the old."
    ),
    "changed size during iteration": "Loop over a copy if you add or remove things in the loop.",
    r"object is not callable\n.*\.(\w+)\(\)": (
        r"Is `\1` a value, and not a function? Then drop the brackets after it."
    ),
    "object is not callable": (
        "Brackets after a name call it, and something here is not a function. Drop its brackets, "
        "or use [ ] to look a thing up. Or has a variable of yours taken a function's name?"
    ),
    r"tuple expected at most 1 argument.*\n.*Cell\(": (
        "`Cell` is only a name for a pair of numbers. Write the pair itself: `(col, row)`."
    ),
    r"randint\(\) missing 1": (
        "`randint` takes two numbers, the lowest and the highest. If you have them as a pair, "
        "unpack it first: `low, high = pair`."
    ),
    r"(unpack non-iterable int|'int' object is not subscriptable)[^\n]*\n(?s:.*)deque\(\w+\)": (
        "`deque(cell)` makes a queue of that cell's two numbers. For a queue that holds the one "
        "cell, put it in a list: `deque([cell])`."
    ),
    r"list.remove\(x\): x not in list": "That is not in the list. Has it been removed already?",
}
OUTSIDE_THE_STAGE = (
    "Check the spelling. Or is that something that you added yourself? A stage is checked on top "
    "of the course's own earlier stages, so copy your helper into this stage's folder."
)
OF_RANDOM = {"random", "randint", "randrange", "choice", "rng"}


def advise(
    error: BaseException, text: str, frame: FrameType | None, code: str, folder: Path
) -> str:
    """Return advice on `error`, whose message is `text`.

    `code` is the line that raised it in `frame`, followed by the lines of that function above it.
    """
    for pattern, advice in BY_PATTERN.items():
        if found := re.search(pattern, f"{text}\n{code}"):
            return found.expand(advice)
    name = getattr(error, "name", None) or ""
    if isinstance(error, ImportError) and name.startswith(PREFIX) and folder.name not in name:
        return OUTSIDE_THE_STAGE
    if type(error) is NameError and frame and name:
        return _unknown_name(name, frame, code.partition("\n")[0], folder)
    if isinstance(error, AttributeError) and name:
        return _unknown_attribute(name, error.obj)
    return BY_TYPE.get(type(error), "")


def _unknown_name(name: str, frame: FrameType, line: str, folder: Path) -> str:
    if name in OF_RANDOM and "world" in frame.f_code.co_varnames:
        return "All chance comes from `world.rng`, which has `randint`, `choice` and the rest."
    # A small name that is not called is more likely a variable that was never set.
    importable = name in KNOWN or not name.islower() or f"{name}(" in line
    package = frame.f_globals.get("__package__") or ""
    if importable and (needed := import_for(name, folder, package)):
        return f"This file does not import `{name}` yet. Add this line at its top:\n\n  {needed}"
    known = [*frame.f_code.co_varnames, *frame.f_globals, *frame.f_builtins]
    return _did_you_mean(name, known) or BY_TYPE[NameError]


def _unknown_attribute(name: str, thing: object) -> str:
    inherited = dir(tuple) if hasattr(thing, "_fields") else []
    known = [each for each in dir(thing) if not each.startswith("_") and each not in inherited]
    if guess := _did_you_mean(name, known + ["_replace"] * bool(inherited)):
        return guess
    if not type(thing).__module__.startswith("game.") or not known:
        return BY_TYPE[AttributeError]
    kind = a_or_an(type(thing).__name__)
    return f"The thing before the dot is {kind}, which has only these: {', '.join(known)}."


def _did_you_mean(name: str, known: list[str]) -> str | None:
    close = difflib.get_close_matches(name, set(known) - {name}, n=1, cutoff=0.75)
    guess = f"Python does not know `{name}`. Did you mean `{close[0]}`?" if close else None
    # A student who names things in their own language needs no word on letters.
    return guess if close and not close[0].isascii() else look_alike(name) or guess
