"""Read students' code without running it."""

import ast
import importlib.util
import re
import warnings

_BAD_SOURCE = (SyntaxError, ValueError, LookupError, RecursionError, MemoryError)


def statements(data: bytes) -> list[ast.stmt]:
    """Return a file's statements. As in grading, a broken function does not hide the others."""
    with warnings.catch_warnings(action="ignore"):
        try:
            source = importlib.util.decode_source(data)
        except _BAD_SOURCE:
            return []
        return _parse(source.split("\n"))


def relative_imports(data: bytes) -> set[str]:
    """Return every name in a file's relative imports, since any of them may be a module's."""
    return {
        name
        for statement in statements(data)
        for node in ast.walk(statement)
        if isinstance(node, ast.ImportFrom) and node.level
        for name in [*(node.module or "").split("."), *(alias.name for alias in node.names)]
    }


def _parse(lines: list[str]) -> list[ast.stmt]:
    """Blank the lines that Python cannot parse, one definition at a time."""
    for _ in range(50):
        try:
            return ast.parse("\n".join(lines)).body
        except SyntaxError as error:
            start = end = max(0, min(error.lineno or 1, len(lines)) - 1)
        except _BAD_SOURCE:
            break
        while start > 0 and not re.match(r"\w|    def ", lines[start]):
            start -= 1
        while end + 1 < len(lines) and not re.match(r"\w|    def ", lines[end + 1]):
            end += 1
        lines[start : end + 1] = [""] * (end + 1 - start)
    return []
