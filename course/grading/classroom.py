"""From a class's download to the finished reports."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from course.checking.remembered import installation
from course.checking.verdicts import StageResult
from course.curriculum.installed import COURSE
from course.grading import spreadsheets
from course.grading.intake.downloads import read_class
from course.grading.intake.handed_in import Submission, plain
from course.grading.marks import earlier_work, overrides
from course.grading.marks.grades import TOTAL, Grade
from course.grading.marks.review import Review
from course.grading.reports import gradebook, surprises
from course.grading.reports.writing import write_reports
from course.grading.running import Job, Pool, Settings
from course.grading.store import Store
from game.errors import UserError


class Request(NamedTuple):
    """What the teacher asked for."""

    path: Path
    settings: Settings
    workers: int
    student: str | None = None
    """Take only this student from `path`, and everyone else from the last run."""
    sheet: Path | None = None
    column: str | None = None


class Outcome(NamedTuple):
    """The grades, and what belongs to nobody."""

    grades: list[Grade]
    unplaced: list[str]
    sheet: gradebook.Sheet | None
    notes: list[str]


def grade_class(request: Request, store: Store) -> Outcome:
    """Grade, and write the reports. Anything that the teacher must mend is raised early."""
    settings = request.settings
    intake, again = read_class(request.path, settings.stages, store.folder.resolve()), None
    if request.student:
        intake, again, replaced = earlier_work.with_one_student(
            request.student, intake, settings, store
        )
    else:
        intake, replaced = earlier_work.whole_class(intake, settings, store)
    submissions, unplaced = intake
    submissions.sort(key=lambda submission: plain(submission.label))
    set_by_teacher = _overrides(submissions, settings, store)
    sheet = _sheet(request, store)

    said = list(surprises.on_last_run(submissions, settings, store))
    facts = {
        "settings": settings,
        "unplaced": unplaced,
        earlier_work.replaced_key(settings): replaced,
    }
    store.keep_class(submissions, facts)
    review = Review(submissions)
    results = _check(submissions, again, review, request, store)

    grades = [
        Grade(one, found, settings.max_score, one.flags + review.flags[one.label])
        for one, found in zip(submissions, results, strict=True)
    ]
    for grade in grades:
        grade.overrides = set_by_teacher.get(grade.label, {})
    filled, absent = gradebook.fill_in(sheet, grades) if sheet else (None, [])
    if sheet or store.has_written("gradebook.csv"):  # Without a sheet, it was for other stages.
        store.write("gradebook.csv", filled)
    said += surprises.on_scores(grades, settings)
    write_reports(store, grades, settings, unplaced, absent, said)
    return Outcome(grades, unplaced, sheet, said)


def _overrides(
    submissions: Sequence[Submission], settings: Settings, store: Store
) -> overrides.Overrides:
    path = store.folder / overrides.FILE
    if not path.exists():
        path.write_bytes(spreadsheets.to_csv([overrides.COLUMNS]))
    found = overrides.read_overrides(path, submissions, settings)
    last = Settings(*store.get("settings") or settings)
    other_tasks = (last.stages, last.skip_desktop) != (settings.stages, settings.skip_desktop)
    if other_tasks and any(TOTAL in targets for targets in found.values()):
        raise UserError(
            f"{path} sets a total for other stages or tasks than these. "
            "Remove that row, or give each assignment its own --out folder."
        )
    return found


def _sheet(request: Request, store: Store) -> gradebook.Sheet | None:
    """Return the sheet given now or else the last one, so that its filled copy is never stale."""
    key = f"sheet {request.settings.stages}"
    text, column = store.get(key) or (None, None)
    if request.sheet:
        text, column = spreadsheets.read_text(request.sheet), None
    elif text is None:
        if request.column:
            raise UserError("--column needs --gradebook FILE.")
        return None
    column = request.column or column
    sheet = gradebook.read_sheet(text, column)
    store.put(key, (text, column))
    return sheet


def _check(
    submissions: Sequence[Submission],
    again: Submission | None,
    review: Review,
    request: Request,
    store: Store,
) -> list[list[StageResult]]:
    """Return each student's results. Files that were checked before are not run again."""
    settings = request.settings
    keys = []
    jobs = {}
    for one in submissions:
        own = [Job(stage, one.stages.get(stage, {})) for stage in settings.stages if one.stages]
        keys.append([job.key(settings) for job in own])
        for key, job in zip(keys[-1], own, strict=True):
            made_by, _ = store.get(key) or (None, None)
            # An upgrade makes results stale, but grading one student changes nobody else's.
            if made_by is None or (one is again if again else made_by != installation()):
                jobs[key] = job

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Pool(jobs, settings, request.workers) as pool,
        Progress(*columns, console=console, disable=not console.is_terminal) as progress,
    ):
        bar = progress.add_task("Checking", total=len(jobs))
        reading = review.steps(settings.stages)
        for done, (key, result) in enumerate(pool.results(), start=1):
            store.put(key, (installation(), result.to_json()))
            progress.advance(bar)
            if not console.is_terminal and done % 100 == 0:
                console.print(f"Checked {done} of {len(jobs)}", highlight=False)
            next(reading, None)
        for _ in reading:
            pass
    return [[_result(store.get(key)[1]) for key in own] for own in keys]


def _result(stored: dict[str, Any]) -> StageResult:
    return StageResult.from_json(stored, COURSE[stored["stage"]])
