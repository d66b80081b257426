"""Read when work came, and find the comments, in a Moodle worksheet in any language.

The headings and the words are translated, so this goes by the order of the columns: the status
stands before the grade, and after it come two dates and then the comments.
"""

import re
from datetime import datetime
from typing import NamedTuple

from course.grading.intake.class_sheet import Sheet

_DATE = re.compile(r"(?<!\d)\d{4}(?!\d).*\d\d?\s?[:.h]\s?\d\d|\d\d?[:.]\d\d.*(?<!\d)\d{4}(?!\d)")
_DURATION = re.compile(r"(?<![\d:])\d{1,3} [^\W\d]")


class Arrival(NamedTuple):
    """What Moodle says about one student's work."""

    is_late: bool = False
    has_extension: bool = False
    date: str = ""

    @property
    def moment(self) -> datetime | None:
        """When it came, if that can be read."""
        if not self.date:
            return None
        import dateparser  # It is slow to import, and few runs need it.

        found = dateparser.parse(
            self.date, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
        )
        return found.replace(tzinfo=None) if found and str(found.year) in self.date else None


def arrivals(sheet: Sheet, groups: int | None) -> dict[int, Arrival]:
    """Return one for each student's row. `groups` is the column with the names of groups."""
    if sheet.system != "moodle":
        return {}
    table, dates = sheet.table, _date_columns(sheet)
    status = table.column("Status")
    columns = [status] if status else [c for c in range(1, sheet.column) if c != groups]
    found = {}
    for number in sheet.ids:
        row = table.rows[number]
        date = row[dates[0]].strip() if dates[1:] else ""
        # After the state come remarks: how late or overdue the work is, and an extension's date.
        remarks = [remark for column in columns for remark in re.split(" [-–—] ", row[column])[1:]]
        undated = [remark for remark in remarks if not _DATE.search(remark)]
        has_work = date != "-" and not any("overdue" in remark for remark in remarks)
        is_late = has_work and any(map(_DURATION.search, undated))
        found[number] = Arrival(is_late, undated != remarks, date.strip("-"))
    return found


def comments_column(sheet: Sheet) -> int | None:
    """Return the column of the feedback comments, if they are switched on."""
    if not sheet.is_translated:
        return sheet.table.column("Feedback comments")
    dates = _date_columns(sheet)
    return dates[-1] + 1 if dates and sheet.table.header[dates[-1] + 1 :] else None


def _date_columns(sheet: Sheet) -> list[int]:
    def has_dates(column: int) -> bool:
        cells = (sheet.table.rows[row][column].strip() for row in sheet.ids)
        return all(cell == "-" or (len(cell) < 80 and _DATE.search(cell)) for cell in cells)

    return list(filter(has_dates, range(sheet.column + 1, len(sheet.table.header))))[:2]
