"""Notice when a run may not be the one that the teacher meant."""

from collections.abc import Iterator, Sequence

from course.grading.intake.handed_in import Submission, listed
from course.grading.marks.grades import Grade
from course.grading.running import Settings
from course.grading.store import Store


def on_last_run(
    submissions: Sequence[Submission], settings: Settings, store: Store
) -> Iterator[str]:
    """Say what the folder's reports held, and will not hold after this run."""
    last = Settings(*store.get("settings") or settings)
    if not last.grade_alike(settings):
        options = f"--stages {','.join(map(str, last.stages))}"
        options += f" --seed {last.seed}" * bool(last.seed) + " --skip-desktop" * last.skip_desktop
        yield f"These reports replace those of a run with other options: {options}"
    present = {one.label for one in submissions}
    if gone := [one.label for one in store.kept_class() if one.label not in present]:
        yield (
            f"In the last run, but not in this download or these reports: {'; '.join(gone)}. "
            "To add someone to a class, use --student."
        )


def on_scores(grades: Sequence[Grade], settings: Settings) -> Iterator[str]:
    """Say what counts towards the maximum although nobody has written any of it."""
    written = {
        task.name
        for grade in grades
        for result in grade.results
        for task in result.tasks
        if task.status != "todo" and grade.submission.has_file(result.stage, task.file)
    }
    begun = [n for n in settings.stages if any(t.name in written for t in settings.tasks(n))]
    if untouched := set(settings.stages) - set(begun):
        yield f"Nobody has started {listed(untouched)}. To grade only what you set, use --stages."
    desktop = {task.name for n in begun for task in settings.tasks(n) if task.needs_desktop}
    if desktop and desktop.isdisjoint(written):
        yield "Nobody has written a desktop.py task. To leave those out, use --skip-desktop."
