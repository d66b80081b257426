"""Keeps the tasks that a lesson prints the same as the source.

A comment that no reader sees, on the line before a block of code, says where the code is from:

    <!-- task: tiles_under -->       its signature and docstring, which this command fills in
    <!-- quote: game/steps.py -->    lines of that file, which a test looks for
"""

import argparse
import ast
import re

from course.curriculum import Unit
from course.curriculum.installed import COURSE, ROOT
from course.curriculum.source import find_function

TASK = re.compile(
    r"^<!-- task: (\S+) -->\n(?:\n?```python\n.*?^```\n|### `\w+`\n)?", re.MULTILINE | re.DOTALL
)
QUOTE = re.compile(r"^<!-- quote: (\S+) -->\n\n?```\w*\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def contract(unit: Unit, name: str) -> str:
    """Return a task's signature and docstring, without its answer."""
    path = unit.reference / unit.task(name).file
    source = path.read_text(encoding="utf-8")
    function = find_function(ast.parse(source), name)
    return "\n".join(source.split("\n")[function.lineno - 1 : function.body[0].end_lineno])


def with_contracts(text: str, unit: Unit) -> str:
    """Return a lesson with the present contract under each task's comment."""
    if unit.is_open:  # Its tasks are no functions. The comment only marks the place of the hints.
        return text
    return TASK.sub(
        lambda task: f"<!-- task: {task[1]} -->\n```python\n{contract(unit, task[1])}\n```\n", text
    )


def stale_quotes(text: str) -> list[str]:
    """Return the quoted code that is not in its file. A line of `...` stands for any lines."""
    stale = []
    for name, code in QUOTE.findall(text):
        source = _bare((ROOT / name).read_text(encoding="utf-8"))
        pieces = _bare(code).replace("\n...\n", "\n\0\n").split("\0")
        stale += [f"{name}:{piece}" for piece in pieces if piece not in source]
    return stale


def _bare(code: str) -> str:
    return "\n" + "".join(f"{line.strip()}\n" for line in code.splitlines() if line.strip())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m course.authoring.site.snippets")
    parser.add_argument("unit", nargs="?", type=COURSE.parse, help="default: all of them")
    chosen = parser.parse_args().unit
    for unit in [chosen] if chosen else COURSE:
        unit.lesson.write_bytes(
            with_contracts(unit.lesson.read_text(encoding="utf-8"), unit).encode()
        )


if __name__ == "__main__":
    main()
