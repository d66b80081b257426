"""Fill in the teacher's own Canvas gradebook or Moodle grading worksheet."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from course.grading import spreadsheets
from course.grading.intake.handed_in import Flag, Submission, plain
from course.grading.marks.grades import Grade, points
from course.grading.spreadsheets import Table
from game.errors import UserError

_ASSIGNMENT = re.compile(r"(.*\S)\s*\((\d+)\)")
_PARTICIPANT = re.compile(r"[^\d,;\t]+(\d+)")
_MAXIMUM = re.compile(r"\d+([.,]\d+)?")
_NAMES = ("Student", "SIS User ID", "SIS Login ID", "Full name", "Email address", "ID number")


class Sheet(NamedTuple):
    """A gradebook, and where the scores go in it."""

    system: str
    table: Table
    ids: dict[int, str]
    """For the index of each row that is a student's, their ID."""
    column: int
    out_of: float | None
    decimal: str

    def describe(self) -> str:
        """Say where the scores go, so that the teacher can check it before uploading."""
        scale = f"scaled to {points(self.out_of)}" if self.out_of else "not scaled"
        return f"Gradebook column: {self.table.header[self.column].strip()}, {scale}."


def read_sheet(text: str, column: str | None) -> Sheet:
    """Understand a gradebook. `column` is a heading, or part of one."""
    if table := spreadsheets.parse(text, lambda row, _: {"student", "id"} <= set(map(plain, row))):
        return _canvas(table, column)
    if table := spreadsheets.parse(text, _is_moodle_header):
        return _moodle(table, column)
    raise UserError(
        "The gradebook is not a Canvas export, which has the columns Student and ID, or a Moodle "
        "grading worksheet, whose rows start like `Participant 123`."
    )


def _canvas(table: Table, wanted: str | None) -> Sheet:
    assignments = [i for i, text in enumerate(table.header) if _ASSIGNMENT.fullmatch(text.strip())]
    column = _pick(table, assignments, wanted)
    student, identity = table.column("Student") or 0, table.column("ID") or 0
    cells = [row[identity].strip().removesuffix(".0") for row in table.rows]
    ids = {i: cell for i, cell in enumerate(cells) if cell}
    # Canvas translates the label of this row, but it is the only one with a number and no ID.
    possible = [
        row[column]
        for row in table.rows
        if plain(row[student]) == "points possible"
        or (not row[identity].strip() and spreadsheets.number(row[column]) is not None)
    ]
    out_of = _out_of(possible[0]) if possible and possible[0].strip() else None
    decimal = "," if possible and "," in possible[0] else "."
    return Sheet("canvas", table, ids, column, out_of, decimal)


def _is_moodle_header(row: list[str], below: list[str]) -> bool:
    if {"identifier", "grade"} <= set(map(plain, row)):
        return True
    starts_students = bool(below and _PARTICIPANT.fullmatch(below[0].strip()))
    return starts_students and len(row) > 2 and all(row[:2])


def _moodle(table: Table, wanted: str | None) -> Sheet:
    """The headings are translated, but the grade always stands just before its maximum."""
    identity = table.column("Identifier") or 0
    found = {i: _PARTICIPANT.fullmatch(row[identity].strip()) for i, row in enumerate(table.rows)}
    ids = {i: match[1] for i, match in found.items() if match}
    if not (rows := [table.rows[i] for i in ids]):
        raise UserError("The worksheet has no rows that start like `Participant 123`.")
    constant = [
        i
        for i in range(2, len(table.header))
        if len({row[i].strip() for row in rows}) == 1 and _MAXIMUM.fullmatch(rows[0][i].strip())
    ]
    column = None if wanted else table.column("Grade")
    if column is None:
        guesses = [i - 1 for i in constant if i + 1 not in constant and not rows[0][i].isdigit()]
        sure = len(guesses) == 1 and not wanted
        column = guesses[0] if sure else _pick(table, range(1, len(table.header)), wanted)
    maximum = table.column("Maximum Grade") or (column + 1 if column + 1 in constant else None)
    if maximum is None:
        raise UserError(
            f"The worksheet has no maximum after {table.header[column]!r}. "
            "In Moodle, set the assignment's grade type to Point, and download it again."
        )
    decimal = "," if "," in rows[0][maximum] else "."
    return Sheet("moodle", table, ids, column, _out_of(rows[0][maximum]), decimal)


