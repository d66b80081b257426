"""Decide whose work is graded: the download's, and what was handed in apart from it."""

import hashlib
from typing import Any

from course.grading.intake.downloads import Intake
from course.grading.intake.handed_in import Flag, Submission
from course.grading.marks.overrides import find_student
from course.grading.running import Settings
from course.grading.store import Store
from game.errors import UserError

Replaced = dict[str, tuple[str, dict[str, Any]]]
"""For each student who was graded apart: a digest of the work that was replaced, and their own."""

APART = Flag("files", "Graded from the files given with --student, not from the class's download.")


def replaced_key(settings: Settings) -> str:
    """Return where `Replaced` is stored. A run on other stages neither uses it nor loses it."""
    return f"replaced {settings.stages}"


def with_one_student(
    name: str, intake: Intake, settings: Settings, store: Store
) -> tuple[Intake, Submission, Replaced]:
    """Return the last run's class with one student's work taken from `intake`, and that student."""
    kept = store.kept_class()
    if kept and not settings.grade_alike(Settings(*store.get("settings"))):
        raise UserError("With --student, the stages, seed and tasks must be those of the last run.")
    student = intake.submissions[0]
    nobodys = not student.id and not any(one.answers_to(student.name) for one in kept)
    if intake.submissions[1:] or student.answers_to(name) or not nobodys:
        student = find_student(name, intake.submissions)
    else:  # A lone `submission.zip`.
        student.name = name
        find_student(name, kept)
    if not student.id and any(one.answers_to(student.name) for one in kept):
        # Work that comes by mail lacks the ID and the late mark that it had in the download.
        known = find_student(student.name, kept)
        student.name, student.system, student.id = known.name, known.system, known.id
        student.late = known.late

    before = next((one for one in kept if one.label == student.label), None)
    if before and before.stages and not student.stages:
        raise UserError(f"Nothing was changed for {student.label}. {student.flags[0].text}")
    replaced: Replaced = store.get(replaced_key(settings)) or {}
    original, _ = replaced.pop(student.label, (_digest(before), None))
    if original != _digest(student):
        replaced[student.label] = (original, student.to_json())
    others = [one for one in kept if one is not before]
    return Intake([*others, student], store.get("unplaced") or []), student, replaced


def whole_class(intake: Intake, settings: Settings, store: Store) -> tuple[Intake, Replaced]:
    """Return the download's class. Work that was graded apart stays until the download changes."""
    found = {one.label: one for one in intake.submissions}
    replaced: Replaced = {}
    for label, (original, fields) in (store.get(replaced_key(settings)) or {}).items():
        if _digest(found.get(label)) == original:
            replaced[label] = (original, fields)
            found[label] = Submission.from_json(fields)
            found[label].flags.append(APART)
    return Intake(list(found.values()), intake.unplaced), replaced


def _digest(student: Submission | None) -> str:
    stages = student.stages if student else {}
    files = sorted((stage, *file) for stage in stages for file in stages[stage].items())
    return hashlib.sha256(repr(files).encode()).hexdigest()
