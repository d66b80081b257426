"""Read and write CSV files as spreadsheets do."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from course.spelling import plain
from game.errors import UserError

MAX_BYTES = 20_000_000
BOM = "\ufeff"
"""Tells Excel that a file is UTF-8."""
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d\d?)?")


class Table(NamedTuple):
    """Every row is at least as long as the header."""

    above: list[list[str]]
    header: list[str]
    rows: list[list[str]]
    delimiter: str
    bom: str

    def column(self, *names: str) -> int | None:
        """Return the index of the column with the first of these headings that there is."""
        headings = [plain(heading) for heading in self.header]
        return next((headings.index(name) for name in map(plain, names) if name in headings), None)

    def numbered_rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yield each row, after the number that a spreadsheet shows beside it."""
        return enumerate(self.rows, start=len(self.above) + 2)

    def has_extra_cells(self, row: list[str]) -> bool:
        """Return whether a row runs on past the header, as it does after an unquoted comma."""
        return any(cell.strip() for cell in row[len(self.header) :])

    def to_bytes(self, with_title: bool = False) -> bytes:
        """Return the file with every cell as it is. Importers want no title above the header."""
        rows = [*self.above * with_title, self.header, *filter(any, self.rows)]
        return _written(rows, self.delimiter, self.bom)


def read_text(path: Path) -> str:
    """Return the text of a CSV file."""
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is too large: the limit is {MAX_BYTES // 1_000_000} MB.")
    try:
        text = path.read_bytes().decode()
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise UserError(f"{path} is not UTF-8 text. Save it as “CSV UTF-8”.")
    return text


def parse(text: str, is_header: Callable[[list[str], list[str]], bool]) -> Table | None:
    """Return the table whose header `is_header(row, next_row)` recognises."""
    bom = BOM if text.startswith(BOM) else ""
    for delimiter in ",;\t":
        try:
            lines = io.StringIO(text.lstrip(BOM), newline="")
            rows = list(csv.reader(lines, delimiter=delimiter))
        except csv.Error:
            continue
        for index, row in enumerate(rows[:20]):
            rest = rows[index + 1 :]
            if is_header(row, next(filter(any, rest), [])):
                padded = [cells + [""] * (len(row) - len(cells)) for cells in rest]
                return Table(rows[:index], row, padded, delimiter, bom)
    return None


def number(cell: str) -> float | None:
    """Return the number in a cell, written with a decimal point or comma."""
    if not _NUMBER.fullmatch(cell := cell.strip()):
        return None
    value = float(cell.replace(",", "."))
    return int(value) if value.is_integer() else value


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Return a file of our own, in which no cell is a formula."""
    return _written((list(map(as_text, row)) for row in rows), ",", BOM)


def _written(rows: Iterable[list[str]], delimiter: str, bom: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return (bom + text.getvalue()).encode()


def as_typed(cell: str) -> str:
    """Undo `as_text`."""
    return re.sub(r"(^|[;\t])'(?=\s*[=+@-])", r"\1", cell)


def as_text(cell: object) -> str:
    """Return a cell that no spreadsheet takes for a formula."""
    text = str(cell)
    if text.strip() == "-" or number(text) is not None:
        return text
    # Where Excel splits at semicolons, each of them starts a cell.
    return re.sub(r"(^|[;\t])(?=\s*[=+@-])", r"\1'", text)
