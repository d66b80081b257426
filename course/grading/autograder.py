"""What runs on Gradescope: `python -m course.grading.autograder /autograder`."""

import json
import sys
from pathlib import Path
from typing import Any

from course.boxes.choosing import NEEDS_PYGAME, choose
from course.curriculum.installed import COURSE
from course.grading.intake.entries import in_folder
from course.grading.intake.handed_in import Submission
from course.grading.intake.placing import fill_in
from course.grading.pool import Job, Pool
from course.grading.settings import Settings
from course.wording import paragraphs


def grade(folder: Path, settings: Settings) -> dict[str, Any]:
    """Return Gradescope's results for the submission in a folder."""
    submission = Submission("")
    fill_in(submission, list(in_folder(folder)), COURSE, settings.stages)
    remarks = [flag.text for flag in submission.flags]
    remarks += [NEEDS_PYGAME.format(unit.label) for unit in settings.left_out(COURSE)]
    if not submission.stages:
        advice = "Run `tanks submit`, and upload the zip that it makes."
        return {"score": 0, "output": paragraphs(*remarks, advice), "output_format": "text"}

    graded = settings.graded(COURSE)
    jobs = {unit.folder: Job(unit, submission.stages.get(unit.key, {})) for unit in graded}
    with Pool(jobs, graded, settings, workers=1) as pool:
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
                "visibility": "visible",
            }
            for result in results
            for number, task in enumerate(result.tasks, start=1)
        ],
    }


def main(root: Path) -> None:
    """Grade `root/submission` into `root/results`."""
    chosen = json.loads((root / "source" / "settings.json").read_bytes())
    results = grade(root / "submission", Settings(**chosen, sandbox=choose()))
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(results), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
