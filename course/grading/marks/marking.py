"""Put the teacher's marks and the class file's rules on top of the verdicts."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from course.checking.verdicts import StageResult
from course.curriculum import Task, Unit
from course.grading import spreadsheets
from course.grading.intake.class_file import Assignment
from course.grading.intake.handed_in import Flag, FlagKind, Submission
from course.grading.intake.moodle_columns import Arrival, arrivals
from course.grading.intake.outline import Item
from course.grading.marks import overrides
from course.grading.marks.grades import EXCUSED, TOTAL, Grade
from course.grading.marks.lateness import apply_late_rule
from course.grading.marks.saved_marks import SavedMarks
from course.grading.marks.who_is_who import Roster
from course.grading.out_folder import Store
from game.errors import UserError

STRANGER = Flag(
    "name",
    "Nobody of this name handed anything in. If it is a slip, mend it where you wrote it.",
)


class Checked(NamedTuple):
    """A submission, and what the checks and the review made of it."""

    submission: Submission
    results: list[StageResult]
    flags: list[Flag]


def without_dropped(
    graded: Mapping[Unit, list[Task]], assignment: Assignment
) -> dict[Unit, list[Task]]:
    """Return the tasks that count."""
    names = {task.name for unit in graded for task in unit.tasks}
    for item in assignment.drop:
        if item.text not in names:
            raise item.mistake(f"`{item.text}` is not a task of this assignment's stages.")
    dropped = {item.text for item in assignment.drop}
    return {unit: [t for t in tasks if t.name not in dropped] for unit, tasks in graded.items()}


def basis(folder: Path, assignment: Assignment) -> str:
    """Return a digest of the teacher's marks and rules, by which to tell that scores are stale."""
    path = folder / overrides.FILE
    rows = (
        list(filter(any, overrides.cells_of(overrides.read_table(path)))) if path.exists() else []
    )
    return hashlib.sha256(repr((rows, assignment.policy)).encode()).hexdigest()


