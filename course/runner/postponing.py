"""Put off the imports that a student's file can do without, so that they cost nothing.

Editors add imports by themselves, and what is installed differs between computers. So an import
that the file never uses is not run, unless another file asks this one for the name. One from
outside Python and the course is never run, and fails wherever its name is used.
"""

import ast
import builtins
import contextlib
import re
import symtable
import sys
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from course.moves import mended
from course.problems import Forbidden

POSTPONED = "__postponed__"
"""The global in which a module keeps the imports that were put off, by the names that they give."""

OF_THE_COURSE = re.compile(r"game|pygame|course|solutions|lessons|stage\d\d_\w+")
"""The loader has words of its own for those of them that a stage may not import."""

NOT_EVERYWHERE = {
    *("turtle", "turtledemo", "tkinter", "idlelib", "curses", "test", "distutils", "lib2to3"),
    *("msvcrt", "winreg", "winsound", "nt", "fcntl", "termios", "tty", "pty", "pwd", "grp"),
}
"""These come with Python on some computers only."""

Import = ast.Import | ast.ImportFrom


class Postponed(NamedTuple):
    """An import of one name, or of `*`."""

    statement: str
    outsider: str | None
    """The package that it needs, if that is neither Python's nor the course's."""


def is_outsider(module: str) -> bool:
    """Return whether a module is from outside Python and the course, whatever is installed."""
    package = module.partition(".")[0]
    is_pythons = package in sys.stdlib_module_names and package not in NOT_EVERYWHERE
    return not (is_pythons or OF_THE_COURSE.fullmatch(package))


def postpone_imports(
    tree: ast.Module, source: str, wanted: Collection[str], *, refuse_outsiders: bool = True
) -> dict[str, Postponed]:
    """Take imports out of `tree`, and return them. `wanted` names are used from outside."""
    postponer = _Postponer(tree, _Uses(tree, source, wanted), refuse_outsiders)
    ast.fix_missing_locations(postponer.visit(tree))
    return postponer.postponed


def offer(postponed: Mapping[str, Postponed], namespace: dict[str, Any]) -> None:
    """Make a module run a postponed import when another file asks it for the name."""
    waiting = dict(postponed)

    def run(name: str) -> None:
        statement, outsider = waiting.pop(name)  # Files may ask each other in a circle.
        if outsider:
            waiting[name] = postponed[name]
            raise ModuleNotFoundError(f"No module named {outsider!r}", name=outsider)
        imported = {key: namespace[key] for key in ("__name__", "__package__", "__spec__")}
        exec(statement, imported)
        namespace.update(imported | namespace)

    def look_up(name: str) -> object:
        if name in waiting:
            run(name)
        elif name == "__all__" or not name.startswith("__"):
            # `from this_file import *` asks for `__all__`, and may want any of the names.
            for other in [each for each in waiting if name == "__all__" or each.startswith("*")]:
                with contextlib.suppress(Exception, Forbidden):
                    run(other)
        if name not in namespace:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        return namespace[name]

    namespace.update({POSTPONED: postponed, "__getattr__": look_up})


class _Uses:
    """Which of a file's global names are used. A parameter of the same name is no use of one."""

    def __init__(self, tree: ast.Module, source: str, wanted: Collection[str]) -> None:
        top = symtable.symtable(source, "", "exec")
        at_top = {each.get_name() for each in top.get_symbols() if each.is_referenced()}
        at_top |= {name for node in tree.body for name in _changed_by(node)}
        read = {*at_top, *wanted, *_globals_inside(top)}
        bound = {each.get_name() for each in top.get_symbols() if each.is_local()}

        self.names = read
        self.at_top = at_top
        self.unexplained = read - bound - vars(builtins).keys()
        self.hidden = bool(read & {"eval", "exec", "globals", "locals", "vars", "__all__"})


def _globals_inside(table: symtable.SymbolTable) -> Iterator[str]:
    for inner in table.get_children():
        is_class = isinstance(inner, symtable.Class)
        yield from (each.get_name() for each in inner.get_symbols() if each.is_global() or is_class)
        yield from _globals_inside(inner)


def _changed_by(statement: ast.stmt) -> Iterator[str]:
    """Yield each `x` of `x += 1` and `del x`, which need an `x` though they do not read as uses."""
    for node in [] if isinstance(statement, ast.FunctionDef) else ast.walk(statement):
        match node:
            case ast.AugAssign(target=ast.Name(id=name)) | ast.Name(id=name, ctx=ast.Del()):
                yield name


def _defined_by(node: ast.stmt) -> list[str]:
    """Return the names to which a statement gives a value, whatever they were before."""
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Assign(targets=[ast.Name(id=name)]):
            return [name]
        case ast.ImportFrom(names=aliases):
            return [alias.asname or alias.name for alias in aliases]
    return []


class _Postponer(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, uses: _Uses, refuse_outsiders: bool) -> None:
        self.postponed: dict[str, Postponed] = {}
        self._uses = uses
        self._refuse_outsiders = refuse_outsiders
        self._top_level = set(tree.body)
        self._last_defined = {name: node.lineno for node in tree.body for name in _defined_by(node)}
        self._scope: ast.AST | None = None

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr) or getattr(node, "module", "") == "__future__":
            return node
        if isinstance(node, Import):
            return [ast.copy_location(self._one(node, alias), node) for alias in node.names]
        outer = self._scope
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            self._scope = node
        self.generic_visit(node)
        self._scope = outer
        return node

    def _one(self, node: Import, alias: ast.alias) -> ast.stmt:
        """Return what stands in place of the import of one name."""
        single = mended(node, alias)  # No upgrade touches a task file, or work that was handed in.
        module = alias.name
        if isinstance(node, ast.ImportFrom):
            module = "game" if node.level else str(node.module)
        refused = self._refuse_outsiders and is_outsider(module)
        outsider = module.partition(".")[0] if refused else None
        name = alias.asname or alias.name.partition(".")[0]

        # Left undefined, the name fails only the tasks that reach it. A built-in one would not.
        can_wait = refused and node in self._top_level and name not in vars(builtins)
        if can_wait or not self._is_used(name, node):
            if self._scope is None:
                key = f"* from {module} {node.lineno}" if name == "*" else name
                self.postponed[key] = Postponed(ast.unparse(single), outsider)
            return ast.Pass()
        if outsider:
            error = ast.Call(
                ast.Name("ModuleNotFoundError", ast.Load()),
                [ast.Constant(f"No module named {outsider!r}")],
                [ast.keyword("name", ast.Constant(outsider))],
            )
            return ast.Raise(error, None)
        return single

    def _is_used(self, name: str, node: Import) -> bool:
        uses = self._uses
        if uses.hidden or isinstance(self._scope, ast.ClassDef):
            return True
        if name == "*":
            return bool(uses.unexplained)
        if self._scope:
            inside = (each.id for each in ast.walk(self._scope) if isinstance(each, ast.Name))
            return name in uses.names or name in inside
        is_replaced = self._last_defined.get(name, 0) > node.lineno and name not in uses.at_top
        return name in uses.names and not is_replaced
