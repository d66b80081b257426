"""What runs on Gradescope: `python -m course.grading.autograder /autograder`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from course.boxes.choosing import NEEDS_PYGAME, choose
from course.curriculum import Curriculum
from course.curriculum.installed import COURSE
from course.grading.intake.entries import in_folder
from course.grading.intake.handed_in import Submission
from course.grading.intake.placing import fill_in
from course.grading.pool import Job, Pool
from course.grading.settings import Settings
from course.packs.pack import packs_in, with_packs
from course.packs.papers import heading_in
from course.spelling import Directory
from course.wording import paragraphs

NOT_YOURS = (
    "Your {exam} is made out to {other}, but it was checked with the numbers of {name}. To see "
    'those, add the pack again with --student "{name}", and run `tanks reset {exam}`.'
)


def grade(
    folder: Path, settings: Settings, course: Curriculum, names: Sequence[str] = (), secret: int = 0
) -> dict[str, Any]:
    """Return Gradescope's results for the submission in a folder. `names` are its student's."""
    submission = Submission("")
    fill_in(submission, list(in_folder(folder)), course, settings.stages)
    remarks = [flag.text for flag in submission.flags]
    remarks += [NEEDS_PYGAME.format(unit.label) for unit in settings.left_out(course)]
    if not submission.stages:
        advice = "Run `tanks submit`, and upload the zip that it makes."
        return {"score": 0, "output": paragraphs(*remarks, advice), "output_format": "text"}

    graded = settings.graded(course)
    jobs = {unit.folder: Job(unit, submission.stages.get(unit.key, {})) for unit in graded}
    for exam in (pack for pack in packs_in(graded) if pack.is_exam):
        files = jobs[exam.folder].files
        _, owner = heading_in(files.values())
        if names and not Directory([(True, names)]).find(owner):
            remarks.append(NOT_YOURS.format(exam=exam.key, other=owner or "nobody", name=names[0]))
            owner = names[0]
        jobs[exam.folder] = Job(exam.paper_of(owner), files)
    with Pool(jobs, graded, settings, workers=1, secret=secret) as pool:
        results = [result for _, result in pool.results()]
    return {
        "score": sum(result.score for result in results),
        "output": paragraphs(*remarks),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"sandbox": settings.sandbox},
        "tests": [
            {
                "name": f"{result.unit.title}: {task.name}",
                "number": f"{result.stage}.{number}",
                "score": task.score,
                "max_score": task.max_score,
                "status": "passed" if task.status == "passed" else "failed",
                "output": paragraphs(task.message, task.output and f"Printed:\n{task.output}"),
                "output_format": "text",
                # Otherwise each new upload would be a free question to the hidden checks.
                "visibility": "after_published" if result.unit.with_hidden_checks else "visible",
            }
            for result in results
            for number, task in enumerate(result.tasks, start=1)
        ],
    }


def main(root: Path) -> None:
    """Grade `root/submission` into `root/results`."""
    chosen = json.loads((root / "source" / "settings.json").read_bytes())
    course = with_packs(COURSE, sorted((root / "source").glob("packs/*")))
    secret = chosen.pop("secret seed")
    settings = Settings(**chosen, sandbox=choose())
    results = grade(root / "submission", settings, course, _names(root), secret)
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(results), encoding="utf-8")


def _names(root: Path) -> list[str]:
    path = root / "submission_metadata.json"
    users = json.loads(path.read_bytes()).get("users", []) if path.is_file() else []
    return [user[field] for user in users for field in ("name", "email") if user.get(field)]


if __name__ == "__main__":
    main(Path(sys.argv[1]))
