"""A sheet for each student: three changes to their own code, and what each really does."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import NamedTuple

from course.checking.verdicts import StageResult, Verdict
from course.curriculum import Unit
from course.grading.checks import Checks
from course.grading.intake.choosing import task_files
from course.grading.intake.handed_in import StageFiles
from course.grading.marks.grades import Grade
from course.grading.marks.review import own_files
from course.grading.oral.what_ifs import Body, WhatIf, bodies_in
from course.grading.pool import Job
from course.grading.reports.pages import templates
from course.grading.reports.report_files import subtitle

FILE = "oral.html"
QUESTIONS = 3
ROUNDS = 4
"""Some changes alter nothing that a check sees. Each round tries others in their place."""


class Question(NamedTuple):
    """A change to a function that works."""

    unit: Unit
    files: StageFiles
    file: str
    function: str
    body: Body
    what_if: WhatIf
    tasks: list[str]
    """The passed tasks in which the change may show."""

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
            verdicts = [task for task in result.tasks if task.name in one.tasks]
            sheet.tried.append((one, min(verdicts, key=lambda task: task.status == "passed")))
    page = templates(subtitle=subtitle(assignment, checks.settings)).get_template("oral.html")
    checks.store.write(FILE, page.render(sheets=sheets).encode())


def _questions(grade: Grade, rng: random.Random) -> Iterator[Question]:
    """Take from each function in turn, and ask about no line twice."""
    functions = []
    for result in grade.results:
        files = grade.submission.stages.get(result.stage, {})
        for file, function, body, tasks in _working_functions(result, files):
            shuffled = rng.sample(body.what_ifs, len(body.what_ifs))
            one_a_line = {what_if.line: what_if for what_if in shuffled}.values()
            functions.append(
                [Question(result.unit, files, file, function, body, w, tasks) for w in one_a_line]
            )
    rng.shuffle(functions)
    for turn in zip_longest(*functions):
        yield from filter(None, turn)


def _working_functions(
    result: StageResult, files: StageFiles
) -> Iterator[tuple[str, str, Body, list[str]]]:
    """In a stage, those are the passed tasks. In a workshop or a game, any that were added."""
    unit, passed = result.unit, [task.name for task in result.tasks if task.status == "passed"]
    if not passed or (unit.is_open and not unit.manifest.plays_as):
        return
    starters = task_files(unit)
    for file, data in own_files(unit, files).items():
        given = bodies_in(starters.get(file, b"")) if unit.is_open else {}
        for name, body in bodies_in(data).items():
            if unit.is_open and name not in given:
                yield file, name, body, passed
            elif name in passed and unit.task(name).file == file:
                yield file, name, body, [name]
