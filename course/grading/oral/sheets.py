"""A sheet for each student: three changes to their own code, and what each really does."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import NamedTuple

from course.checking.verdicts import Verdict
from course.curriculum import Unit
from course.grading.checks import Checks
from course.grading.intake.handed_in import StageFiles
from course.grading.marks.grades import Grade
from course.grading.oral.what_ifs import Body, WhatIf, body_of
from course.grading.pool import Job
from course.grading.reports.pages import templates
from course.grading.reports.report_files import subtitle

FILE = "oral.html"
QUESTIONS = 3
ROUNDS = 4
"""Some changes alter nothing that a check sees. Each round tries others in their place."""


class Question(NamedTuple):
    """A change to a task that the student has got right."""

    unit: Unit
    task: str
    files: StageFiles
    body: Body
    what_if: WhatIf

    @property
    def file(self) -> str:
        """The name of the task's file."""
        return self.unit.task(self.task).file

    @property
    def changed(self) -> bytes:
        """That file, with the change."""
        return self.what_if.applied_to(self.files[self.file])


@dataclass
class Sheet:
    """One student's questions, each with the verdict on the changed code."""

    name: str
    untried: Iterator[Question]
    tried: list[tuple[Question, Verdict]] = field(default_factory=list)

    @property
    def lacks(self) -> int:
        """How many more changes with a visible outcome it needs."""
        return QUESTIONS - sum(verdict.status != "passed" for _, verdict in self.tried)

    @property
    def questions(self) -> list[tuple[Question, Verdict]]:
        """The best of those that were tried."""
        return sorted(self.tried, key=lambda pair: pair[1].status == "passed")[:QUESTIONS]


def write_sheets(grades: Sequence[Grade], checks: Checks, assignment: str) -> None:
    """Write them all on one page. The members of a group get different questions."""
    sheets = [
        Sheet(name, _questions(grade, random.Random(f"{grade.label} {name}")))
        for grade in grades
        if grade.handed_in and not grade.group
        for name in grade.members or [grade.name]
    ]
    for _ in range(ROUNDS):
        asked = [(sheet, one) for sheet in sheets for one in islice(sheet.untried, sheet.lacks)]
        jobs = [Job(one.unit, one.files | {one.file: one.changed}) for _, one in asked]
        results = checks.results(jobs, doing="Trying changes")
        for (sheet, one), result in zip(asked, results, strict=True):
            sheet.tried += [(one, task) for task in result.tasks if task.name == one.task]
    page = templates(subtitle=subtitle(assignment, checks.settings)).get_template("oral.html")
    checks.store.write(FILE, page.render(sheets=sheets).encode())


def _questions(grade: Grade, rng: random.Random) -> Iterator[Question]:
    """Take from each task in turn, and ask about no line twice."""
    by_task = []
    for result in grade.results:
        files = grade.submission.stages.get(result.stage, {})
        for task in result.tasks:
            data = files.get(result.unit.task(task.name).file, b"")
            if task.status == "passed":
                by_task.append(_about(result.unit, task.name, files, data, rng))
    rng.shuffle(by_task)
    for turn in zip_longest(*by_task):
        yield from filter(None, turn)


def _about(
    unit: Unit, task: str, files: StageFiles, data: bytes, rng: random.Random
) -> Iterator[Question]:
    if body := body_of(data, task):
        shuffled = rng.sample(body.what_ifs, len(body.what_ifs))
        for what_if in {one.line: one for one in shuffled}.values():
            yield Question(unit, task, files, body, what_if)
