"""Understand the teacher's own Canvas gradebook or Moodle grading worksheet."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from course.grading import spreadsheets
from course.grading.intake.name_lists import LOGINS
from course.grading.spreadsheets import Table
from course.spelling import plain, squeezed
from game.errors import UserError

_ASSIGNMENT = re.compile(r"(.*\S)\s*\((\d+)\)")
_PARTICIPANT = re.compile(r"[^\d,;\t]+(\d+)")
_MAXIMUM = re.compile(r"\d+([.,]\d+)?")
CANVAS_IDENTITY = (
    *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"),
    *("Integration ID", "Root Account", "Section"),
)
"""The columns that say who a student is. Canvas's importer wants each that it exported."""


class Sheet(NamedTuple):
    """A gradebook, and where the scores go in it."""

    system: str
    table: Table
    ids: dict[int, str]
    """For the index of each row that is a student's, their ID."""
    column: int
    out_of: float | None
    decimal: str

    @property
    def heading(self) -> str:
        """The heading of the column for the scores."""
        return self.table.header[self.column].strip()

    @property
    def is_translated(self) -> bool:
        """Whether it is a Moodle worksheet in another language than English."""
        return self.system == "moodle" and self.table.column("Identifier") is None

    def cell_key(self, row: int) -> str:
        """Return what a row's score is known by in any export, even after a change of title."""
        assignment = _ASSIGNMENT.fullmatch(self.heading)
        return f"{self.system} {assignment[2] if assignment else ''} {self.ids[row]}"

    def name(self, row: int) -> str:
        """Return a student's name. A blind worksheet has only `Participant 123`."""
        table, cells = self.table, self.table.rows[row]
        if (column := table.column("Student", "Full name")) is not None:
            return cells[column].strip()
        if self.system == "canvas":
            return ", ".join(cells[table.column(h) or 0].strip() for h in ("LastName", "FirstName"))
        return cells[1 if self.is_translated else 0].strip()

    def known_as(self, row: int) -> Iterator[str]:
        """Yield all that a folder of this student's may be named after."""
        yield self.name(row)
        if self.system == "canvas":
            yield self.ids[row]
        for column in map(self.table.column, LOGINS):
            if column is not None:
                login = self.table.rows[row][column]
                yield from (login, login.partition("@")[0])


def read_sheet(
    text: str, column: str | None = None, remembered: str | None = None, title: str = ""
) -> Sheet:
    """Understand a gradebook. `column` is a heading, or part of one.

    Without it, the column that was `remembered` from an earlier export is used if it is there,
    or else a Canvas assignment with just that `title`.
    """
    if remembered and not column:
        with contextlib.suppress(UserError):
            return read_sheet(text, remembered)
    if table := spreadsheets.parse(text, _is_canvas_header):
        return _canvas(table, column, title)
    if table := spreadsheets.parse(text, _is_moodle_header):
        return _moodle(table, column)
    raise UserError(
        "The gradebook is not a Canvas export, which has the columns Student and ID, or a Moodle "
        "grading worksheet, whose rows start like `Participant 123`."
    )


def _is_canvas_header(row: list[str], below: list[str]) -> bool:
    headings = set(map(plain, row))
    return {"student", "id"} <= headings or {"lastname", "firstname", "id"} <= headings


def _canvas(table: Table, wanted: str | None, title: str) -> Sheet:
    assignments = [i for i, text in enumerate(table.header) if _ASSIGNMENT.fullmatch(text.strip())]
    titled = [
        i for i in assignments if squeezed(table.header[i].rpartition("(")[0]) == squeezed(title)
    ]
    column = _pick(table, titled if titled and not wanted else assignments, wanted)
    student, identity = table.column("Student", "LastName") or 0, table.column("ID") or 0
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
