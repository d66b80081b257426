"""Load a submission, or a single Python file, into the page."""

import io

from course.browser.work import starters
from course.curriculum import Curriculum
from course.curriculum.installed import COURSE
from course.grading.intake.entries import Entry
from course.grading.intake.handed_in import Submission
from course.grading.intake.placing import fill_in
from course.problems import Problem
from course.runner.compiling import source_of
from course.upgrading.refreshing import upgraded_text
from game.errors import UserError


def unpack(name: str, data: bytes, course: Curriculum = COURSE) -> tuple[dict[str, str], list[str]]:
    """Return the work in a zip or a single Python file, found as the grader finds it, and remarks.

    A file that is still a starter is left out, so that it replaces nobody's work.
    """
    submission = Submission(name)
    fill_in(submission, [Entry((name,), len(data), lambda: io.BytesIO(data))], course)
    remarks = [flag.text for flag in submission.flags]
    if not submission.stages:
        raise UserError(" ".join([f"Nothing was loaded from {name}.", *remarks]))
    work = {}
    for stage, files in submission.stages.items():
        for file, contents in files.items():
            path = f"{course[stage].folder}/{file}"
            if b"\0" in contents and not file.endswith(".py"):
                remarks.append(f"{path} was left out: this editor holds only text.")
                continue
            text = upgraded_text(course[stage], file, _decoded(path, contents))
            if text != starters(course[stage]).get(file):
                work[path] = text
    return work, remarks


def _decoded(path: str, contents: bytes) -> str:
    try:
        return source_of(contents, path)
    except Problem as problem:
        raise UserError(f"Nothing was loaded. {problem.message}") from None
