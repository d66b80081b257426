"""Read overrides.csv, which holds every mark that the teacher gave by hand."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from course.curriculum import Task, Unit
from course.grading import spreadsheets
from course.grading.intake.handed_in import Flag, Submission, digest, runnable
from course.grading.marks.grades import (
    BONUS,
    COMMENT,
    EXCUSED,
    LATE,
    TOTAL,
    Grade,
    Override,
    points,
)
from course.grading.marks.who_is_who import Roster
from course.spelling import plain
from game.errors import UserError

FILE = "overrides.csv"
COLUMNS = ("student", "task", "score", "note")
MAX_DAYS = 365

Overrides = dict[str, dict[str, Override]]
"""By a student's label, then by what is overridden."""


class Target(NamedTuple):
    """A task, a stage, a row of the rubric, the total or the like."""

    most: float
    units: Iterable[Unit] = ()
    file: str | None = None
    least: float = 0

    def digest_of(self, student: Submission) -> str:
        """Return a digest of the part of a student's work that a score for this is about."""
        work = {unit.key: runnable(unit, student.stages.get(unit.key, {})) for unit in self.units}
        for key, files in work.items():
            names = [name for name in files if self.file in (None, name)]
            work[key] = {name: files[name].replace(b"\r\n", b"\n") for name in names}
        return digest(work)


def targets_in(
    graded: Mapping[Unit, list[Task]], rubric: Mapping[str, float], max_score: float
) -> dict[str, Target]:
    """Return all that can be marked, by name. A row about a dropped task does no harm."""
    targets = {TOTAL: Target(max_score, list(graded)), BONUS: Target(max_score, least=-max_score)}
    targets |= {LATE: Target(MAX_DAYS), COMMENT: Target(0), EXCUSED: Target(0)}
    for unit, tasks in graded.items():
        targets |= {task.name: Target(task.points, [unit], task.file) for task in unit.tasks}
        targets[unit.label] = Target(sum(task.points for task in tasks), [unit])
    return targets | {row: Target(most) for row, most in rubric.items()}


def read_table(path: Path) -> spreadsheets.Table:
    """Return the file's rows. An empty file has none."""
    if not (text := spreadsheets.read_text(path)).lstrip(spreadsheets.BOM).strip():
        text = spreadsheets.to_csv([COLUMNS]).decode()
    table = spreadsheets.parse(text, lambda row, _: set(COLUMNS[:3]) <= set(map(plain, row)))
    if table is None:
        raise UserError(f"{path} needs this first row: {','.join(COLUMNS)}")
    return table


def cells_of(table: spreadsheets.Table) -> Iterator[list[str]]:
    """Yield each row's cells in the order of `COLUMNS`."""
    columns = [table.column(name) for name in COLUMNS]
    for row in table.rows:
        yield ["" if i is None else spreadsheets.as_typed(row[i].strip()) for i in columns]


def read_overrides(path: Path, roster: Roster, targets: Mapping[str, Target]) -> Overrides:
    """Return the overrides. A row that is in any doubt is an error."""
    overrides: Overrides = defaultdict(dict)
    shared: Overrides = defaultdict(dict)
    first_rows: dict[tuple[str, str, bool], int] = {}
    table = read_table(path)
    rows = zip(table.numbered_rows(), cells_of(table), strict=True)
    for (line, row), (name, what, score, note) in rows:
        if not (name or what or score) or (plain(what) == COMMENT and not (score or note)):
            continue
        try:
            if table.has_extra_cells(row):
                raise UserError("It has too many cells. Put text with a comma in double quotes.")
            if table.delimiter == "," and score.lstrip("+-").isdigit() and note.isdigit():
                raise UserError(f"Is the score {score},{note}? Write it with a decimal point.")
            members = roster.each_member(name)
            students, target = members or [roster.anyone(name)], target_of(what, score, targets)
            new = _override(target, targets[target], score, note)
            for student in students:
                if target != TOTAL and targets[target].units and not student.stages:
                    raise UserError(f"{student.label} has no graded work, so set a total.")
                first = first_rows.setdefault((student.label, target, bool(members)), line)
                _enter((shared if members else overrides)[student.label], target, new, first)
        except UserError as error:
            raise UserError(f"{path}, row {line}: {error}") from None
    for label, marks in shared.items():
        overrides[label] = marks | overrides[label]
    return overrides


