"""Fill in the teacher's own gradebook, and change nothing else in it."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from course.grading import spreadsheets
from course.grading.intake.class_sheet import CANVAS_IDENTITY, Sheet
from course.grading.intake.handed_in import Flag
from course.grading.intake.moodle_columns import comments_column
from course.grading.intake.name_lists import Names
from course.grading.marks.grades import COMMENT, Grade, points
from course.grading.marks.overrides import is_excuse

FILE = "gradebook.csv"
_OUR_SENTENCE = re.compile(r"^(\s*(?:<p[^>]*>)?)[\d.]+ (?:of [\d.]+ points\.|/ [\d.]+\.(?!\d))")

Entered = dict[str, list[float | str]]
"""Every score and comment that this grader has put in a student's row, by the cell's key."""


class Filled(NamedTuple):
    """A gradebook with the scores in it."""

    sheet: Sheet
    rows: set[int]
    """Those that have a score of ours."""
    is_regrade: bool


class TypedMark(NamedTuple):
    """A mark that the teacher typed into Canvas or Moodle."""

    names: Names
    score: float | None
    """In the assignment's points. None if it is no number, or if the work has another score."""
    is_excused: bool


def fill_in(
    sheet: Sheet,
    grades: Sequence[Grade],
    entered: Entered,
    *,
    replace: bool = False,
) -> Filled:
    """Enter the scores, add them to `entered`, and flag each grade that could not be entered.

    A mark that is not in `entered` is the teacher's, and stays unless told to `replace` it.
    """
    table = sheet.table._replace(rows=[list(row) for row in sheet.table.rows])
    comments = comments_column(sheet) if sheet.system == "moodle" else None
    filled, is_regrade = set(), False
    for grade, number in _places(grades):
        if (mark := _mark(sheet, grade)) is None:
            continue
        row, ours = table.rows[number], entered.setdefault(sheet.cell_key(number), [])
        cell, text = row[sheet.column].strip(), mark if isinstance(mark, str) else points(mark)
        before = _value_of(cell)
        if before not in ("", "-", mark, *ours) and not replace:
            kept = f"Your {cell} for {sheet.name(number)} was kept, in place of {text}."
            grade.flags.append(Flag("gradebook", f"{kept} To replace it, add --replace-marks."))
            continue
        if before != mark:
            row[sheet.column] = text.replace(".", sheet.decimal)
            is_regrade |= bool(cell) or any(one != mark for one in ours if not isinstance(one, str))
        if mark not in ours:
            ours.append(mark)
        if comments:
            row[comments] = _with_comment(row[comments], grade, sheet, ours)
        filled.add(number)

    return Filled(sheet._replace(table=table), filled, is_regrade)


def typed_marks(
    sheet: Sheet, grades: Sequence[Grade], entered: Entered, *, replace: bool = False
) -> Iterator[TypedMark]:
    """Yield the teacher's own marks that are still in the sheet after `fill_in`."""
    for grade in grades:
        if grade.is_excused or (replace and grade.score is not None):
            continue
        for person in grade.people:
            if (row := person.row) is None:
                continue
            mark = _value_of(sheet.table.rows[row][sheet.column].strip())
            if mark in ("", "-", *entered.get(sheet.cell_key(row), ())):
                continue
            score = None
            if grade.score is None and not isinstance(mark, str):
                score = mark * grade.max_score / (sheet.out_of or grade.max_score)
            yield TypedMark(person.known_as, score, is_excuse(str(mark)))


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


def _value_of(cell: str) -> float | str:
    return cell.upper() if (value := spreadsheets.number(cell)) is None else value


def _places(grades: Sequence[Grade]) -> Iterator[tuple[Grade, int]]:
    for grade in grades:
        for person in grade.people:
            if person.row is None:
                grade.flags.append(Flag("gradebook", f"No row of your sheet fits {person.name}."))
            else:
                yield grade, person.row


def _mark(sheet: Sheet, grade: Grade) -> float | str | None:
    """Return what goes in the cell, as far as the importer can take it."""
    if grade.is_excused and sheet.system == "canvas":
        return "EX"
    if grade.is_excused:
        text = "A worksheet cannot excuse anyone. Tick Excluded for them in Moodle's gradebook."
        grade.flags.append(Flag("gradebook", text))
    if grade.score is None or grade.is_in_doubt:
        return None
    score = round(grade.score * (sheet.out_of or grade.max_score) / grade.max_score, 2)
    if sheet.system == "moodle" and sheet.out_of and score > sheet.out_of:
        text = "Moodle skips a grade above its maximum, so the maximum was entered."
        grade.flags.append(Flag("gradebook", text))
        return sheet.out_of
    return score


def _with_comment(cell: str, grade: Grade, sheet: Sheet, ours: list[float | str]) -> str:
    """What we wrote is brought up to date. Words that the teacher wrote in Moodle stay."""
    score, most = points(grade.score), points(grade.max_score)
    sentence = f"{score} / {most}." if sheet.is_translated else f"{score} of {most} points."
    if cell.strip() and _words_in(cell) not in ours:
        return _OUR_SENTENCE.sub(lambda found: found[1] + sentence, cell)
    note = grade.overrides[COMMENT].note if COMMENT in grade.overrides else ""
    comment = f"{sentence} {html.escape(' '.join(note.split()), quote=False)}".rstrip()
    if (words := _words_in(comment)) not in ours:
        ours.append(words)
    return spreadsheets.as_text(comment)


def _words_in(comment: str) -> str:
    """Moodle keeps a comment as HTML, and its editor adds tags."""
    return " ".join(spreadsheets.as_typed(html.unescape(re.sub("<[^<>]*>", " ", comment))).split())


def only_scores(sheet: Sheet, filled: set[int]) -> spreadsheets.Table:
    """Keep just these rows. The others cannot be left blank: Canvas would remove their marks."""
    table = sheet.table
    rows = [row for n, row in enumerate(table.rows) if n in filled or n not in sheet.ids]
    if sheet.system != "canvas":  # A Moodle worksheet is for one assignment anyway.
        return table._replace(rows=rows)
    columns = sorted(
        {sheet.column} | {c for c in map(table.column, CANVAS_IDENTITY) if c is not None}
    )
    header, *rows = ([row[column] for column in columns] for row in [table.header, *rows])
    return table._replace(header=header, rows=rows)


def notes_on_upload(sheet: Sheet, may_be_regrade: bool) -> Iterator[str]:
    """Yield what the teacher has to do, for the importer to take every score."""
    # Moodle reads the date of the last change only in English, and else takes it to be long ago.
    if sheet.system == "moodle" and (may_be_regrade or sheet.is_translated):
        yield (
            "Moodle may skip students who have a grade already. When you upload, tick "
            '"Allow updating records that have been modified more recently in Moodle".'
        )
