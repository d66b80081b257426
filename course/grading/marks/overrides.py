"""Read overrides.csv, in which a teacher sets scores that outlast every later run."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from course.grading import spreadsheets
from course.grading.intake.handed_in import Submission, plain
from course.grading.marks.grades import TOTAL, Override
from course.grading.running import Settings
from game.errors import UserError

FILE = "overrides.csv"
COLUMNS = ("student", "task", "score", "note")

Overrides = dict[str, dict[str, Override]]
"""By a student's label, then by what is overridden."""


def read_overrides(path: Path, submissions: Sequence[Submission], settings: Settings) -> Overrides:
    """Return the overrides. A row that is in any doubt is an error."""
    overrides: Overrides = defaultdict(dict)
    if not (text := spreadsheets.read_text(path)).strip():
        return overrides
    table = spreadsheets.parse(text, lambda row, _: set(COLUMNS[:3]) <= set(map(plain, row)))
    if table is None:
        raise UserError(f"{path} needs this first row: {','.join(COLUMNS)}")
    columns = [table.column(name) for name in COLUMNS]
    limits = _limits(settings)
    for line, row in enumerate(table.rows, start=len(table.above) + 2):
        name, what, score, note = ("" if index is None else row[index].strip() for index in columns)
        if not (name or what or score):
            continue
        try:
            if any(row[len(table.header) :]):
                raise UserError("It has too many cells. Put text with a comma in double quotes.")
            if table.delimiter == "," and score.isdigit() and note.isdigit():
                raise UserError(f"Is the score {score},{note}? Write it with a decimal point.")
            student = find_student(name, submissions)
            target = _target(what, limits)
            value = spreadsheets.number(score)
            if value is None or not 0 <= value <= limits[target]:
                raise UserError(f"The score must be from 0 to {limits[target]}, not {score!r}.")
            if target != TOTAL and not student.stages:
                raise UserError(f"{student.label} was not graded, so only a total can be set.")
            if overrides[student.label].setdefault(target, Override(value, note)).score != value:
                raise UserError(f"An earlier row gives {student.label} another score for {target}.")
        except UserError as error:
            raise UserError(f"{path}, row {line}: {error}") from None
    return overrides


def find_student(name: str, submissions: Sequence[Submission]) -> Submission:
    """Return the one student whom a name, an ID or a label means."""
    found = [one for one in submissions if one.label == name] or [
        one for one in submissions if one.answers_to(name) or one.answers_to(name.removeprefix("'"))
    ]
    if not found:
        raise UserError(f"There is no student {name!r}. Use a name or ID from grades.csv.")
    if len(found) > 1:
        labels = " or ".join(repr(one.label) for one in found)
        raise UserError(f"{name!r} could be {labels}. Write one of those.")
    return found[0]


def _limits(settings: Settings) -> dict[str, int]:
    limits = {TOTAL: settings.max_score}
    for stage in settings.stages:
        tasks = {task.name: task.points for task in settings.tasks(stage)}
        limits |= tasks | {f"stage {stage}": sum(tasks.values())}
    return limits


def _target(what: str, limits: dict[str, int]) -> str:
    wanted = re.sub(r"^(stage)? ?0?(?=\d+$)", "stage ", plain(what)) or TOTAL
    for target in limits:
        if plain(target) == wanted:
            return target
    raise UserError(f"{what!r} is not graded here. Give a task's name, `stage N` or `total`.")
