"""Find a call that hands a function the wrong kind of thing, going by its annotations."""

import contextlib
import inspect
import sys
import traceback
import typing
from collections.abc import Callable
from pathlib import Path
from types import FrameType, NoneType, UnionType
from typing import Any, NamedTuple

from course.checking.wording import a_or_an

PLAIN_VALUES = (str, int, float, list, dict, set, NoneType)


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

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and not found and (caller := _caller(frame)):
            site = caller.f_code, caller.f_lasti
            if site not in inspected:
                inspected.add(site)
                found.extend(filter(None, [_inspect_call(frame, folder, {})]))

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


def _caller(frame: FrameType) -> FrameType | None:
    """Return the frame that made a call, looking past the engine's own wrappers."""
    caller = frame.f_back
    while caller and caller.f_globals.get("__package__") == __package__:
        caller = caller.f_back
    return caller


def _inspect_call(frame: FrameType, folder: Path, lines: dict[FrameType, int]) -> WrongCall | None:
    caller = _caller(frame)
    if not caller or not caller.f_code.co_filename.startswith(str(folder)):
        return None
    for name, wanted in _annotations(frame).items():
        if name in frame.f_locals and not _will_do(given := frame.f_locals[name], wanted):
            kind = " or ".join(option.__name__ for option in _options(wanted))
            advice = (
                f"`{frame.f_code.co_name}` wants {a_or_an(kind.replace('NoneType', 'None'))} "
                f"for `{name}`, and you gave it "
                f"{'None' if given is None else a_or_an(type(given).__name__)}."
            )
            advice += _how_to_get(given, wanted)
            line = lines.get(caller, caller.f_lineno)
            return WrongCall(Path(caller.f_code.co_filename).name, line, advice)
    return None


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
