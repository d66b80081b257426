"""Turn a student's file into code, so that a syntax error costs only the function it is in."""

import ast
import importlib.util
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from course.checking.problems import Problem
from course.checking.wording import quote_line
from course.curriculum.source import find_function, is_unwritten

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
    """The functions that were left out for a syntax error."""

    def is_starter(self, task: str) -> bool:
        """Return whether a task still has the body that it came with."""
        try:
            return is_unwritten(find_function(ast.parse("\n".join(self.lines)), task))
        except LookupError:
            return False


def read_source(path: Path) -> str:
    """Return the text of a file as Python itself would read it."""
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
    if len(data) > MAX_FILE_BYTES:
        raise Problem("error", f"{name} is too large: the limit is {MAX_FILE_BYTES // 1000} kB.")
    try:
        source = importlib.util.decode_source(data)
        if "\0" not in source:
            return source
    except (SyntaxError, UnicodeError, LookupError):
        pass
    raise Problem(
        "error",
        f"Python cannot decode {name}, because it is not saved as UTF-8 text. "
        "In your editor, choose Save As and set the encoding to UTF-8.",
    )


def compile_source(source: str, path: Path, tasks: Sequence[str]) -> Compiled:
    """Compile a file. A function with a syntax error becomes a stand-in on the same lines."""
    lines = source.split("\n")
    try:
        return Compiled(_compile(lines, path), lines, {})
    except SyntaxError:
        pass
    mended = list(lines)
    broken = {}
    for name, indent, start, end in _functions(_with_headings_mended(lines, tasks)):
        above = [""] * start if not indent else ["class _:"] + [""] * (start - 1)
        try:
            _compile(above + lines[start:end], path)
        except SyntaxError as error:
            broken[name] = _syntax_problem(error, path.name, lines)
            short = name.rpartition(".")[2]
            stand_in = f"{indent}def {short}(*args, **kwargs): {RAISE_SYNTAX_ERROR}({name!r})"
            mended[start:end] = [stand_in] + [""] * (end - start - 1)
    try:
        return Compiled(_compile(mended, path), mended, broken)
    except SyntaxError as error:
        raise _syntax_problem(error, path.name, lines) from None


def _compile(lines: list[str], path: Path) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        try:
            return compile("\n".join(lines) + "\n", str(path), "exec", dont_inherit=True)
        except (RecursionError, MemoryError):
            raise Problem("error", f"{path.name} is nested too deeply for Python.") from None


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


def _syntax_problem(error: SyntaxError, file: str, lines: list[str]) -> Problem:
    number = min(error.lineno or 1, len(lines))
    if isinstance(error, TabError):
        advice = "This line is indented with a mix of tabs and spaces. Use spaces only."
    elif isinstance(error, IndentationError) or "outside function" in error.msg:
        advice = "Check the indentation: the lines of one block all start in the same column."
    elif lines[number - 1].startswith(("<<<<<<<", "=======", ">>>>>>>")):
        advice = "This is what git leaves after a merge conflict. Keep one version of the lines."
    elif error.msg.startswith(("invalid character", "invalid non-printable")):
        advice = (
            "Text copied from a page or a word processor has curly quotes, long dashes and "
            "invisible spaces, which Python does not read. Delete the line and type it again."
        )
    else:
        advice = "Look at that line and the one above it, for a missing colon, bracket or quote."
    message = f"There is a syntax error on line {number} of {file}: {error.msg.rstrip('.')}"
    message += "" if message.endswith("?") else "."
    quoted = quote_line(lines, number, column=error.offset)
    return Problem("error", f"{message}\n\n{quoted}\n\n{advice}", "A syntax error.", number)
