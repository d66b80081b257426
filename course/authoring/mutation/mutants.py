"""Make every small fault that cosmic-ray knows in the body of a task."""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast  # type: ignore[import-untyped]
from cosmic_ray.mutating import mutate_code  # type: ignore[import-untyped]
from cosmic_ray.plugins import get_operator, operator_names  # type: ignore[import-untyped]

from course.curriculum.source import find_function


class Mutant(NamedTuple):
    """A file with one change in it."""

    name: str
    """The line as changed, so that it has the same name after the code has moved."""
    line: int
    source: str


@cache
def _operators() -> list[Any]:
    """Return cosmic-ray's default set, which is every operator that needs no settings."""
    return [kind() for kind in map(get_operator, operator_names()) if not kind.arguments()]


def mutants_of(source: str, task: str) -> Iterator[Mutant]:
    """Yield the mutants of one task of a file, from the top of its body down."""
    return _mutants_in(source, find_function(ast.parse(source), task))


def mutants_of_rules(source: str) -> Iterator[Mutant]:
    """Yield the mutants of every function and method, but for painters: looks are the student's."""
    for outer in ast.parse(source).body:
        for node in outer.body if isinstance(outer, ast.ClassDef) else [outer]:
            if isinstance(node, ast.FunctionDef) and not _is_painter(node):
                yield from _mutants_in(source, node)


def _is_painter(function: ast.FunctionDef) -> bool:
    return any(parameter.arg in ("canvas", "screen") for parameter in function.args.args)


def _mutants_in(source: str, function: ast.FunctionDef) -> Iterator[Mutant]:
    lines = source.splitlines(keepends=True)
    first = function.body[1 if ast.get_docstring(function) else 0]
    start, end = first.lineno - 1, function.end_lineno
    # The body keeps its indentation under a bare heading, which has nothing in it to mutate.
    heading = "def task():\n"
    code = heading + "".join(lines[start:end])

    nodes = list(ast_nodes(get_ast(code)))
    changes = []
    for operator in _operators():
        places = [place for node in nodes for place, _ in operator.mutation_positions(node)]
        for occurrence, (row, _) in enumerate(places):
            changes.append((row, mutate_code(code, operator, occurrence)))

    seen: Counter[str] = Counter()
    for row, changed in sorted(changes):
        text = " ".join(changed.splitlines()[row - 1].split())
        seen[text] += 1
        name = text if seen[text] == 1 else f"{text} #{seen[text]}"
        whole = "".join([*lines[:start], changed.removeprefix(heading), *lines[end:]])
        yield Mutant(name, start + row - 1, whole)
