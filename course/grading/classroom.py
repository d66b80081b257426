"""From a class's download to the finished reports."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from course.curriculum import Curriculum, Task, Unit
from course.grading.appeals import Appeals, copy_beside
from course.grading.checks import Checks
from course.grading.intake.class_file import Assignment
from course.grading.intake.downloads import Intake, read_class
from course.grading.intake.handed_in import Flag, Submission
from course.grading.intake.layouts import Layout
from course.grading.intake.name_lists import Names
from course.grading.marks import overrides
from course.grading.marks.earlier_work import EarlierWork
from course.grading.marks.exam_papers import papers_of
from course.grading.marks.grades import TOTAL
from course.grading.marks.marking import Checked, Marking, without_dropped
from course.grading.marks.review import Review
from course.grading.marks.who_is_who import Roster
from course.grading.oral import sheets
from course.grading.out_folder import Store
from course.grading.pool import Job
from course.grading.reports import surprises
from course.grading.reports.kept_sheet import KeptSheet
from course.grading.reports.report_files import Outcome, last_results, write_reports
from course.grading.settings import Settings
from course.packs.pack import packs_in
from course.spelling import plain
from game.errors import UserError


class Request(NamedTuple):
    """What the teacher asked for."""

    course: Curriculum
    path: Path | None
    """Without one, the work is that of the last run."""
    settings: Settings
    workers: int
    assignment: Assignment
    listed: Sequence[Names] = ()
    """The students in the class file."""
    student: str | None = None
    """Take only this student from `path`, and everyone else from the last run."""
    forget: str | None = None
    layout: Layout | None = None
    encoding: str | None = None
    sheet: Path | None = None
    column: str | None = None
    replace_marks: bool = False
    oral: bool = False


def grade_class(request: Request, store: Store) -> Outcome:
    """Grade, and write the reports. Anything that the teacher must mend is raised early."""
    settings, last = request.settings, Settings(*store.get("settings") or request.settings)
    if request.student and not settings.grade_alike(last):
        raise UserError("With --student, the stages, seed and tasks must be those of the last run.")
    assignment = request.assignment
    graded = without_dropped(settings.graded(request.course), assignment)
    gradebook = KeptSheet(store, settings.stages, request.sheet, request.column, assignment.column)
    roster_of = partial(
        Roster, sheet=gradebook.sheet, members=assignment.groups, listed=request.listed
    )

    appeals = Appeals(store, settings.stages)
    earlier = EarlierWork(
        store.kept_class(), appeals.work, request.course, settings.stages, roster_of
    )
    intake = _intake(request, earlier, gradebook.ids, last, store)
    again = intake.submissions[-1] if request.student else None
    submissions = sorted(intake.submissions, key=lambda one: plain(one.label))
    last_seen = {one.label: one for one in submissions} | earlier.kept
    marking = Marking(roster_of(submissions), graded, assignment, store, last_seen)
    _refuse_totals_for_other_tasks(marking, settings, last, store)

    notes = [
        *marking.notes,
        *surprises.on_last_run(submissions, list(earlier.kept), settings, last),
    ]
    before = last_results(store) if settings.grade_alike(last) else []
    facts = {
        "settings": settings,
        "unplaced": intake.unplaced,
        "layout": intake.layout,
        "set for": marking.set_for,
        appeals.key: appeals.work,
    }
    store.keep_class(submissions, facts | gradebook.facts)
    notes += appeals.write_copy()

    checks = Checks(request.course, settings, request.workers, store)
    copies = marking.roster.copies()
    review = Review(submissions, graded, copies)
    checked = _check(submissions, again, graded, checks, request.listed, review)
    grades = sorted(marking.grades(checked), key=lambda grade: plain(grade.name))
    notes += surprises.on_intake(intake, marking)
    notes += surprises.on_scores(grades, graded)
    notes += surprises.on_dropped(checked, graded)
    notes += gradebook.write(grades, request.replace_marks)
    changes = list(surprises.changed_scores(grades, before)) if before else []
    if before and again and not changes:
        notes.append("No score has changed.")
    team = copies.get(again.label) if again else None
    if team and plain(team.name) != plain(request.student or ""):
        notes.append(f'This was for one member. For them all, use --student "{team.name}".')
    others = list(marking.unmarked_students(grades))
    absent = [one for one in others if not one.handed_in]
    typed = gradebook.typed_marks([*grades, *absent], request.replace_marks)
    outcome = Outcome(grades, others, intake, marking, notes, changes, typed)
    write_reports(store, outcome, settings)
    if request.oral or store.has_written(sheets.FILE):
        sheets.write_sheets(grades, checks, assignment.name)
    return outcome


def _intake(
    request: Request, earlier: EarlierWork, ids: set[str], last: Settings, store: Store
) -> Intake:
    """Return the class as it now stands."""
    stages = request.settings.stages
    kept = Intake(
        list(earlier.kept.values()), store.get("unplaced") or [], store.get("layout") or "folders"
    )
    if not request.path:
        if not (kept.submissions or (not stages and (request.listed or ids))):
            advice = "give the download" if stages else "list the students in class.yaml"
            raise UserError(f"{store.folder} has no class yet, so {advice}.")
        return kept
    found = read_class(
        request.path,
        request.course,
        stages,
        layout=request.layout,
        known_ids=ids | {one.id for one in kept.submissions} if request.student else ids,
        leave_out=[store.folder.resolve(), copy_beside(store.folder)],
        encoding=request.encoding,
    )
    if request.student:
        everyone = earlier.with_one_student(request.student, found.submissions)
        return kept._replace(submissions=everyone)
    if request.forget:
        earlier.forget(request.forget)
    everyone = earlier.with_download(found.submissions, same_stages=stages == last.stages)
    return found._replace(submissions=everyone)


def _refuse_totals_for_other_tasks(
    marking: Marking, settings: Settings, last: Settings, store: Store
) -> None:
    other_tasks = (last.stages, last.skip_desktop) != (settings.stages, settings.skip_desktop)
    if other_tasks and any(TOTAL in own for own in marking.overrides.values()):
        raise UserError(
            f"{store.folder / overrides.FILE} sets a total for other stages or tasks than these. "
            "Remove that row, or give each assignment its own --out folder."
        )


def _check(
    submissions: Sequence[Submission],
    again: Submission | None,
    graded: Mapping[Unit, list[Task]],
    checks: Checks,
    listed: Sequence[Names],
    review: Review,
) -> list[Checked]:
    units = {one.label: {unit: unit for unit in graded} for one in submissions}
    doubts: dict[str, list[Flag]] = {one.label: [] for one in submissions}
    for exam in (pack for pack in packs_in(graded) if pack.is_exam):
        for one, (paper, flags) in zip(
            submissions, papers_of(exam, submissions, listed), strict=True
        ):
            units[one.label][exam] = paper
            doubts[one.label] += flags

    def jobs_of(one: Submission) -> list[Job]:
        own = units[one.label].values() if one.stages else ()
        return [Job(unit, one.stages.get(unit.key, {})) for unit in own]

    results = iter(
        checks.results(
            [job for one in submissions for job in jobs_of(one)],
            afresh=jobs_of(again) if again else None,
            meanwhile=review.steps(),
        )
    )
    return [
        Checked(
            one, [next(results) for _ in jobs_of(one)], doubts[one.label] + review.flags[one.label]
        )
        for one in submissions
    ]
