"""Turn a student's file into code, so that a syntax error costs only the function it is in."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from course.curriculum.source import find_function, is_unwritten
from course.problems import Problem
from course.runner.advice.typos import NOT_UTF8, syntax_problem
from course.runner.postponing import Postponed, offer, postpone_imports

MAX_FILE_BYTES = 200_000
"""Some forty times the longest finished file."""

RAISE_SYNTAX_ERROR = "__syntax_error__"
"""The global that the stand-in for a broken function calls, with that function's name."""

_DEF = re.compile(r"([ \t]*)(?:async\s+)?def\s+(\w+)")
_CLASS = re.compile(r"class\s+(\w+)")
_NEXT_THING = re.compile(r"(async\s+)?def\s|class\s|@|[A-Z_]+\s*[:=]|import\s|from\s|if __name__")


class Compiled(NamedTuple):
    """A file that is ready to run."""

    code: CodeType
    lines: list[str]
    """As they were compiled, with a stand-in for each broken function."""
    broken: dict[str, Problem]
    """The functions that cannot be judged: for a syntax error, or for a second `def`."""
    postponed: dict[str, Postponed]

    def run(self, namespace: dict[str, Any]) -> None:
        """Run the file as the module that has these globals."""
        offer(self.postponed, namespace)
        exec(self.code, namespace)

    def is_starter(self, task: str) -> bool:
        """Return whether a task still has the body that it came with."""
        try:
            return is_unwritten(find_function(ast.parse("\n".join(self.lines)), task))
        except LookupError:
            return False


def read_source(path: Path) -> str:
    """Return the text of a file of the student's."""
    name = path.name
    if not path.is_file():
        raise Problem(
            "error",
            f"The file {path.parent.name}/{name} is missing. If you moved or renamed it, put it "
            "back. `tanks init`, run in your workspace, adds a fresh starter for any missing file.",
            cause=f"{name} is missing.",
        )
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Problem("error", f"{name} cannot be read: {error.strerror}.") from None
    return source_of(data, name)


def source_of(data: bytes, name: str) -> str:
    """Return the text of a file's contents, or raise a `Problem` that says why it has none."""
    if len(data) > MAX_FILE_BYTES:
        raise Problem("error", f"{name} is too large: the limit is {MAX_FILE_BYTES // 1000} kB.")
    if "\0" in (text := decode(data)):
        raise Problem("error", f"Python cannot read {name}: it is not saved as UTF-8. {NOT_UTF8}")
    return text


def decode(data: bytes) -> str:
    """Return UTF-8 or UTF-16 source as text. Other bytes do no harm in a comment or a string."""
    return re.sub(r"\r\n?", "\n", data.decode(json.detect_encoding(data), errors="replace"))


def compile_source(source: str, path: Path, tasks: Sequence[str]) -> Compiled:
    """Compile a file. A function with a syntax error becomes a stand-in on the same lines."""
    with _quietly(path):
        lines, broken = _recover(source.split("\n"), path, tasks)
        text = "\n".join(lines) + "\n"
        tree = ast.parse(text)
        broken = dict(_hidden_answers(tree, path.name, tasks)) | broken
        postponed = postpone_imports(tree, text, tasks)
        return Compiled(_compile(tree, path), lines, broken, postponed)


def compile_to_play(source: str, path: Path) -> Compiled:
    """Compile a file for its author's own computer, where all but unused imports are run."""
    tree = ast.parse(source, str(path))
    postponed = postpone_imports(tree, source, (), refuse_outsiders=False)
    return Compiled(_compile(tree, path), source.split("\n"), {}, postponed)


def parse(source: str, path: Path) -> ast.Module:
    """Return a file as a check would see it, with a stand-in for each broken function."""
    with _quietly(path):
        return ast.parse("\n".join(_recover(source.split("\n"), path, ())[0]))


@contextmanager
def _quietly(path: Path) -> Iterator[None]:
    with warnings.catch_warnings(action="ignore"):
        try:
            yield
        except (RecursionError, MemoryError):
            raise Problem("error", f"{path.name} is nested too deeply for Python.") from None


def _compile(source: str | ast.Module, path: Path) -> CodeType:
    return compile(source, str(path), "exec", dont_inherit=True)


def _error_in(lines: list[str], path: Path) -> SyntaxError | None:
    try:
        _compile("\n".join(lines) + "\n", path)
    except SyntaxError as error:
        return error
    return None


def _recover(
    lines: list[str], path: Path, tasks: Sequence[str]
) -> tuple[list[str], dict[str, Problem]]:
    """Return lines that compile, and what is wrong with each function that had to be left out."""
    if not _error_in(lines, path):
        return lines, {}
    mended = list(lines)
    broken = {}
    for name, indent, start, end in _functions(_with_headings_mended(lines, tasks)):
        above = [""] * start if not indent else ["class _:"] + [""] * (start - 1)
        if error := _error_in(above + lines[start:end], path):
            broken[name] = syntax_problem(error, path.name, lines)
            short = name.rpartition(".")[2]
            stand_in = f"{indent}def {short}(*args, **kwargs): {RAISE_SYNTAX_ERROR}({name!r})"
            mended[start:end] = [stand_in] + [""] * (end - start - 1)
    if error := _error_in(mended, path):
        raise syntax_problem(error, path.name, lines)
    return mended, broken


def _hidden_answers(
    tree: ast.Module, file: str, tasks: Sequence[str]
) -> Iterator[tuple[str, Problem]]:
    """Yield each task whose answer is replaced by the starter's `def`, further down."""
    for task in tasks:
        found = [n for n in tree.body if isinstance(n, ast.FunctionDef) and n.name == task]
        answers = [function for function in found if not _is_empty(function)]
        if answers and _is_empty(found[-1]):
            yours, starter = answers[-1].lineno, found[-1].lineno
            message = (
                f"{file} defines {task} twice, on lines {yours} and {starter}. Python keeps only "
                f"the last, which is empty.\n\nMove your code into the {task} on line {starter}, "
                "below its docstring and in place of what is there. Then delete the other `def`."
            )
            yield task, Problem("error", message, "The task is defined twice.", starter)


def _is_empty(function: ast.FunctionDef) -> bool:
    """Return whether a function is a starter, with or without its `raise`."""
    return is_unwritten(function) or all(
        isinstance(node, ast.Pass)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        for node in function.body
    )


def _with_headings_mended(lines: list[str], tasks: Sequence[str]) -> list[str]:
    """Return the lines with each task's `def` put right, so that a typo there is still its own."""
    lines = list(lines)
    for task in tasks:
        if not any(re.match(rf"def\s+{task}\b", line) for line in lines):
            heading = re.compile(rf"\s*\w*\s*{task}\s*\((\w+:|$)")
            found = [number for number, line in enumerate(lines) if heading.match(line)]
            if found:
                lines[found[0]] = f"def {task}"
    return lines


def _functions(lines: list[str]) -> Iterator[tuple[str, str, int, int]]:
    """Yield each function's and method's name, indentation, first line and end.

    The file does not parse, so this goes by how lines begin.
    """
    owner = ""
    end = 0
    for start, line in enumerate(lines):
        if start < end:
            continue
        if found := _CLASS.match(line):
            owner = found[1] + "."
        elif (found := _DEF.match(line)) and (owner or not found[1]):
            indent, name = found.groups()
            owner = owner if indent else ""
            end = start + 1
            while end < len(lines) and not (
                _NEXT_THING.match(lines[end]) or _NEXT_THING.match(lines[end].removeprefix(indent))
            ):
                end += 1
            yield owner + name, indent, start, end
