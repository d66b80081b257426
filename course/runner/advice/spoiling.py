"""Say that a task changes something which belongs to the whole game."""

import re
from collections.abc import Sequence

from course.mount import PREFIX
from course.problems import Problem
from course.runner.shared import Change
from course.wording import paragraphs, quote_line


def blame_change(
    task: str, changes: Sequence[Change], file: str, lines: Sequence[str]
) -> Problem | None:
    """Return the first change that is the student's doing. Python keeps private notes too."""
    for module, name, is_of_class in changes:
        if module.startswith(("game.", PREFIX)) and not re.search(r"(^|\.)_", name):
            owner, _, field = name.partition(".")
            if is_of_class:
                advice = (
                    f"`{owner}` is the class, so that changes every {owner} at once. Before the "
                    f"dot, put a variable that holds the one {owner} whose `{field}` you mean."
                )
            else:
                advice = (
                    f"The whole game shares `{name}`, so the change would last for every later "
                    "tank and level. Read from it, or change a copy."
                )
            stored = re.compile(rf"\b{re.escape(name)}(\[.*\])?\s*[-+*/|]?=(?!=)")
            line = next((n for n, text in enumerate(lines, 1) if stored.search(text)), None)
            where = f"  {file}\n{quote_line(lines, line)}" if line else None
            message = paragraphs(f"{task} changes `{name}`.", where, advice)
            return Problem("failed", message, advice, line)
    return None
