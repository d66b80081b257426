"""Find a call that is handed the wrong kind of thing, or whose result is misused."""

import contextlib
import dis
import inspect
import sys
import traceback
import typing
from collections.abc import Callable, Mapping
from pathlib import Path
from types import FrameType, NoneType, UnionType
from typing import Any, NamedTuple

from course.wording import a_or_an, kind_of

PLAIN_VALUES = (str, int, float, list, dict, set, NoneType)

MACHINERY = ("course.checking", "course.runner", "course.boxes")

IN_PLACE = {"sort", "reverse", "append", "appendleft", "extend", "insert", "remove", "clear"}
IN_PLACE |= {"add", "discard", "update"}
"""Python's methods that change a collection, and return None."""

MAKE_ANEW = {"sorted", "reversed", "min", "max", "round", "abs", "floor", "ceil"}
MAKE_ANEW |= {"replace", "_replace", "shifted", "moved", "grown"}
"""Functions of Python and the game that change nothing, and return a new value."""


class WrongCall(NamedTuple):
    """A line of the student's, and what is wrong with the call in it."""

    file: str
    line: int
    advice: str


def wrong_call_behind(error: BaseException, folder: Path) -> WrongCall | None:
    """Return the outermost wrong call on the way to an exception."""
    lines = dict(traceback.walk_tb(error.__traceback__))
    for frame in lines:
        if found := _inspect_call(frame, folder, lines):
            return found
    return None


def wrong_call_during(run: Callable[[], None], folder: Path) -> WrongCall | None:
    """Run a failed check again, and return the first wrong call that raised no exception."""
    found: list[WrongCall] = []
    inspected = set()

    def watch(frame: FrameType, event: str, built_in: Any) -> None:
        caller = _caller(frame) if event == "call" else frame if event == "c_call" else None
        if found or not caller or _is_given(caller, folder):
            return
        if (site := (caller.f_code, caller.f_lasti)) not in inspected:
            inspected.add(site)
            call = _inspect_call(frame, folder, {}) if event == "call" else None
            name = frame.f_code.co_name if event == "call" else built_in.__name__
            if event == "c_call" or (name not in IN_PLACE and _is_given(frame, folder)):
                call = call or _inspect_result(name, caller)
            found.extend(filter(None, [call]))

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        run()
    except KeyboardInterrupt:
        raise
    except BaseException:  # It fails again, as it did the first time.
        pass
    finally:
        sys.setprofile(before)
    return found[0] if found else None


def _is_given(frame: FrameType, folder: Path) -> bool:
    return not frame.f_code.co_filename.startswith(str(folder))


def gives_nothing(name: str, function: object) -> bool:
    """Return whether a function always returns None. If it is not known, go by its name."""
    annotations = getattr(function, "__annotations__", {})
    if "return" in annotations:
        return annotations["return"] in (None, "None")
    is_pythons = not inspect.isfunction(getattr(function, "__func__", function))
    return name == "shuffle" or (is_pythons and name in IN_PLACE)


def nothing_to_keep(name: str) -> str:
    """Return advice on using the result of a function that has none."""
    advice = f"`{name}` does its work and returns None. Call it on a line of its own, with no `=`"
    return f"{advice} or `return`." + " For a sorted copy, use `sorted(...)`." * (name == "sort")


def _inspect_result(name: str, caller: FrameType) -> WrongCall | None:
    """Look at what the caller does next: whether it keeps the result, or drops it."""
    if name not in MAKE_ANEW and not gives_nothing(name, None):
        return None
    steps = dis.get_instructions(caller.f_code)
    following = next(step.opname for step in steps if step.offset > caller.f_lasti)
    promises_a_value = _annotations(caller).get("return", NoneType) is not NoneType
    is_kept = following.startswith("STORE_") or (following == "RETURN_VALUE" and promises_a_value)
    if name not in MAKE_ANEW and is_kept:
        advice = nothing_to_keep(name)
    elif name in MAKE_ANEW and following == "POP_TOP":
        advice = (
            f"`{name}` changes nothing: it returns a new value, and this line throws that away. "
            "Store it, with `=`."
        )
    else:
        return None
    return WrongCall(Path(caller.f_code.co_filename).name, caller.f_lineno, advice)


