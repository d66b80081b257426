"""What the class page says about the class as a whole."""

import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import get_args

from course.checking.verdicts import Verdict
from course.curriculum import Unit
from course.grading.intake.handed_in import FlagKind
from course.grading.marks.grades import Grade

TASKS_SHOWN = 8


@dataclass
class Tally:
    """How the class did in one task."""

    unit: Unit
    name: str
    passed: int = 0
    """With full points, whether from the checks or from the teacher."""
    overridden: int = 0
    waiting: int = 0
    unwritten: int = 0
    causes: dict[str, list[Grade]] = field(default_factory=lambda: defaultdict(list))
    """Those whose own code for it failed, by the mistake."""

    @property
    def failed(self) -> int:
        """Those who only wait for another task are not among these."""
        return sum(map(len, self.causes.values()))

    @property
    def mistakes(self) -> list[tuple[str, list[Grade]]]:
        """The commonest first."""
        return sorted(self.causes.items(), key=lambda item: -len(item[1]))

    def add(self, grade: Grade, task: Verdict) -> None:
        """Count one student."""
        self.overridden += grade.set_score(task.name) is not None
        if grade.task_score(task) == task.max_score:
            self.passed += 1
        elif task.status == "waiting":
            self.waiting += 1
        elif task.status == "todo" or not grade.submission.has_file(self.unit.key, task.file):
            self.unwritten += 1
        else:
            cause = task.cause or task.message.partition("\n")[0]
            self.causes["You took points off." if task.score else cause].append(grade)


class Summary:
    """Figures over the students who have a score."""

    def __init__(self, grades: Sequence[Grade], max_score: float) -> None:
        self.scores = [score for grade in grades if (score := grade.score) is not None]
        self.max_score = max_score
        self.median = statistics.median(self.scores) if self.scores else None
        self.mean = statistics.fmean(self.scores) if self.scores else None
        self.full_marks = sum(score >= max_score for score in self.scores)
        self.spread = spread([score / max_score for score in self.scores])
        self.by_hand = sum(len(grade.own_overrides) for grade in grades)
        self.to_mark = [grade for grade in grades if grade.unmarked]

        flags = [(grade, flag) for grade in grades for flag in grade.flags]
        urgency = {kind: place for place, kind in enumerate(get_args(FlagKind))}
        self.flags = sorted(flags, key=lambda pair: urgency.get(pair[1].kind, len(urgency)))

        self.checked = [grade for grade in grades if grade.results and not grade.group]
        self.tasks: dict[str, Tally] = {}
        for grade in self.checked:
            for result in grade.results:
                for task in result.tasks:
                    if task.name not in self.tasks:
                        self.tasks[task.name] = Tally(result.unit, task.name)
                    self.tasks[task.name].add(grade, task)
        failed = [tally for tally in self.tasks.values() if tally.failed]
        failed.sort(key=lambda tally: (-tally.failed, -tally.waiting))
        self.hardest = failed[:TASKS_SHOWN]


def spread(shares: Sequence[float]) -> list[int]:
    """Count the shares of full marks that fall in each tenth."""
    tenths = [min(9, int(round(10 * share, 6))) for share in shares]
    return [tenths.count(tenth) for tenth in range(10)]
