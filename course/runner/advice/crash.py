"""The evidence that an exception leaves: the expression that raised it, and the values in that."""

import ast
import dis
import inspect
import warnings
from collections.abc import Iterator, Sequence
from itertools import islice
from types import FunctionType, MethodType, TracebackType
from typing import Any

UNKNOWN: Any = object()
"""The value of an expression that cannot be worked out without running the student's code."""

COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Crash:
    """The place in a student's file at which an exception passed, and how things stood there."""

    def __init__(self, step: TracebackType, lines: Sequence[str]) -> None:
        self.frame = step.tb_frame
        self.line = step.tb_lineno or 0
        self.is_origin = step.tb_next is None
        """Whether the exception began here, and not in a function that this line called."""
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse("\n".join(lines))
        except SyntaxError:  # The file has been edited since it was run.
            self.tree = ast.Module([], [])
        self.around = _nodes_around(self.tree, step)
        """The nodes that hold the failing operation, from the whole file inwards."""
        self.node = self.around[-1]
        self._begins_a_loop = dis.opname[self.frame.f_code.co_code[step.tb_lasti]] == "GET_ITER"
        functions = [node for node in self.around if isinstance(node, ast.FunctionDef)]
        self.function = functions[-1] if functions else None

    def value(self, node: ast.AST) -> Any:
        """Return the value of something like `world.tanks[0].box`, or else `UNKNOWN`."""
        match node:
            case ast.Constant(value=value):
                return value
            case ast.Name(id=name):
                frame = self.frame
                if name in frame.f_code.co_varnames or name in frame.f_locals:
                    return frame.f_locals.get(name, UNKNOWN)
                return frame.f_globals.get(name, frame.f_builtins.get(name, UNKNOWN))
            case ast.Attribute(value=ast.Call(func=maker), attr=name):
                kind = self.value(maker)  # The object is gone, but its class knows its methods.
                method = inspect.getattr_static(kind, name, None)
                if isinstance(kind, type) and isinstance(method, FunctionType):
                    return MethodType(method, kind)
            case ast.Attribute(value=owner, attr=name):
                return attribute(self.value(owner), name)
            case ast.Subscript(value=owner, slice=index):
                collection, key = self.value(owner), self.value(index)
                if isinstance(collection, list | tuple) and isinstance(key, int):
                    return collection[key] if -len(collection) <= key < len(collection) else UNKNOWN
        return UNKNOWN

    def operands(self) -> list[ast.expr]:
        """Return the expressions that the failing operation worked on."""
        node = self.node
        if (
            self._begins_a_loop
            and isinstance(node, ast.expr)
            and not isinstance(node, COMPREHENSIONS)
        ):
            return [node]  # Python 3.11 points at the loop, and later ones at what it goes over.
        match node:
            case ast.For(iter=source):
                return [source]
            case ast.Tuple(ctx=ast.Store()):
                parent = self.around[-2]
                return [parent.value] if isinstance(parent, ast.Assign) else []
            case ast.Call(args=arguments, keywords=keywords):
                return [*arguments, *(keyword.value for keyword in keywords)]
        if isinstance(node, COMPREHENSIONS):
            return [generator.iter for generator in node.generators]
        return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]

    def assignments(self, target: ast.expr) -> Iterator[ast.Assign]:
        """Yield the statements of this function that store a value in `target`."""
        for node in ast.walk(self.function or self.tree):
            if isinstance(node, ast.Assign) and ast.unparse(target) in map(
                ast.unparse, node.targets
            ):
                yield node


def attribute(thing: object, name: str) -> Any:
    """Return an attribute, unless reading it would run a student's code."""
    found = UNKNOWN if thing is UNKNOWN else inspect.getattr_static(thing, name, UNKNOWN)
    getter = found.fget if isinstance(found, property) else None
    if isinstance(getter, FunctionType) and not getter.__module__.startswith("game."):
        return UNKNOWN
    try:
        return UNKNOWN if found is UNKNOWN else getattr(thing, name)
    except Exception:  # A property may fail on a field that holds the wrong thing.
        return UNKNOWN


def _nodes_around(tree: ast.Module, step: TracebackType) -> list[ast.AST]:
    positions = step.tb_frame.f_code.co_positions()
    line, end_line, column, end_column = next(islice(positions, step.tb_lasti // 2, None))
    start, end = (line or 0, column or 0), (end_line or 0, end_column or 0)
    # `walk` goes outside in, so the smallest comes last.
    return [tree] + [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.expr | ast.stmt)
        and (node.lineno, node.col_offset) <= start
        and end <= (node.end_lineno or 0, node.end_col_offset or 0)
    ]