class Marking:
    """Reads all that the teacher has said at once, so that a slip shows before any code runs."""

    def __init__(
        self,
        roster: Roster,
        graded: Mapping[Unit, list[Task]],
        assignment: Assignment,
        store: Store,
        last_seen: Mapping[str, Submission],
    ) -> None:
        self.roster, self.graded, self.assignment = roster, graded, assignment
        self.max_score = sum(task.points for tasks in graded.values() for task in tasks) + sum(
            assignment.rubric.values()
        )
        if not self.max_score:
            raise UserError(
                "This assignment has no points. Give it stages or a rubric in class.yaml."
            )
        self.targets = overrides.targets_in(graded, assignment.rubric, self.max_score)
        self._known = set(roster.stand_ins)
        if not (path := store.folder / overrides.FILE).exists():
            path.write_bytes(spreadsheets.to_csv([overrides.COLUMNS]))
        self.saves = SavedMarks(store)
        self.notes = self.saves.enter(roster, self.targets)
        self.overrides = overrides.read_overrides(path, roster, self.targets)
        self.basis = basis(store.folder, assignment)
        self._excused = {label for who in assignment.excused for label in self._labels(who)}
        latest_last = sorted(assignment.extensions, key=lambda extension: extension[1])
        self._extensions = {one: until for who, until in latest_last for one in self._labels(who)}
        self.set_for = overrides.set_for(
            self.overrides,
            self.targets,
            {**last_seen, **roster.stand_ins},
            store.get("set for") or {},
            roster,
        )
        self._arrivals = arrivals(roster.sheet, roster.group_column) if roster.sheet else {}

    def grades(self, checked: Sequence[Checked]) -> list[Grade]:
        """Return one for each submission, and for each other student who has marks of their own."""
        grades = {one.submission.label: self._of_submission(*one) for one in checked}
        for label, stand_in in self.roster.stand_ins.items():
            work = self.roster.group_of(stand_in)
            has_extension = work and label in self._extensions
            if self.overrides.get(label) or label in self._excused or has_extension:
                grades[label] = self._of_stand_in(stand_in, grades[work.label] if work else None)
        kind: FlagKind = "gradebook" if self.roster.sheet else "name"
        for label, credit in self.roster.credits([g.submission for g in grades.values()]).items():
            grades[label].people = credit.people
            grades[label].flags += [Flag(kind, doubt) for doubt in credit.doubts]
        return list(grades.values())

    def unmarked_students(self, grades: Sequence[Grade]) -> Iterator[Grade]:
        """Yield an empty grade for each student who has none of their own, to be marked by hand."""
        by_label = {grade.label: grade for grade in grades}
        for label, stand_in in self.roster.stand_ins.items():
            if label not in by_label:
                work = self.roster.group_of(stand_in)
                grade = self._of_stand_in(stand_in, by_label[work.label] if work else None)
                yield replace(grade, people=self.roster.people_of(stand_in), flags=[])

    def _of_submission(
        self, one: Submission, results: list[StageResult], flags: list[Flag]
    ) -> Grade:
        names = {task.name for tasks in self.graded.values() for task in tasks}
        counted = [
            result._replace(tasks=tuple(task for task in result.tasks if task.name in names))
            for result in results
        ]
        flags = one.flags + flags if self.graded else []  # Work for a rubric may be of any kind.
        grade = Grade(one, counted, self.max_score, flags, self.overrides.get(one.label, {}))
        if team := self.roster.teams.get(one.label):
            grade.group_name, grade.members = team.name, self.roster.members(one)
        return self._with_rules(grade)

    def _of_stand_in(self, one: Submission, group: Grade | None) -> Grade:
        own = self.overrides.get(one.label, {})
        if not group:
            flags = [] if one.label in self._known else [STRANGER]
            return self._with_rules(Grade(one, [], self.max_score, flags, own, handed_in=False))
        flags = [flag for flag in group.flags if flag.kind in ("not graded", "override")]
        grade = Grade(one, group.results, self.max_score, flags, group.overrides | own, group=group)
        return self._with_rules(grade)

    def _with_rules(self, grade: Grade) -> Grade:
        labels = [grade.label, *([grade.group.label] if grade.group else [])]
        grade.rubric = self.assignment.rubric
        grade.is_excused = EXCUSED in grade.overrides or not self._excused.isdisjoint(labels)
        rows = [person.row for person in self.roster.people_of(grade.submission)]
        known = [self._arrivals[row] for row in rows if row in self._arrivals and grade.handed_in]
        extensions = [self._extensions[label] for label in labels if label in self._extensions]
        # Moodle's extension for one member of a group shows only in that member's row.
        arrival = min(
            known, key=lambda one: (one.is_late, not one.has_extension), default=Arrival()
        )
        apply_late_rule(grade, arrival, self.assignment, max(extensions, default=None))
        grade.flags += overrides.doubts(grade, self.targets, self.set_for)
        grade.flags += _sandbox_flags(grade)
        if TOTAL in grade.overrides:
            grade.flags = [flag for flag in grade.flags if flag.kind != "constants"]
        return grade

    def _labels(self, name: Item) -> list[str]:
        try:
            meant = self.roster.each_member(name.text) or [self.roster.anyone(name.text)]
            return [one.label for one in meant]
        except UserError as error:
            raise name.mistake(error) from None


def _sandbox_flags(grade: Grade) -> list[Flag]:
    """Name each task that may have failed only for want of real pygame, until it is marked."""
    advice = (
        "Grade it on Linux, or read it and then mark it by hand or use --no-sandbox. "
        "Until then, no score goes into your gradebook."
    )
    return [
        Flag("sandbox", f"{task.name} calls {task.lacks}, which this sandbox lacks. {advice}")
        for result in grade.results
        for task in result.tasks
        if task.lacks and grade.overrides.keys().isdisjoint([task.name, result.unit.label, TOTAL])
    ]
