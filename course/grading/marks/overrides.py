"""Read overrides.csv, in which a teacher sets scores that outlast every later run."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from course.curriculum import Task, Unit
from course.grading import spreadsheets
from course.grading.intake.handed_in import Flag, Submission, digest, runnable
from course.grading.intake.spelling import plain
from course.grading.marks.grades import TOTAL, Grade, Override, points
from course.grading.marks.who_is_who import Roster
from game.errors import UserError

FILE = "overrides.csv"
COLUMNS = ("student", "task", "score", "note")

Overrides = dict[str, dict[str, Override]]
"""By a student's label, then by what is overridden."""


class Target(NamedTuple):
    """A task, a stage or the total."""

    points: int
    units: list[Unit]
    file: str | None = None

    def digest_of(self, student: Submission) -> str:
        """Return a digest of the part of a student's work that a score for this is about."""
        work = {unit.key: runnable(unit, student.stages.get(unit.key, {})) for unit in self.units}
        for key, files in work.items():
            names = [name for name in files if self.file in (None, name)]
            work[key] = {name: files[name].replace(b"\r\n", b"\n") for name in names}
        return digest(work)


def targets_in(graded: Mapping[Unit, list[Task]]) -> dict[str, Target]:
    """Return all that can be overridden, by name."""
    targets = {TOTAL: Target(sum(t.points for ts in graded.values() for t in ts), list(graded))}
    for unit, tasks in graded.items():
        targets[unit.label] = Target(sum(task.points for task in tasks), [unit])
        targets |= {task.name: Target(task.points, [unit], task.file) for task in tasks}
    return targets


def read_overrides(path: Path, roster: Roster, targets: Mapping[str, Target]) -> Overrides:
    """Return the overrides. A row that is in any doubt is an error."""
    overrides: Overrides = defaultdict(dict)
    if not (text := spreadsheets.read_text(path)).lstrip(spreadsheets.BOM).strip():
        return overrides
    table = spreadsheets.parse(text, lambda row, _: set(COLUMNS[:3]) <= set(map(plain, row)))
    if table is None:
        raise UserError(f"{path} needs this first row: {','.join(COLUMNS)}")
    columns = [table.column(name) for name in COLUMNS]
    for line, row in enumerate(table.rows, start=len(table.above) + 2):
        name, what, score, note = ("" if index is None else row[index].strip() for index in columns)
        if not (name or what or score):
            continue
        try:
            if any(row[len(table.header) :]):
                raise UserError("It has too many cells. Put text with a comma in double quotes.")
            if table.delimiter == "," and score.isdigit() and note.isdigit():
                raise UserError(f"Is the score {score},{note}? Write it with a decimal point.")
            student = roster.find(name)
            target = _target(what, targets)
            value, most = spreadsheets.number(score), targets[target].points
            if value is None or not 0 <= value <= most:
                raise UserError(f"The score must be from 0 to {most}, not {score!r}.")
            if target != TOTAL and not student.stages:
                raise UserError(f"{student.label} was not graded, so only a total can be set.")
            if overrides[student.label].setdefault(target, Override(value, note)).score != value:
                raise UserError(f"An earlier row gives {student.label} another score for {target}.")
        except UserError as error:
            raise UserError(f"{path}, row {line}: {error}") from None
    return overrides


def _target(what: str, targets: Mapping[str, Target]) -> str:
    choices = "Give a task's name, `stage N` or `total`."
    if not what:
        raise UserError(f"The task is empty. {choices}")
    number = plain(what).removeprefix("stage").strip().lstrip("0")
    for target in targets:
        if plain(target) in (plain(what), f"stage {number}"):
            return target
    raise UserError(f"{what!r} is not graded here. {choices}")


def set_for(
    overrides: Overrides,
    targets: Mapping[str, Target],
    last_seen: Mapping[str, Submission],
    known: Mapping[str, str],
) -> dict[str, str]:
    """Return a digest of the work that each row was written about.

    For a row that is not `known` yet, that is the work which the teacher has seen last.
    """
    found = {}
    for label, own in overrides.items():
        for target, override in own.items():
            key = _key(label, target, override)
            found[key] = known.get(key) or targets[target].digest_of(last_seen[label])
    return found


def doubts(grade: Grade, targets: Mapping[str, Target], work: Mapping[str, str]) -> Iterator[Flag]:
    """Flag each override that was written about other work, as told by `set_for`."""
    for target, override in grade.overrides.items():
        earned = grade.without_override(target)
        is_same = work[_key(grade.label, target, override)] == targets[target].digest_of(
            grade.submission
        )
        if not is_same and earned not in (None, override.score):
            yield Flag(
                "override",
                f"The work has changed since you set {target} to {points(override.score)}, and "
                f"now earns {points(earned)}. Delete that row of {FILE}, or keep it by changing "
                "its note. Until then, no score goes into your gradebook.",
            )


def _key(label: str, target: str, override: Override) -> str:
    return json.dumps([label, target, *override])