def _caller(frame: FrameType) -> FrameType | None:
    """Return the frame that made a call, looking past the engine's own wrappers."""
    caller = frame.f_back
    while caller and str(caller.f_globals.get("__package__")).startswith(MACHINERY):
        caller = caller.f_back
    return caller


def _inspect_call(frame: FrameType, folder: Path, lines: dict[FrameType, int]) -> WrongCall | None:
    caller = _caller(frame)
    if not caller or _is_given(caller, folder):
        return None
    function, annotations, arguments = _call_in(frame)
    for name, wanted in annotations.items():
        if name in arguments and not _will_do(given := arguments[name], wanted):
            kind = " or ".join(option.__name__ for option in _options(wanted))
            advice = (
                f"`{function}` wants {a_or_an(kind.replace('NoneType', 'None'))} "
                f"for `{name}`, and you gave it {kind_of(given)}."
            )
            advice += _how_to_get(given, wanted)
            line = lines.get(caller, caller.f_lineno)
            return WrongCall(Path(caller.f_code.co_filename).name, line, advice)
    return None


def _call_in(frame: FrameType) -> tuple[str, dict[str, Any], Mapping[str, Any]]:
    """Return the name, the annotations and the arguments of the function that a frame runs."""
    names = frame.f_locals
    if frame.f_code.co_qualname != "LentFunction.__call__":
        return frame.f_code.co_name, _annotations(frame), names
    function = names["self"]  # It stands in for one of the checker's, which is outside the box.
    signature = inspect.signature(function)
    annotations = {name: each.annotation for name, each in signature.parameters.items()}
    arguments = dict(zip(annotations, names["args"], strict=False)) | names["kwargs"]
    return function.__name__, annotations, arguments


def _how_to_get(given: object, wanted: Any) -> str:
    """Point to the one field of `given` that would do, if there is just one."""
    if given is None:
        return " If that value may be None, test for it first."
    if not _is_of_game(type(given)) or not all(map(_is_of_game, _options(wanted))):
        return ""
    names = [name for name in dir(given) if name not in ("previous", "shown") and name[0] != "_"]
    fitting = [name for name in names if isinstance(getattr(given, name, None), wanted)]
    return f" Did you mean its `{fitting[0]}`?" if len(fitting) == 1 else ""


def _annotations(frame: FrameType) -> dict[str, Any]:
    """Return the annotated parameters of the function that a frame is running."""
    first, *rest = frame.f_code.co_qualname.split(".")
    function: Any = frame.f_globals.get(first)
    for name in rest:
        function = getattr(function, name, None)
    with contextlib.suppress(Exception):  # A student's own annotation may be anything.
        if inspect.unwrap(function).__code__ is frame.f_code:
            return typing.get_type_hints(function)
    return {}


def _options(wanted: Any) -> tuple[Any, ...]:
    return typing.get_args(wanted) if isinstance(wanted, UnionType) else (wanted,)


def _will_do(given: object, wanted: Any) -> bool:
    """Object only where it is certain: a checker's stand-in or a plain tuple may well do."""
    if not (type(given) in PLAIN_VALUES or _is_of_game(type(given))):
        return True
    for option in _options(wanted):
        if option in (int, float):
            if isinstance(given, int | float):
                return True
        elif not (option is NoneType or _is_of_game(option)) or isinstance(given, option):
            return True
    return False


def _is_of_game(kind: object) -> bool:
    return (
        isinstance(kind, type)
        and kind.__module__.startswith("game.")
        and not getattr(kind, "_is_protocol", False)
    )
