"""What the class page says about the class as a whole."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, get_args

from course.curriculum import Unit
from course.grading.intake.handed_in import FlagKind
from course.grading.marks.grades import Grade

MISTAKES_SHOWN = 8


class Mistake(NamedTuple):
    """One cause of failure in one task, and who made it."""

    unit: Unit
    task: str
    cause: str
    students: list[Grade]


class Summary:
    """Figures over the students who have a score."""

    def __init__(self, grades: Sequence[Grade]) -> None:
        self.scores = [score for grade in grades if (score := grade.score) is not None]
        self.max_score = grades[0].max_score
        self.median = statistics.median(self.scores) if self.scores else None
        self.mean = statistics.fmean(self.scores) if self.scores else None
        self.full_marks = self.scores.count(self.max_score)
        tenths = Counter(min(9, int(10 * score / self.max_score)) for score in self.scores)
        self.spread = [tenths[tenth] for tenth in range(10)]

        flags = [(grade, flag) for grade in grades for flag in grade.flags]
        urgency = {kind: place for place, kind in enumerate(get_args(FlagKind))}
        self.flags = sorted(flags, key=lambda pair: urgency.get(pair[1].kind, len(urgency)))

        self.checked = sum(bool(grade.results) for grade in grades)
        self.passed: Counter[str] = Counter()
        made = defaultdict(list)
        for grade in grades:
            for result in grade.results:
                for task in result.tasks:
                    self.passed[task.name] += task.status == "passed"
                    if task.status in ("failed", "error", "timeout") and (
                        grade.submission.has_file(result.stage, task.file)
                    ):
                        cause = task.cause or task.message.partition("\n")[0]
                        made[result.unit, task.name, cause].append(grade)
        ranked = sorted(made.items(), key=lambda item: -len(item[1]))[:MISTAKES_SHOWN]
        self.mistakes = [Mistake(*what, students) for what, students in ranked]
