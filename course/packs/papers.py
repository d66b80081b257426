"""An exam's constants differ for each student. One student's version of it is their paper."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence

from course.packs.description import Value
from course.runner.compiling import decode
from course.spelling import letters

Choices = Mapping[str, Sequence[Value]]

_HEADING = re.compile(r"^\W?# Paper (\w{6}) of (.{1,100}?)\. Keep this line\.\s*$", re.MULTILINE)


def draw(pack: str, choices: Choices, student: str) -> dict[str, Value]:
    """Return a student's constants, which are the same on every computer and in every release."""
    return {
        name: values[int(_digest((pack, name, letters(student))), 16) % len(values)]
        for name, values in choices.items()
    }


def filled_in(text: str, constants: Mapping[str, Value]) -> str:
    """Return text with a value in place of each `{NAME}`."""
    return re.sub(r"\{(\w+)\}", lambda found: str(constants.get(found[1], found[0])), text)


def printing(choices: Choices) -> str:
    """Return a mark that changes when the teacher changes the lists of values."""
    return _digest(sorted(choices.items()))[:6]


def heading(choices: Choices, student: str) -> str:
    """Return the first line of a paper's files. It goes wherever they are handed in, or copied."""
    return f"# Paper {printing(choices)} of {student}. Keep this line.\n"


def heading_in(files: Iterable[bytes]) -> tuple[str, str]:
    """Return the printing and the name on some files. Both are empty if the line has gone."""
    found = (_HEADING.search(decode(data)) for data in files)
    return next(((line[1], line[2]) for line in found if line), ("", ""))


def _digest(facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()
