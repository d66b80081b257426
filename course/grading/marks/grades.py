"""A student's grade: the verdicts, and the teacher's overrides on top of them."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from course.checking.verdicts import StageResult, Verdict, report
from course.grading.intake.handed_in import Flag, Submission

TOTAL = "total"


class Override(NamedTuple):
    """A score that the teacher set."""

    score: float
    note: str


@dataclass
class Grade:
    """Everything that the reports say about one student."""

    submission: Submission
    results: list[StageResult]
    """Empty if the submission could not be graded."""
    max_score: int
    flags: list[Flag]
    overrides: dict[str, Override] = field(default_factory=dict)
    """By a task's name, by `stage 4` and the like, or by `TOTAL`."""

    @property
    def label(self) -> str:
        """The student's name in reports."""
        return self.submission.label

    def task_score(self, verdict: Verdict) -> float:
        """Return the points for a task."""
        return self._overridden(verdict.name, verdict.score)

    def stage_score(self, result: StageResult) -> float:
        """Return the points for a stage."""
        return self._overridden(f"stage {result.stage}", sum(map(self.task_score, result.tasks)))

    @property
    def score(self) -> float | None:
        """The total. Work that could not be graded has none, which is not the same as 0."""
        if not self.results and TOTAL not in self.overrides:
            return None
        return self._overridden(TOTAL, sum(map(self.stage_score, self.results)))

    def to_json(self) -> dict[str, Any]:
        """Return the student's entry in results.json: what `tanks check` gives, and more."""
        stages = report(self.results)["stages"]
        for stage, result in zip(stages, self.results, strict=True):
            stage["score"] = self.stage_score(result)
            for task, verdict in zip(stage["tasks"], result.tasks, strict=True):
                task["score"] = self.task_score(verdict)
        return {
            "student": self.submission.name,
            "id": self.submission.id,
            "late": self.submission.late,
            "graded": self.score is not None,
            "flags": [str(flag) for flag in self.flags],
            "overrides": {what: override._asdict() for what, override in self.overrides.items()},
            "score": self.score or 0,
            "max_score": self.max_score,
            "stages": stages,
        }

    def _overridden(self, what: str, score: float) -> float:
        return round(self.overrides[what].score if what in self.overrides else score, 4)


def points(score: float | None) -> str:
    """Return a score as text, with no needless decimals."""
    return "" if score is None else f"{round(score, 2):g}"
