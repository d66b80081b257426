"""Write the term's table and page, and put the totals in the teacher's own sheet."""

import os
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from course.grading.intake.handed_in import Submission
from course.grading.marks.grades import TOTAL, Grade, Override, points
from course.grading.out_folder import Store
from course.grading.reports.kept_sheet import KeptSheet
from course.grading.reports.pages import templates
from course.grading.reports.summary import spread
from course.grading.spreadsheets import to_csv
from course.grading.term.sources import Source
from course.grading.term.standings import Cell, Standing, weight_of


def fill_sheet(gradebook: KeptSheet, term: Sequence[Standing], replace: bool) -> list[str]:
    """Enter each total that waits for nothing, and return what the teacher should know."""
    grades = []
    for one in term:
        is_excused = all(cell.state == "excused" for cell in one.cells)
        total = {} if one.waiting else {TOTAL: Override(one.percent, "")}
        student = Submission(one.person.name)
        grades.append(
            Grade(student, [], 100, [], total, people=[one.person], is_excused=is_excused)
        )
    notes = gradebook.write(grades, replace)
    if gradebook.sheet and (waiting := [one.person.name for one in term if one.waiting]):
        notes.append(f"Left out of your sheet until their totals are final: {'; '.join(waiting)}.")
    return notes + [f"{grade.label}: {flag.text}" for grade in grades for flag in grade.flags]


def write_term(
    store: Store, sources: Sequence[Source], term: Sequence[Standing], notes: Sequence[str]
) -> None:
    """Write grades.csv and index.html."""

    def link(path: Path) -> str:
        if path.resolve().anchor != store.folder.resolve().anchor:  # Another drive of Windows.
            return path.resolve().as_uri()
        return quote(Path(os.path.relpath(path.resolve(), store.folder.resolve())).as_posix())

    store.write("grades.csv", to_csv(_rows(sources, term)))
    totals = [one.percent for one in term if one.percent is not None]
    whole = sum(map(weight_of, sources)) or 1
    page = templates(subtitle="", link=link).get_template("term.html")
    text = page.render(
        sources=sources,
        term=term,
        notes=notes,
        behind=sorted((one for one in term if one.worries), key=lambda one: one.percent or 0),
        median=statistics.median(totals) if totals else None,
        counts=spread([total / 100 for total in totals]),
        weights=[weight_of(source) / whole for source in sources],
        medians=[_median(column) for column in zip(*(one.cells for one in term), strict=True)],
    )
    store.write("index.html", text.encode())


def _median(cells: Sequence[Cell]) -> float | None:
    shares = [cell.share for cell in cells if cell.share is not None]
    return statistics.median(shares) if shares else None


def _rows(sources: Sequence[Source], term: Sequence[Standing]) -> Iterator[list[object]]:
    headings = [f"{source.name} (of {points(source.max_score)})" for source in sources]
    yield ["student", "percent", *headings, "waiting for", "behind"]
    for one in term:
        cells = [
            "EX"
            if cell.state == "excused"
            else points(cell.share and cell.share * cell.source.max_score)
            for cell in one.cells
        ]
        yield [
            one.person.name,
            points(one.percent),
            *cells,
            ", ".join(one.waiting),
            " ".join(one.worries),
        ]
