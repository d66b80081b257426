"""From a class's download to the finished reports."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from course.checking.remembered import installation
from course.checking.verdicts import StageResult
from course.curriculum import Curriculum, Task, Unit
from course.grading import spreadsheets
from course.grading.intake.downloads import Intake, read_class
from course.grading.intake.groups import Member, read_groups
from course.grading.intake.handed_in import Submission
from course.grading.intake.layouts import Layout
from course.grading.intake.spelling import plain
from course.grading.marks import overrides
from course.grading.marks.earlier_work import EarlierWork
from course.grading.marks.grades import TOTAL, Grade
from course.grading.marks.review import Review
from course.grading.marks.who_is_who import Roster
from course.grading.out_folder import Store
from course.grading.pool import Job, Pool
from course.grading.reports import surprises
from course.grading.reports.kept_sheet import KeptSheet
from course.grading.reports.report_files import Outcome, last_results, write_reports
from course.grading.settings import Settings
from game.errors import UserError


class Request(NamedTuple):
    """What the teacher asked for."""

    course: Curriculum
    path: Path
    settings: Settings
    workers: int
    student: str | None = None
    """Take only this student from `path`, and everyone else from the last run."""
    forget: str | None = None
    layout: Layout | None = None
    groups: Path | None = None
    sheet: Path | None = None
    column: str | None = None
    replace_marks: bool = False

    @property
    def graded(self) -> dict[Unit, list[Task]]:
        """The units that count, and the tasks that count in each."""
        return self.settings.graded(self.course)


def grade_class(request: Request, store: Store) -> Outcome:
    """Grade, and write the reports. Anything that the teacher must mend is raised early."""
    settings, last = request.settings, Settings(*store.get("settings") or request.settings)
    if request.student and not settings.grade_alike(last):
        raise UserError("With --student, the stages, seed and tasks must be those of the last run.")
    kept = store.kept_class()
    gradebook = KeptSheet(store, settings.stages, request.sheet, request.column)
    members = read_groups(request.groups) if request.groups else _kept_groups(settings, store)
    roster_of = partial(Roster, sheet=gradebook.sheet, members=members)

    # A run on other stages neither uses mailed work nor loses it.
    replaced = store.get(f"replaced {settings.stages}") or {}
    earlier = EarlierWork(kept, replaced, request.course, settings.stages, roster_of)
    intake = _intake(request, earlier, gradebook.ids, last, store)
    again = intake.submissions[-1] if request.student else None
    submissions = sorted(intake.submissions, key=lambda one: plain(one.label))
    roster = roster_of(submissions)

    targets = overrides.targets_in(request.graded)
    set_by_teacher = _overrides(roster, targets, settings, last, store)
    last_seen = {one.label: one for one in submissions} | earlier.kept
    set_for = overrides.set_for(set_by_teacher, targets, last_seen, store.get("set for") or {})

    notes = list(surprises.on_last_run(submissions, list(earlier.kept), settings, last))
    before = last_results(store) if settings.grade_alike(last) else []
    facts = {
        "settings": settings,
        "unplaced": intake.unplaced,
        "layout": intake.layout,
        "set for": set_for,
        f"groups {settings.stages}": members,
        f"replaced {settings.stages}": replaced,
    }
    store.keep_class(submissions, facts | gradebook.facts)

    review = Review(submissions, request.graded)
    results = _check(submissions, again, review, request, store)
    grades = []
    for one, found in zip(submissions, results, strict=True):
        grade = Grade(
            one, found, settings.max_score(request.course), one.flags + review.flags[one.label]
        )
        grade.overrides, grade.members = set_by_teacher.get(one.label, {}), roster.members(one)
        grade.flags += overrides.doubts(grade, targets, set_for)
        grades.append(grade)

    absent, on_sheet = gradebook.write(roster, grades, request.replace_marks)
    notes += [*surprises.on_scores(grades, request.graded), *on_sheet]
    changes = list(surprises.changed_scores(grades, before)) if before else []
    if before and again and not changes:
        notes.append("No score has changed.")
    outcome = Outcome(grades, intake, gradebook.sheet, absent, notes, changes)
    write_reports(store, outcome, settings, request.graded)
    return outcome


def _kept_groups(settings: Settings, store: Store) -> list[Member]:
    return [Member(*member) for member in store.get(f"groups {settings.stages}") or ()]


def _intake(
    request: Request, earlier: EarlierWork, ids: set[str], last: Settings, store: Store
) -> Intake:
    """Return the class as it now stands."""
    stages = request.settings.stages
    known = ids | {one.id for one in earlier.kept.values()} if request.student else ids
    found = read_class(
        request.path,
        request.course,
        stages,
        layout=request.layout,
        known_ids=known,
        leave_out=store.folder.resolve(),
    )
    if request.student:
        everyone = earlier.with_one_student(request.student, found.submissions)
        return Intake(everyone, store.get("unplaced") or [], store.get("layout") or found.layout)
    if request.forget:
        earlier.forget(request.forget)
    everyone = earlier.with_download(found.submissions, same_stages=stages == last.stages)
    return found._replace(submissions=everyone)


def _overrides(
    roster: Roster,
    targets: dict[str, overrides.Target],
    settings: Settings,
    last: Settings,
    store: Store,
) -> overrides.Overrides:
    path = store.folder / overrides.FILE
    if not path.exists():
        path.write_bytes(spreadsheets.to_csv([overrides.COLUMNS]))
    found = overrides.read_overrides(path, roster, targets)
    other_tasks = (last.stages, last.skip_desktop) != (settings.stages, settings.skip_desktop)
    if other_tasks and any(TOTAL in own for own in found.values()):
        raise UserError(
            f"{path} sets a total for other stages or tasks than these. "
            "Remove that row, or give each assignment its own --out folder."
        )
    return found


def _check(
    submissions: Sequence[Submission],
    again: Submission | None,
    review: Review,
    request: Request,
    store: Store,
) -> list[list[StageResult]]:
    """Return each student's results. Files that were checked before are not run again."""
    settings, graded = request.settings, request.graded
    maker = f"{installation()} {settings.sandbox}"
    keys = []
    jobs = {}
    for one in submissions:
        own = [Job(unit, one.stages.get(unit.key, {})) for unit in graded if one.stages]
        keys.append([job.key(settings) for job in own])
        for key, job in zip(keys[-1], own, strict=True):
            made_by, _ = store.get(key) or (None, None)
            # An upgrade makes results stale, but grading one student changes nobody else's.
            if made_by is None or (one is again if again else made_by != maker):
                jobs[key] = job

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Pool(jobs, graded, settings, request.workers) as pool,
        Progress(*columns, console=console, disable=not console.is_terminal) as progress,
    ):
        bar = progress.add_task("Checking", total=len(jobs))
        reading = review.steps()
        for done, (key, result) in enumerate(pool.results(), start=1):
            store.put(key, (maker, result.to_json()))
            progress.advance(bar)
            if not console.is_terminal and done % 100 == 0:
                console.print(f"Checked {done} of {len(jobs)}", highlight=False)
            next(reading, None)
        for _ in reading:
            pass
    return [[_result(store.get(key)[1], request.course) for key in own] for own in keys]


def _result(stored: dict[str, Any], course: Curriculum) -> StageResult:
    return StageResult.from_json(stored, course[stored["stage"]])
