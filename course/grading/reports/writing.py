"""Write the gradebook, the results and the pages."""

import hashlib
import json
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from urllib.parse import quote

import jinja2

from course.curriculum.installed import COURSE
from course.grading.intake.handed_in import listed
from course.grading.marks.grades import Grade, points
from course.grading.marks.review import own_files
from course.grading.reports.summary import Summary
from course.grading.running import Settings
from course.grading.spreadsheets import to_csv
from course.grading.store import Store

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


def write_reports(
    store: Store,
    grades: Sequence[Grade],
    settings: Settings,
    unplaced: Sequence[str],
    absent: Sequence[str],
    notes: Sequence[str],
) -> None:
    """Write everything but the teacher's own sheet."""
    store.write("grades.csv", to_csv(_rows(grades, settings)))
    students = ",\n".join(
        json.dumps(grade.to_json() | {"feedback": page_of(grade)}, ensure_ascii=False)
        for grade in grades
    )
    about = {"format": FORMAT, **settings._asdict(), "unplaced": unplaced, "absent": absent}
    # One student to a line: it is easy to search, and many times quicker to write than indented.
    document = f'{json.dumps(about, ensure_ascii=False)[:-1]}, "students": [\n{students}\n]}}\n'
    store.write("results.json", document.encode())

    templates = _templates(settings)
    page = templates.get_template("class.html").render(
        grades=grades, summary=Summary(grades), unplaced=unplaced, absent=absent, notes=notes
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


def _rows(grades: Sequence[Grade], settings: Settings) -> Iterator[list[object]]:
    stages = [f"stage {stage}" for stage in settings.stages]
    tasks = [task.name for stage in settings.stages for task in settings.tasks(stage)]
    about = ["student", "id", "score", "max_score", "percent", "late", "overridden", "flags"]
    yield [*about, *stages, *tasks]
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
        ]


def _blocks(message: str) -> Iterator[tuple[bool, str]]:
    """Split a verdict's message into prose, and pictures or code, which are indented."""
    for paragraph in message.split("\n\n"):
        for fixed, lines in groupby(paragraph.split("\n"), lambda line: line.startswith(" ")):
            yield fixed, "\n".join(lines)


def _templates(settings: Settings) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("course.grading.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(points=points, blocks=_blocks, link=lambda g: quote(page_of(g)))
    templates.globals.update(
        settings=settings, manifest=COURSE.__getitem__, MARKS=MARKS, WORDS=WORDS
    )
    templates.globals.update(own_files=own_files, listed=listed)
    return templates
