"""Fill in the teacher's own gradebook, and change nothing else in it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from course.grading import spreadsheets
from course.grading.intake.class_sheet import CANVAS_IDENTITY, Sheet
from course.grading.intake.handed_in import Flag
from course.grading.marks.grades import Grade, points
from course.grading.marks.who_is_who import Roster

FILE = "gradebook.csv"
_OUR_COMMENT = re.compile(r"^(\s*(?:<p[^>]*>)?)[\d.]+ of \d+ points\.")

Entered = dict[str, list[float]]
"""Every score that this grader has put in a cell, by the cell's key."""


class Filled(NamedTuple):
    """A gradebook with the scores in it."""

    data: bytes
    absent: list[str]
    """Those in it who handed nothing in."""
    notes: list[str]


def fill_in(
    sheet: Sheet,
    roster: Roster,
    grades: Sequence[Grade],
    entered: Entered,
    *,
    replace: bool = False,
    is_old: bool = False,
) -> Filled:
    """Enter the scores, add them to `entered`, and flag each grade that could not be entered.

    A mark that is not in `entered` is the teacher's, and stays unless told to `replace` it.
    Of a sheet that `is_old`, only the scores come back: the rest may have changed since.
    """
    table = sheet.table._replace(rows=[list(row) for row in sheet.table.rows])
    status, comments = table.column("Status"), table.column("Feedback comments")
    filled, is_regrade = set(), False
    for grade, number in _places(sheet, roster, grades):
        row, ours = table.rows[number], entered.get(sheet.cell_key(number), [])
        if status and re.search(r"(?i)\blate\b", row[status]):
            grade.submission.late = True
        if grade.score is None or grade.is_in_doubt:
            continue
        score = round(grade.score * (sheet.out_of or grade.max_score) / grade.max_score, 2)
        cell = row[sheet.column].strip()
        if (
            cell not in ("", "-")
            and spreadsheets.number(cell) not in (score, *ours)
            and not replace
        ):
            text = f"Your {cell} for {sheet.name(number)} was kept, in place of {points(score)}."
            grade.flags.append(Flag("gradebook", f"{text} To replace it, add --replace-marks."))
            continue
        if spreadsheets.number(cell) != score:
            row[sheet.column] = points(score).replace(".", sheet.decimal)
            is_regrade |= bool(set(ours) - {score} or cell)
        if comments:
            row[comments] = _with_comment(row[comments], grade)
        entered[sheet.cell_key(number)] = sorted({*ours, score})
        filled.add(number)

    claimed = {row for rows in roster.rows.values() for row in rows}
    claimed |= {row for team in roster.teams.values() for row in team.rows}
    absent = [sheet.name(number) for number in sheet.ids if number not in claimed]
    table = _only_scores(sheet._replace(table=table), filled) if is_old else table
    return Filled(table.to_bytes(), absent, list(_notes(sheet, is_old, is_regrade)))


def entered_in(filled: Sheet, blank: Sheet) -> Entered:
    """Return the scores that were added to a sheet."""
    before = {blank.cell_key(row): blank.table.rows[row][blank.column] for row in blank.ids}
    after = {filled.cell_key(row): filled.table.rows[row][filled.column] for row in filled.ids}
    scores = {key: spreadsheets.number(cell) for key, cell in after.items() - before.items()}
    return {key: [score] for key, score in scores.items() if score is not None}


def describe(sheet: Sheet) -> str:
    """Say where the scores go, so that the teacher can check it before uploading."""
    scale = f"scaled to {points(sheet.out_of)}" if sheet.out_of else "not scaled"
    return f"Gradebook column: {sheet.heading}, {scale}."


def _places(sheet: Sheet, roster: Roster, grades: Sequence[Grade]) -> Iterator[tuple[Grade, int]]:
    """Yield each grade with each row that is surely for it, and flag the others."""
    alone = Counter(row for rows in roster.rows.values() for row in rows)
    together = Counter(row for team in roster.teams.values() for row in team.rows)
    for grade in grades:
        doubts = []
        if team := roster.teams.get(grade.label):
            doubts += [f"No single row fits {name}, who got no score." for name in team.unmatched]
            if not (team.rows or team.unmatched):
                doubts.append(
                    "No single group in the sheet has this name, so no score was entered."
                )
            for row, name in team.rows.items():
                if alone[row] or together[row] > 1:
                    doubts.append(f"{name} has other work too, and did not get this score.")
                else:
                    yield grade, row
        elif not (rows := roster.rows[grade.label]):
            doubts.append("No row fits this student, so no score was entered.")
        elif len(rows) > 1:
            doubts.append("The name fits more than one student, so no score was entered.")
        elif alone[row := min(rows)] > 1:
            doubts.append(f"Other work fits the row of {sheet.name(row)} too, so it got no score.")
        else:
            if roster.is_named_otherwise(grade.submission):
                doubts.append(f"Only {sheet.name(row)} got this score. For a group, add --groups.")
            yield grade, row
        grade.flags += [Flag("gradebook", doubt) for doubt in doubts]


def _with_comment(cell: str, grade: Grade) -> str:
    """Our own sentence is brought up to date. The teacher's words stay."""
    ours = f"{points(grade.score)} of {grade.max_score} points."
    return _OUR_COMMENT.sub(lambda found: found[1] + ours, cell) if cell.strip() else ours


def _only_scores(sheet: Sheet, filled: set[int]) -> spreadsheets.Table:
    """Leave rows out rather than blank: to Canvas, a blank cell means that the mark is removed."""
    table = sheet.table
    rows = [row for n, row in enumerate(table.rows) if n in filled or n not in sheet.ids]
    if sheet.system != "canvas":  # A Moodle worksheet is for one assignment anyway.
        return table._replace(rows=rows)
    columns = sorted(
        {sheet.column} | {c for c in map(table.column, CANVAS_IDENTITY) if c is not None}
    )
    header, *rows = ([row[column] for column in columns] for row in [table.header, *rows])
    return table._replace(header=header, rows=rows)


def _notes(sheet: Sheet, is_old: bool, is_regrade: bool) -> Iterator[str]:
    if is_old:
        yield (
            f"Your sheet is from an earlier run, so {FILE} holds only these scores. If you have "
            "changed any of them by hand since, give a fresh export with --gradebook."
        )
    # Moodle reads the date of the last change only in English, and else takes it to be long ago.
    if sheet.system == "moodle" and (is_old or is_regrade or sheet.is_translated):
        yield (
            "Moodle may skip students who have a grade already. When you upload, tick "
            '"Allow updating records that have been modified more recently in Moodle".'
        )
