"""Read and write CSV files as spreadsheets do."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from course.grading.intake.handed_in import plain
from game.errors import UserError

MAX_BYTES = 20_000_000
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d\d?)?")


class Table(NamedTuple):
    """Every row is at least as long as the header."""

    above: list[list[str]]
    header: list[str]
    rows: list[list[str]]
    delimiter: str

    def column(self, name: str) -> int | None:
        """Return the index of the column with this heading."""
        headings = [plain(heading) for heading in self.header]
        return headings.index(plain(name)) if plain(name) in headings else None


def read_text(path: Path) -> str:
    """Return the text of a CSV file."""
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is too large: the limit is {MAX_BYTES // 1_000_000} MB.")
    try:
        text = path.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise UserError(f"{path} is not UTF-8 text. Save it as “CSV UTF-8”.")
    return unicodedata.normalize("NFC", text)


def parse(text: str, is_header: Callable[[list[str], list[str]], bool]) -> Table | None:
    """Return the table whose header `is_header(row, next_row)` recognises."""
    for delimiter in ",;\t":
        try:
            lines = io.StringIO(text, newline="")
            rows = list(csv.reader(lines, delimiter=delimiter))
        except csv.Error:
            continue
        for index, row in enumerate(rows[:20]):
            rest = rows[index + 1 :]
            if is_header(row, next(filter(any, rest), [])):
                padded = [cells + [""] * (len(row) - len(cells)) for cells in rest]
                return Table(rows[:index], row, padded, delimiter)
    return None


def number(cell: str) -> float | None:
    """Return the number in a cell, written with a decimal point or comma."""
    if not _NUMBER.fullmatch(cell := cell.strip()):
        return None
    value = float(cell.replace(",", "."))
    return int(value) if value.is_integer() else value


def to_csv(rows: Iterable[Sequence[object]], delimiter: str = ",") -> bytes:
    """Return a file in which no cell is a formula. The BOM tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> str:
    text = str(cell)
    if text.strip() == "-" or number(text) is not None:
        return text
    # Where Excel splits at semicolons, each of them starts a cell.
    return re.sub(r"(^|[;\t])(?=\s*[=+@-])", r"\1'", text)
