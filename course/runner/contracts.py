"""What a task's `def` line promises, and whether the student's function still keeps to it."""

import ast
import difflib
import inspect
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from course.problems import Problem
from course.wording import indented, look_alike, paragraphs


class Contract(NamedTuple):
    """What a task's `def` line promises."""

    file: str
    parameters: Sequence[str]
    optional: Sequence[str]
    returns: str | None
    """The type of the result, or None if None is a possible result."""
    heading: str


def contract_of(file: str, function: ast.FunctionDef) -> Contract:
    """Return the contract of a task, given the reference's definition."""
    args = function.args
    positional = [arg.arg for arg in args.posonlyargs + args.args]
    keywords = {
        a.arg: default for a, default in zip(args.kwonlyargs, args.kw_defaults, strict=True)
    }
    optional = positional[len(positional) - len(args.defaults) :]
    optional += [name for name, default in keywords.items() if default]
    result = ast.unparse(function.returns) if function.returns else "None"
    may_be_none = {"None", "Any", "object"} & set(result.strip("'").split(" | "))
    return Contract(
        file=file,
        parameters=(*positional, *keywords),
        optional=optional,
        returns=None if may_be_none else result,
        heading=f"def {function.name}({ast.unparse(args)}) -> {result}:",
    )


def missing(task: str, contract: Contract, strangers: Collection[str]) -> Problem:
    """Say that a task is not in its file. `strangers` are the functions that the student added."""
    close = difflib.get_close_matches(task, strangers, n=1)
    guess = f"Did you rename it to {close[0]}?" if close else "Was it renamed or indented?"
    return Problem(
        "error",
        paragraphs(
            f"{contract.file} has no function called {task}. {guess} "
            "The game finds it by its name, so it has to start like this:",
            indented(contract.heading),
            look_alike(close[0]) if close else None,
        ),
        cause="The function was renamed or removed.",
    )


def compare_signature(task: str, contract: Contract, function: Callable[..., Any]) -> None:
    """Allow extra parameters with defaults, and nothing else that a caller could notice."""
    parameters = inspect.signature(function).parameters.values()
    wanted = tuple(contract.parameters)
    named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    required = {p.name for p in named if p.default is p.empty}
    same_start = tuple(p.name for p in named[: len(wanted)]) == wanted
    if not (same_start and required <= set(wanted) - set(contract.optional)):
        raise Problem(
            "error",
            paragraphs(
                f"The signature of {task} has changed: it now takes "
                f"({', '.join(p.name for p in parameters)}). The game calls it with the "
                "original parameters, so put the `def` line back:",
                indented(contract.heading),
            ),
            cause="The function's parameters were changed.",
        )
