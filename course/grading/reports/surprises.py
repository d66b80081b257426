"""Notice when a run may not be the one that the teacher meant, and which scores it changed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from course.curriculum import Task, Unit
from course.grading.intake.downloads import Intake
from course.grading.intake.handed_in import Submission, listed
from course.grading.marks.grades import Grade, points
from course.grading.marks.marking import Checked, Marking
from course.grading.settings import Settings

NO_SCORE = "no score"


def on_last_run(
    submissions: Sequence[Submission], kept: Sequence[str], settings: Settings, last: Settings
) -> Iterator[str]:
    """Say what the folder's reports held, and will not hold after this run."""
    if not last.grade_alike(settings):
        options = f"--stages {','.join(map(str, last.stages))}"
        options += f" --seed {last.seed}" * bool(last.seed) + " --skip-desktop" * last.skip_desktop
        yield f"These reports replace those of a run with other options: {options}"
    present = {one.label for one in submissions}
    if gone := [label for label in kept if label not in present]:
        yield (
            f"In the last run, but not in this download or these reports: {'; '.join(gone)}. "
            "To add someone to a class, use --student."
        )


def on_intake(intake: Intake, marking: Marking) -> Iterator[str]:
    """Say what the download did not tell."""
    if intake.garbled:
        yield (
            f"The zip does not say how its names are spelled. One came out as {intake.garbled}. "
            "If that is wrong, add --encoding: cp866 for a Russian Windows, cp850 for a Western."
        )
    sheet = marking.roster.sheet
    tells = intake.layout == "canvas" or (sheet and sheet.system == "moodle")
    has_deadline = marking.assignment.due or intake.layout == "moodle"
    if marking.assignment.late.most and has_deadline and intake.submissions and not tells:
        worksheet = (
            "Give Moodle's worksheet with --gradebook, or enter"
            if intake.layout == "moodle"
            else "Enter"
        )
        yield f"This download does not say who was late. {worksheet} the days on the class page."


def on_dropped(checked: Sequence[Checked], graded: Mapping[Unit, Sequence[Task]]) -> Iterator[str]:
    """Say which tasks go on losing points through one that was dropped."""
    counted = {task.name for tasks in graded.values() for task in tasks}
    held_up = {
        task.name
        for one in checked
        for result in one.results
        if all(task.status == "waiting" for task in result.unfinished if task.name in counted)
        for task in result.unfinished
        if task.name in counted
    }
    if held_up:
        names = ", ".join(sorted(held_up))
        yield f"Waiting for a dropped task: {names}. You may want to drop these too."


def changed_scores(grades: Sequence[Grade], before: Sequence[dict[str, Any]]) -> Iterator[str]:
    """Yield a line for each student with another score than in the last run's results."""
    last = {
        one.get("label") or Submission(one["student"], id=one["id"]).label: one for one in before
    }
    for grade in grades:
        known_as = (grade.label, *grade.submission.aliases, *(one.name for one in grade.people))
        names = [name for name in known_as if name in last]
        old_total, old = _scores(last[names[0]]) if names else (NO_SCORE, {})
        new_total, new = _scores(grade.to_json())
        tasks = [f"{t} from {old[t]} to {new[t]}" for t in new if old.get(t, new[t]) != new[t]]
        if tasks or old_total != new_total:
            details = f" ({', '.join(tasks)})" * bool(tasks)
            total = f"from {old_total} to" if old_total != new_total else "still"
            yield f"{grade.title}: {total} {new_total}{details}."


def _scores(student: dict[str, Any]) -> tuple[str, dict[str, str]]:
    tasks = {t["name"]: points(t["score"]) for stage in student["stages"] for t in stage["tasks"]}
    total = points(student["score"]) if student["graded"] else NO_SCORE
    return "EX" if student.get("excused") else total, tasks


def on_scores(grades: Sequence[Grade], graded: Mapping[Unit, Sequence[Task]]) -> Iterator[str]:
    """Say what counts towards the maximum although nobody has written any of it."""
    written = {
        task.name
        for grade in grades
        for result in grade.results
        for task in result.tasks
        if task.status != "todo" and grade.submission.has_file(result.stage, task.file)
    }
    begun = [unit for unit in graded if any(task.name in written for task in graded[unit])]
    if untouched := [unit.key for unit in graded if unit not in begun]:
        yield f"Nobody has started {listed(untouched)}. To grade only what you set, use --stages."
    desktop = {task.name for unit in begun for task in graded[unit] if task.needs_desktop}
    if desktop and desktop.isdisjoint(written):
        yield "Nobody has written a desktop.py task. To leave those out, use --skip-desktop."
