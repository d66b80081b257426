"""Read students' code without running it."""

import ast
from pathlib import Path

from course.problems import Problem
from course.runner.compiling import parse, source_of


def statements(data: bytes) -> list[ast.stmt]:
    """Return a file's statements. As in grading, a broken function does not hide the others."""
    try:
        return parse(source_of(data, ""), Path()).body
    except Problem:
        return []


def relative_imports(data: bytes) -> set[str]:
    """Return every name in a file's relative imports, since any of them may be a module's."""
    return {
        name
        for statement in statements(data)
        for node in ast.walk(statement)
        if isinstance(node, ast.ImportFrom) and node.level
        for name in [*(node.module or "").split("."), *(alias.name for alias in node.names)]
    }
