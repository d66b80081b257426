"""What runs on Gradescope: `python -m course.grading.autograder /autograder`."""

import json
import sys
from pathlib import Path
from typing import Any

from course.curriculum.installed import COURSE
from course.grading.intake.entries import in_folder
from course.grading.intake.handed_in import Submission
from course.grading.intake.placing import fill_in
from course.grading.running import Job, Pool, Settings, why_no_sandbox
from course.wording import paragraphs


def grade(folder: Path, settings: Settings) -> dict[str, Any]:
    """Return Gradescope's results for the submission in a folder."""
    submission = Submission("")
    fill_in(submission, list(in_folder(folder)), COURSE, settings.stages)
    remarks = [flag.text for flag in submission.flags]
    if not submission.stages:
        advice = "Run `tanks submit`, and upload the zip that it makes."
        return {"score": 0, "output": paragraphs(*remarks, advice), "output_format": "text"}

    jobs = {str(n): Job(n, submission.stages.get(n, {})) for n in settings.stages}
    with Pool(jobs, settings, workers=1) as pool:
        results = [result for _, result in pool.results()]
    return {
        "score": sum(result.score for result in results),
        "output": paragraphs(*remarks),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"sandbox": settings.sandbox},
        "tests": [
            {
                "name": f"{COURSE[result.stage].title}: {task.name}",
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
    """Grade `root/submission` into `root/results`. With no sandbox, the container has to do."""
    chosen = json.loads((root / "source" / "settings.json").read_bytes())
    results = grade(root / "submission", Settings(**chosen, sandbox=why_no_sandbox() is None))
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(results), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
