"""Find small changes to a student's function, each within one line. Nothing is run here."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from course.grading.intake.syntax import statements
from course.runner.compiling import decode

_OPERATORS: dict[type[ast.AST], tuple[str, str]] = {
    ast.Lt: ("<", "<="),
    ast.LtE: ("<=", "<"),
    ast.Gt: (">", ">="),
    ast.GtE: (">=", ">"),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.Is: ("is", "is not"),
    ast.IsNot: ("is not", "is"),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+"),
    ast.Div: ("/", "//"),
    ast.FloorDiv: ("//", "/"),
}
_WORDS = {"min": "max", "max": "min", "any": "all", "all": "any", "True": "False", "False": "True"}


class WhatIf(NamedTuple):
    """On one line, the bytes from `start` to `end` become `new`."""

    line: int
    start: int
    end: int
    old: str
    new: str

    @property
    def question(self) -> str:
        """With code between backticks."""
        if self.new == "pass":
            return f"What happens if line {self.line} is left out?"
        becomes = f"becomes `{self.new}`" if self.new else "is left out"
        return f"What happens if `{self.old}` on line {self.line} {becomes}?"

    def around(self, data: bytes) -> tuple[str, str]:
        """Return what stays of the line, before the change and after it."""
        line = _lines(data)[self.line - 1]
        return line[: self.start].decode(errors="replace"), line[self.end :].decode(
            errors="replace"
        )

    def applied_to(self, data: bytes) -> bytes:
        """Return the file with this change."""
        lines = _lines(data)
        lines[self.line - 1] = self.new.join(self.around(data)).encode()
        return b"\n".join(lines)


class Body(NamedTuple):
    """A function's code below its docstring."""

    first: int
    last: int
    what_ifs: list[WhatIf]


def body_of(data: bytes, task: str) -> Body | None:
    """Return the body of a task in a file, if it is a plain function there."""
    return bodies_in(data).get(task)


def bodies_in(data: bytes) -> dict[str, Body]:
    """Return the body of each function and method in a file, by its name."""
    lines, found = _lines(data), {}
    for name, function in _functions(statements(data)):
        if body := function.body[bool(ast.get_docstring(function)) :]:
            nodes = (node for statement in body for node in ast.walk(statement))
            what_ifs = [one for node in nodes for one in _changes(node, lines)]
            found[name] = Body(body[0].lineno, body[-1].end_lineno or body[0].lineno, what_ifs)
    return found


def _functions(nodes: list[ast.stmt]) -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from ((f"{node.name}.{name}", one) for name, one in _functions(node.body))


def _lines(data: bytes) -> list[bytes]:
    """Python's parser counts columns in bytes of UTF-8."""
    return decode(data).encode().splitlines()


def _changes(node: ast.AST, lines: list[bytes]) -> Iterator[WhatIf]:
    match node:
        case (
            ast.Compare(left=left, ops=[op, *_], comparators=[right, *_])
            | ast.BoolOp(op=op, values=[left, right, *_])
            | ast.BinOp(left=left, op=op, right=right)
            | ast.AugAssign(target=left, op=op, value=right)
        ) if type(op) in _OPERATORS and left.end_lineno == right.lineno:
            old, new = _OPERATORS[type(op)]
            if isinstance(node, ast.AugAssign):
                old, new = f"{old}=", f"{new}="
            between = re.compile(re.escape(old).encode())
            if found := between.search(
                lines[right.lineno - 1], left.end_col_offset or 0, right.col_offset
            ):
                yield WhatIf(right.lineno, *found.span(), old, new)
        case ast.UnaryOp(op=ast.Not()) if lines[node.lineno - 1].startswith(
            b"not ", node.col_offset
        ):
            yield WhatIf(node.lineno, node.col_offset, node.col_offset + len("not "), "not", "")
        case ast.Name(id=word) | ast.Constant(value=bool(word)) if str(word) in _WORDS:
            yield from _whole(node, lines, _WORDS[str(word)])
        case ast.Constant(value=int(number)) if number < 1000:
            yield from _whole(node, lines, str(number + 1))
        case ast.Break():
            yield from _whole(node, lines, "continue")
        case ast.Continue():
            yield from _whole(node, lines, "break")
        case (
            ast.Expr(value=ast.Call())
            | ast.Assign(targets=[ast.Attribute()])
            | ast.Return(value=None)
        ):
            is_alone = not lines[node.lineno - 1][: node.col_offset].strip()
            yield from _whole(node, lines, "pass") if is_alone else ()


def _whole(node: ast.expr | ast.stmt, lines: list[bytes], new: str) -> Iterator[WhatIf]:
    if node.lineno == node.end_lineno and (end := node.end_col_offset):
        old = lines[node.lineno - 1][node.col_offset : end].decode(errors="replace")
        yield WhatIf(node.lineno, node.col_offset, end, old, new)
