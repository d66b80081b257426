"""Mark a checker, compare a result, and fail with an explanation."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, NoReturn, TypeVar

from course.kit.pictures import draw_world, legend, side_by_side
from course.problems import Problem
from course.runner.values import plain
from course.wording import a_or_an, indented, paragraphs, show
from game.world import World

Checker = TypeVar("Checker", bound=Callable[..., None])
Words = str | Callable[[], str]
"""Text, or a function that makes it. The function is called only if the check fails."""


def task(name: str) -> Callable[[Checker], Checker]:
    """Mark a test as a checker of the task `name`."""

    def mark(checker: Checker) -> Checker:
        vars(checker)["task"] = name
        return checker

    return mark


def steady(
    callback: Callable[..., Any],
    patience: float = math.inf,
    give_up: Callable[[], Any] = lambda: 0,
    likely: Iterable[object] = (),
) -> Callable[..., Any]:
    """Mark a callback that always gives one answer to the same arguments, and notes nothing.

    A box then asks it each question only once, which makes grading quicker. `give_up` is called
    when the task has asked more than `patience` questions, new or not. The answers to `likely`
    questions, of one argument each, go into the box along with it.
    """
    asked = itertools.count()

    @functools.wraps(callback)
    def counted(*args: Any, **kwargs: Any) -> Any:
        if next(asked) > patience:
            give_up()
        return callback(*args, **kwargs)

    questions = tuple(likely)
    vars(counted)["steady"] = patience, give_up, questions, tuple(map(callback, questions))
    return counted


def only_in_grading(checker: Checker) -> Checker:
    """Mark a checker that `tanks check` and the browser leave out."""
    vars(checker)["only_in_grading"] = True
    return checker


def fail(situation: Words, advice: str, *, picture: World | Words | None = None) -> NoReturn:
    """Fail with what was tried, perhaps a picture, and the likely misconception.

    Keep the numbers of the case out of `advice`: teachers see mistakes grouped by it.
    """
    drawn = _drawn(picture)
    raise Problem("failed", paragraphs(_drawn(situation), indented(drawn), advice), cause=advice)


def expect(
    yours: Any,
    expected: Any,
    situation: Words,
    advice: str,
    *,
    mistakes: Iterable[tuple[Any, str]] = (),
    picture: World | Words | None = None,
    draw: Callable[[Any], str] | None = None,
) -> None:
    """Fail, showing both values, unless `yours` is the `same` as `expected`.

    `mistakes` pairs the results of known mistakes with advice for each. `draw` turns a value into
    a picture; the two pictures then stand side by side.
    """
    if same(yours, expected):
        return
    advice = _wrong_kind(yours, expected) or advice
    advice = next((words for wrong, words in mistakes if same(yours, wrong)), advice)
    if _is_record(expected) and not isinstance(yours, type(expected)):
        advice = f"This has to be {_kind(expected)}, not {_kind(yours)}."
        draw = None
    values = f"expected  {show(expected)}\nyours     {show(yours)}"
    if draw:
        try:
            left, right = draw(expected), draw(yours)
        except (TypeError, ValueError, AttributeError, LookupError, OverflowError):
            left = right = ""  # What the student returned cannot be drawn.
        if left != right:
            values = side_by_side({"expected": left, "yours": right})
    fail(situation, advice, picture=paragraphs(_drawn(picture), values))


def same(yours: Any, expected: Any) -> bool:
    """Compare like `==`, but forgive rounding errors, and a tuple for a list or the reverse.

    A named tuple, such as a `Box`, is not forgiven: the game reads its fields by name.
    """
    if isinstance(expected, list | tuple):
        return (
            isinstance(yours, type(expected) if _is_record(expected) else list | tuple)
            and len(yours) == len(expected)
            and all(map(same, yours, expected))
        )
    if yours is expected:
        return True
    yours = plain(yours)  # A class of the student's own could claim to equal anything.
    if yours == expected:
        return True
    numbers = isinstance(yours, int | float) and isinstance(expected, int | float)
    return numbers and math.isclose(yours, expected, rel_tol=1e-9, abs_tol=1e-9)


def _wrong_kind(yours: Any, expected: Any, name: str = "") -> str | None:
    """Say so if a value, or a field of it, is not even of the expected kind."""
    if isinstance(expected, bool) and yours not in (True, False, None):
        if name:
            return f"{name} has to be True or False itself. Which comparison gives that?"
        return "The answer has to be True or False itself."
    if isinstance(expected, Enum) and yours is not None and type(yours) is not type(expected):
        subject = name or "This"
        return f"{subject} has to be {_kind(expected)}, not {_kind(yours)}."
    if _is_record(expected) and isinstance(yours, type(expected)):
        for field, mine, right in zip(expected._fields, yours, expected, strict=True):
            if not same(mine, right) and (words := _wrong_kind(mine, right, f"`{field}`")):
                return words
    return None


def _kind(value: object) -> str:
    return "None" if value is None else a_or_an(type(value).__name__)


def _is_record(value: object) -> bool:
    return isinstance(value, tuple) and hasattr(value, "_fields")


def _drawn(picture: World | Words | None) -> str:
    if isinstance(picture, World):
        return f"{draw_world(picture)}\n{legend(picture)}".rstrip()
    return picture() if callable(picture) else picture or ""
