"""A student's answer and the course's, cut down to what is worth comparing."""

import ast
from typing import NamedTuple

from course.curriculum.units import Unit


class Comparison(NamedTuple):
    """Two answers to one task, and why the course's is written as it is."""

    yours: str
    reference: str
    why: str


def can_compare(unit: Unit) -> bool:
    """Return whether each task has an answer of its own. A workshop's would give away the rest."""
    return all(task.why for task in unit.tasks)


def compare(unit: Unit, name: str, source: str) -> Comparison:
    """Compare the task in `source`, which is the text of the student's file, with the reference."""
    task = unit.task(name)
    reference = (unit.reference / task.file).read_text(encoding="utf-8")
    given = {function.name for function in _functions(reference)}
    return Comparison(_answer(source, name, given), _answer(reference, name, given), task.why)


def _answer(source: str, name: str, given: set[str]) -> str:
    """Return a function and its own helpers. If it cannot be found, return the whole file."""
    functions = {function.name: function for function in _functions(source)}
    if name not in functions:
        return source.strip()
    shown = [name]
    for each in shown:  # It grows as helpers are found.
        used = (node.id for node in ast.walk(functions[each]) if isinstance(node, ast.Name))
        shown += sorted((functions.keys() & used) - given - {*shown})
    lines = source.split("\n")
    return "\n\n\n".join(_without_docstring(functions[each], lines) for each in shown)


def _functions(source: str) -> list[ast.FunctionDef]:
    try:
        return [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    except SyntaxError:  # A slip in another function does not stop this task from passing.
        return []


def _without_docstring(function: ast.FunctionDef, lines: list[str]) -> str:
    first, kept = function.body[0], lines[function.lineno - 1 : function.end_lineno]
    if ast.get_docstring(function) and first.end_lineno and len(function.body) > 1:
        start = first.lineno - function.lineno
        del kept[start : first.end_lineno - function.lineno + 1]
        if not kept[start].strip():
            del kept[start]
    return "\n".join(kept)
