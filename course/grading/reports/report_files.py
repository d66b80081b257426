"""Write the gradebook, the results and the pages."""

import hashlib
import json
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import quote

import jinja2

from course.curriculum import Task, Unit
from course.grading.intake.class_sheet import Sheet
from course.grading.intake.downloads import Intake
from course.grading.intake.handed_in import listed
from course.grading.intake.layouts import LAYOUTS
from course.grading.marks.grades import Grade, points
from course.grading.marks.review import own_files
from course.grading.out_folder import Store
from course.grading.reports.summary import Summary
from course.grading.settings import Settings
from course.grading.spreadsheets import to_csv
from course.runner.compiling import decode

FORMAT = 1
MARKS = {"passed": "✓", "failed": "✗", "error": "!", "timeout": "∞", "waiting": "…", "todo": "○"}
WORDS = {
    "passed": "passed",
    "failed": "wrong result",
    "error": "error",
    "timeout": "does not finish",
    "waiting": "waiting for another task",
    "todo": "not written",
}


class Outcome(NamedTuple):
    """All that a run has found."""

    grades: list[Grade]
    intake: Intake
    sheet: Sheet | None
    absent: list[str]
    """Those in the sheet who handed nothing in."""
    notes: list[str]
    changes: list[str]
    """A line for each student whose score is not what it was."""


def last_results(store: Store) -> list[dict[str, Any]]:
    """Return each student's entry in the last run's results.json."""
    data = store.read("results.json")
    return list(json.loads(data)["students"]) if data else []


def write_reports(
    store: Store, outcome: Outcome, settings: Settings, graded: Mapping[Unit, list[Task]]
) -> None:
    """Write everything but the teacher's own sheet."""
    grades, (_, unplaced, layout) = outcome.grades, outcome.intake
    store.write("grades.csv", to_csv(_rows(grades, graded)))
    students = ",\n".join(
        json.dumps(grade.to_json() | {"feedback": page_of(grade)}, ensure_ascii=False)
        for grade in grades
    )
    about = {"format": FORMAT, **settings._asdict(), "layout": layout}
    about |= {"unplaced": unplaced, "absent": outcome.absent}
    # One student to a line: it is easy to search, and many times quicker to write than indented.
    document = f'{json.dumps(about, ensure_ascii=False)[:-1]}, "students": [\n{students}\n]}}\n'
    store.write("results.json", document.encode())

    templates = _templates(settings, graded)
    page = templates.get_template("class.html").render(
        **outcome._asdict(), summary=Summary(grades), unplaced=unplaced, layout=LAYOUTS[layout]
    )
    store.write("index.html", page.encode())
    pages = {page_of(grade): grade for grade in grades}
    for name in set(store.get("pages") or ()) - set(pages):
        store.write(name, None)
    store.put("pages", list(pages))
    for name, grade in pages.items():
        store.write(name, templates.get_template("student.html").render(grade=grade).encode())


def page_of(grade: Grade) -> str:
    """Return the path of a student's page: their own, and a valid name on every system."""
    label = grade.label
    letters = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in label[:40])
    digest = hashlib.sha256(label.encode()).hexdigest()[:8]
    return f"feedback/{'-'.join([*letters.split(), digest])}.html"


def _rows(grades: Sequence[Grade], graded: Mapping[Unit, list[Task]]) -> Iterator[list[object]]:
    stages = [unit.label for unit in graded]
    tasks = [task.name for own in graded.values() for task in own]
    about = ["student", "id", "score", "max_score", "percent", "late", "overridden", "flags"]
    has_groups = any(grade.members for grade in grades)
    yield [*about, *stages, *tasks, *["members"] * has_groups]
    for grade in grades:
        scores = [grade.stage_score(result) for result in grade.results]
        scores += [grade.task_score(task) for result in grade.results for task in result.tasks]
        yield [
            grade.submission.name,
            grade.submission.id,
            points(grade.score),
            grade.max_score,
            "" if grade.score is None else points(round(100 * grade.score / grade.max_score, 1)),
            "late" * grade.submission.late,
            ", ".join(grade.overrides),
            " | ".join(map(str, grade.flags)),
            *(map(points, scores) if scores else [""] * len(stages + tasks)),
            *[" | ".join(grade.members)] * has_groups,
        ]


def _blocks(message: str) -> Iterator[tuple[bool, str]]:
    """Split a verdict's message into prose, and pictures or code, which are indented."""
    for paragraph in message.split("\n\n"):
        for fixed, lines in groupby(paragraph.split("\n"), lambda line: line.startswith(" ")):
            yield fixed, "\n".join(lines)


def _templates(settings: Settings, graded: Mapping[Unit, list[Task]]) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("course.grading.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(
        points=points, decode=decode, blocks=_blocks, link=lambda g: quote(page_of(g))
    )
    templates.globals.update(settings=settings, graded=graded, MARKS=MARKS, WORDS=WORDS)
    templates.globals.update(own_files=own_files, listed=listed)
    return templates
