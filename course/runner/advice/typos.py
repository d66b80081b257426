"""Put a syntax error into words."""

import keyword
import re
from collections.abc import Sequence

from course.problems import Problem
from course.wording import paragraphs, quote_line

NOT_UTF8 = "In your editor, choose Save As and set the encoding to UTF-8."

BY_MESSAGE = {
    r"U\+FFFD": f"This line has letters that were not saved as UTF-8. {NOT_UTF8}",
    "^invalid (non-printable )?character": (
        "Text copied from a page or a word processor has curly quotes, long dashes and "
        "invisible spaces, which Python does not read. Delete the line and type it again."
    ),
    "tabs and spaces": "This line is indented with a mix of tabs and spaces. Use spaces only.",
    "expected an indented block": "After a colon comes at least one line that is indented further.",
    "indent|outside function": (
        "Check the indentation: the lines of one block all start in the same column."
    ),
    "triple-quoted": 'A docstring needs three quotes, """, at its start and three at its end.',
}
"""Advice for what Python says."""

BY_CODE = {
    "^(<<<<<<<|=======|>>>>>>>)": (
        "This is what git leaves after a merge conflict. Keep one version of the lines."
    ),
    r"^>>>": "`>>>` only shows where an example begins. Leave it out of your code.",
    r"^(else\s+if|elseif|elsif)\b": "Python writes that as one word: `elif`.",
    r"^else\s+[^\s:]": "`else` takes no condition. For another condition, write `elif`.",
    r"&&|\|\||!(?!=)": "Python writes `and`, `or` and `not` as words.",
    r"(\+\+|--);?$": "Python has no `++` or `--`. Write `+= 1` or `-= 1`.",
    "=<|=>|<>": "The comparisons are written `<=`, `>=` and `!=`.",
    r"^(if|elif|while)\b[^()=]*[^=!<>:]=[^=]": "`=` stores a value. To compare two, write `==`.",
    "^//": "A comment starts with `#`.",
    rf"^({'|'.join(keyword.kwlist)})\s*=[^=]": r"`\1` is a word of Python's. Choose another.",
}
"""Advice for what the line looks like, once its strings and its comment are taken out."""


def syntax_problem(error: SyntaxError, file: str, lines: Sequence[str]) -> Problem:
    """Return the problem that a syntax error means, with its line."""
    number = min(error.lineno or 1, len(lines))
    message = f"There is a syntax error on line {number} of {file}: {error.msg.rstrip('.')}"
    message += "" if message.endswith("?") else "."
    quoted = quote_line(lines, number, column=error.offset)
    advice = _advice(error.msg, lines[number - 1])
    return Problem("error", paragraphs(message, quoted, advice), "A syntax error.", number)


def _advice(message: str, line: str) -> str:
    code = re.sub(r"\"[^\"]*\"|'[^']*'|#.*", "", line[:500]).strip()
    for table, text in ((BY_MESSAGE, message), (BY_CODE, code)):
        for pattern, advice in table.items():
            if found := re.search(pattern, text):
                return found.expand(advice)
    return "The slip is on that line or just above it. Is a colon, bracket or quote missing?"