def _enter(marks: dict[str, Override], target: str, new: Override, first_row: int) -> None:
    old = marks.setdefault(target, new)
    if None not in (old.score, new.score) and old.score != new.score:
        raise UserError(f"Row {first_row} gives them another score for {target}. Delete one.")
    if old.score is None:  # Several comments are all kept.
        notes = "\n".join(dict.fromkeys(filter(None, (old.note, new.note))))
        marks[target] = Override(new.score, notes)


def target_of(what: str, score: str, targets: Mapping[str, Target]) -> str:
    """Return the name of what a row is about."""
    choices = "Give a task, `stage N`, a row of the rubric, `total`, `bonus`, `late` or `comment`."
    if not what:
        raise UserError(f"The task is empty. {choices}")
    number = plain(what).removeprefix("stage").strip().lstrip("0")
    names = {str(u.key): u.label for u in targets[TOTAL].units} | {plain(t): t for t in targets}
    if target := names.get(plain(what)) or names.get(number):
        return EXCUSED if target == TOTAL and is_excuse(score) else target
    close = get_close_matches(what, targets, n=1, cutoff=0.8)
    advice = f"Did you mean `{close[0]}`?" if close and not number.isdigit() else choices
    raise UserError(f"{what!r} is not graded here. {advice}")


def is_excuse(score: str) -> bool:
    """Return whether a cell says `EX`."""
    return plain(score) in ("ex", "excused", "ех")  # The last is typed on a Russian keyboard.


def _override(name: str, target: Target, score: str, note: str) -> Override:
    if name == COMMENT and score:  # The words are in the column for the score.
        raise UserError("A comment has no score. Leave that cell empty, and write it as the note.")
    if (name == EXCUSED and (is_excuse(score) or not score)) or (note and not score):
        return Override(None, note)
    if is_excuse(score):
        raise UserError("EX excuses from the whole assignment, so its task must be `total`.")
    value = spreadsheets.number(score)
    if value is None or not target.least <= value <= target.most:
        span = f"{points(target.least)} to {points(target.most)}"
        raise UserError(f"The score must be from {span}, not {score!r}.")
    return Override(value, note)


def set_for(
    overrides: Overrides,
    targets: Mapping[str, Target],
    last_seen: Mapping[str, Submission],
    known: Mapping[str, str],
    roster: Roster,
) -> dict[str, str]:
    """Return a digest of the work that each row was written about.

    For a row that is not `known` yet, that is the work which the teacher has seen last.
    """
    found = {}
    for label, own in overrides.items():
        # The row may be from before the student handed anything in.
        labels = [label, *map(roster.label_without_work, roster.own.get(label, ()))]
        for target, override in own.items():
            earlier = filter(None, (known.get(_key(one, target, override)) for one in labels))
            seen = next(earlier, None) or targets[target].digest_of(last_seen[label])
            found[_key(label, target, override)] = seen
    return found


def doubts(grade: Grade, targets: Mapping[str, Target], work: Mapping[str, str]) -> Iterator[Flag]:
    """Flag each score that was set for other work, as told by `set_for`."""
    for target, override in grade.own_overrides.items():
        earned = None if override.score is None else grade.without_override(target)
        seen = work[_key(grade.label, target, override)]
        if earned not in (None, override.score) and seen != targets[target].digest_of(
            grade.submission
        ):
            yield Flag(
                "override",
                f"The work has changed since you set {target} to {points(override.score)}, and "
                f"now earns {points(earned)}. Delete that mark, or keep it by changing "
                "its note. Until then, no score goes into your gradebook.",
            )


def _key(label: str, target: str, override: Override) -> str:
    return json.dumps([label, target, *override])