def _out_of(cell: str) -> float:
    value = spreadsheets.number(cell)
    if value is None or value <= 0 or re.search(r",\d{3}$", cell.strip()):
        raise UserError(
            f"The gradebook gives {cell!r} as full marks. Write a plain number above 0."
        )
    return value


def _pick(table: Table, columns: Sequence[int], wanted: str | None) -> int:
    fitting = list(columns)
    if wanted:
        # `Tanks 1` means `Tanks 1 (204)`, although it is also part of `Tanks 10 (213)`.
        exact = [i for i in columns if plain(wanted) in _spellings(table.header[i])]
        fitting = exact or [i for i in columns if plain(wanted) in plain(table.header[i])]
    if len(fitting) == 1:
        return fitting[0]
    if not columns:
        raise UserError("The gradebook has no assignment. Create one, and export it again.")
    headings = "".join(f"\n  {table.header[i]}" for i in fitting or columns)
    raise UserError(
        f"Which column of the gradebook gets the scores? Name it with --column:{headings}"
    )


def _spellings(heading: str) -> set[str]:
    found = _ASSIGNMENT.fullmatch(heading.strip())
    return set(map(plain, (heading, *(found.groups() if found else ()))))


def fill_in(sheet: Sheet, grades: Sequence[Grade]) -> tuple[bytes, list[str]]:
    """Return the filled sheet, and the names of those in it who handed nothing in.

    A student who has no row of their own is flagged. A row with no score is left as it was.
    """
    table = sheet.table
    rows = [list(row) for row in table.rows]
    index: dict[str, set[int]] = defaultdict(set)
    for number in sheet.ids:
        for key in _row_keys(sheet, number):
            index[key].add(number)
    matches = [_rows_for(grade.submission, sheet.system, index) for grade in grades]
    claims = Counter(number for found in matches for number in found)
    status, comments = table.column("Status"), table.column("Feedback comments")

    for grade, found in zip(grades, matches, strict=True):
        if len(found) != 1 or claims[min(found)] > 1:
            reason = "The name fits more than one student" if found else "No row fits this student"
            grade.flags.append(Flag("gradebook", f"{reason}, so no score was entered."))
            continue
        row = rows[min(found)]
        if status and re.search(r"(?i)\blate\b", row[status]):
            grade.submission.late = True
        if grade.score is not None:
            scale = sheet.out_of / grade.max_score if sheet.out_of else 1
            row[sheet.column] = points(grade.score * scale).replace(".", sheet.decimal)
            if comments and not row[comments].strip():
                row[comments] = f"{points(grade.score)} of {grade.max_score} points."
    name = (table.column("Student") or 0) if sheet.system == "canvas" else table.column("Full name")
    absent = [rows[n][name or 0].strip() for n in sheet.ids if n not in claims]
    # The systems expect the header in the first row.
    return spreadsheets.to_csv([table.header, *filter(any, rows)], table.delimiter), absent


def _row_keys(sheet: Sheet, number: int) -> Iterator[str]:
    yield f"#{sheet.ids[number]}"
    if sheet.system == "canvas":
        yield sheet.ids[number]
    columns = [sheet.table.column(heading) for heading in _NAMES]
    for column in {1} if set(columns) == {None} else columns:  # Moodle in another language.
        if column is not None and (cell := sheet.table.rows[number][column]):
            last, _, first = cell.partition(",")
            yield from map(_letters, (cell, first + last, cell.partition("@")[0]))


def _rows_for(student: Submission, system: str, index: dict[str, set[int]]) -> set[int]:
    if student.system == system:
        return index[f"#{student.id}"]  # A namesake with another ID is another person.
    return index[key] if (key := _letters(student.name)) else set()


def _letters(text: str) -> str:
    return re.sub(r"[\s,._'’#-]", "", text.casefold())
