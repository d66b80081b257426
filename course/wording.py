"""Small pieces that messages are made of."""

import ast
import inspect
import re
import textwrap
from collections.abc import Sequence
from enum import Enum

MAX_VALUE = 240
MAX_ITEMS = 24


def paragraphs(*parts: str | None) -> str:
    """Join the parts that are there, with a blank line between them."""
    return "\n\n".join(part for part in parts if part)


def indented(text: str) -> str:
    """Mark text as a picture or code, which is shown as it is."""
    return textwrap.indent(text, "  ")


def quote_line(lines: Sequence[str], number: int, column: int | None = None) -> str:
    """Show a line of code with its number, and a pointer if there is a column."""
    line = lines[number - 1] if 0 < number <= len(lines) else ""
    code = line.strip()[:MAX_VALUE]
    quoted = f"  {number} | {code}"
    offset = (column or 0) - 1 - (len(line) - len(line.lstrip()))
    if 0 <= offset <= len(code):
        quoted += "\n" + " " * (len(quoted) - len(code) + offset) + "^"
    return quoted


def show(value: object, depth: int = 3) -> str:
    """Return a short `repr` that is the same on every run."""
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, float):
        return repr(round(value, 9))
    if type(value) in (list, tuple, set, frozenset) and value and depth:
        assert isinstance(value, list | tuple | set | frozenset)
        items = [show(item, depth - 1) for item in list(value)[:MAX_ITEMS]]
        items = items if isinstance(value, list | tuple) else sorted(items)
        text = ", ".join(items + ["..."] * (len(value) > MAX_ITEMS))
        if isinstance(value, tuple):
            text = f"({text},)" if len(value) == 1 else f"({text})"
        else:
            text = f"[{text}]" if isinstance(value, list) else f"{{{text}}}"
    else:
        try:
            text = re.sub(r" at 0x[0-9a-fA-F]+|_tanks_mount_\d+\.", "", repr(value))
        except Exception:  # A student's own class may have a broken __repr__.
            text = f"<{type(value).__name__}>"
    return text if len(text) <= MAX_VALUE else text[:MAX_VALUE] + "..."


def printable(text: str, limit: int) -> str:
    """Return text that cannot steer a terminal or fill a page."""
    text = text if len(text) <= limit else text[:limit] + "..."
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)


def a_or_an(noun: str) -> str:
    """Return a noun with its article."""
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def kind_of(value: object) -> str:
    """Return what a value is, such as "a Box"."""
    if isinstance(value, type):
        return f"the class {value.__name__}"
    if inspect.isroutine(value):
        return "a function"
    return "None" if value is None else a_or_an(type(value).__name__)


def code(node: ast.AST) -> str:
    """Return an expression of the student's, as it is written in a sentence."""
    return f"`{printable(ast.unparse(node), 60)}`"


def look_alike(name: str) -> str | None:
    """Point out a letter that was typed on another keyboard layout, and only looks Latin."""
    letter = next((letter for letter in name if not letter.isascii()), None)
    return letter and (
        f"The `{letter}` in `{name}` is not a Latin letter, even if it looks like one. "
        "Was it typed on another keyboard layout?"
    )
