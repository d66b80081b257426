"""The templates, and the small helpers that they call."""

import base64
import hashlib
import re
import unicodedata
from collections.abc import Collection, Iterator
from importlib.resources import files
from itertools import groupby
from typing import Any
from urllib.parse import quote

import jinja2
from markupsafe import Markup, escape

from course.grading.marks.grades import Grade, points, score_text
from course.grading.marks.review import own_files
from course.runner.compiling import decode

MARKS = {"passed": "✓", "failed": "✗", "error": "!", "timeout": "∞", "waiting": "…", "todo": "○"}
WORDS = {
    "passed": "passed",
    "failed": "wrong result",
    "error": "error",
    "timeout": "does not finish",
    "waiting": "waiting for another task",
    "todo": "not written",
}


def templates(**shared: Any) -> jinja2.Environment:
    """Return the templates, each of which can use the `shared` values."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("course.grading.reports"),
        autoescape=jinja2.select_autoescape(disabled_extensions=["txt"], default=True),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        points=points,
        score_text=score_text,
        blocks=_blocks,
        numbered=_numbered,
        breakable=lambda name: escape(name).replace("_", Markup("_<wbr>")),
        link=lambda grade: quote(page_of(grade)),
    )
    environment.tests["python"] = lambda name: name.endswith(".py")
    environment.globals.update(
        shared, MARKS=MARKS, WORDS=WORDS, own_files=own_files, script=_script
    )
    return environment


def page_of(grade: Grade) -> str:
    """Return the path of a student's page: their own, and a valid name on every system."""
    label = grade.label
    letters = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in label[:40])
    digest = hashlib.sha256(label.encode()).hexdigest()[:8]
    return f"feedback/{'-'.join([*letters.split(), digest])}.html"


def _blocks(message: str) -> Iterator[tuple[bool, str]]:
    """Split a verdict's message into prose, and pictures or code, which are indented."""
    for paragraph in message.split("\n\n"):
        for fixed, lines in groupby(paragraph.split("\n"), lambda line: line.startswith(" ")):
            yield fixed, "\n".join(lines)


def _numbered(
    data: bytes, marked: Collection[int] = (), first: int = 1, last: int | None = None
) -> Markup:
    """Put each line, as Python counts them, in an element that the style sheet numbers."""
    lines = re.split("\r\n|\r|\n", str(escape(decode(data).rstrip())))[first - 1 : last]
    return Markup(
        "".join(
            f"<mark>{line}\n</mark>" if number in marked else f"<span>{line}\n</span>"
            for number, line in enumerate(lines, start=first)
        )
    )


def _script(name: str) -> tuple[Markup, str]:
    """Return one of our scripts, and the hash by which a page allows it and no other."""
    text = (files("course.grading.reports") / "templates" / name).read_text(encoding="utf-8")
    return Markup(text), base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
