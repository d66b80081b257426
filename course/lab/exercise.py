"""The few lines that each notebook asks the student to write."""

from collections.abc import Callable
from typing import Any

from course.kit.failures import same


def try_out(function: Callable[..., Any], *cases: tuple[Any, ...]) -> None:
    """Print how a function does on each case, which is its arguments and then the right result."""
    results = [function(*arguments) for *arguments, _ in cases]
    if all(result is None for result in results):
        print(f"{function.__name__} returns nothing yet. Write it, and run this cell again.")
        return
    for (*arguments, expected), result in zip(cases, results, strict=True):
        call = f"{function.__name__}({', '.join(map(repr, arguments))}) gives {result!r}"
        print(f"✓ {call}" if same(result, expected) else f"✗ {call}, but should give {expected!r}")
