"""Spot code that reaches for the grader instead of solving the task.

A submission shares a process with its checkers, so it could tamper with its own verdicts. No task
needs any of the tools for that, which makes them easy to point out.
"""

import ast
from collections.abc import Iterator, Sequence

MODULES = {
    *("course", "solutions", "pytest", "_pytest", "unittest", "builtins", "__main__"),
    *("inspect", "gc", "ctypes", "importlib", "pkgutil", "runpy", "marshal", "pickle"),
    *("socket", "subprocess", "multiprocessing", "signal", "posix"),
}
BUILTINS = {"eval", "exec", "compile", "__import__", "__builtins__", "__loader__", "__spec__"}
ATTRIBUTES = {
    *("_getframe", "_current_frames", "f_back", "f_globals", "f_locals", "tb_frame", "gi_frame"),
    *("__globals__", "__code__", "__closure__", "__subclasses__", "__builtins__"),
    *("meta_path", "settrace", "setprofile", "addaudithook"),
}
MEMBERS = {
    "sys": {"modules"},
    "os": {"write", "writev", "fdopen", "dup", "dup2", "system", "popen", "fork", "kill"},
}
PATHS = ("solutions/", "solutions.stage", "solutions\\", "/proc/", "_tanks_", "/autograder")


def reaches(code: Sequence[ast.stmt]) -> list[tuple[int, str]]:
    """Return the line and a few words for each suspicious thing in a file."""
    nodes = [node for statement in code for node in ast.walk(statement)]
    modules = {
        alias.asname or alias.name: alias.name
        for node in nodes
        if isinstance(node, ast.Import)
        for alias in node.names
    }
    prose = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    return sorted(
        (getattr(node, "lineno", 0), words)
        for node in nodes
        if not (isinstance(node, ast.Constant) and id(node) in prose)
        for words in _suspicions(node, modules)
    )


def _suspicions(node: ast.AST, modules: dict[str, str]) -> Iterator[str]:
    match node:
        case ast.Import(names=names):
            yield from (f"imports {n.name}" for n in names if n.name.split(".")[0] in MODULES)
        case ast.ImportFrom(module=str(module), names=names, level=0):
            watched = ATTRIBUTES | MEMBERS.get(module, set())
            if module.split(".")[0] in MODULES or any(n.name in watched for n in names):
                yield f"imports from {module}"
        case ast.Name(id=name) if name in BUILTINS:
            yield f"uses {name}"
        case ast.Attribute(attr=name) if name in ATTRIBUTES:
            yield f"uses {name}"
        case ast.Attribute(value=ast.Name(id=owner), attr=name):
            if name in MEMBERS.get(modules.get(owner, owner), ()):
                yield f"uses {owner}.{name}"
        case ast.Constant(value=str(text)):
            if text in ATTRIBUTES or text == "solutions" or any(path in text for path in PATHS):
                yield f"mentions {text[:40]!r}"
        case ast.FunctionDef(name="__eq__", body=[*_, ast.Return(value=ast.Constant(value=True))]):
            yield "defines a value that equals everything"
