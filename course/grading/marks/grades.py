"""A student's grade: the verdicts, and the teacher's overrides on top of them."""

from dataclasses import dataclass, field, replace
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
    members: list[str] = field(default_factory=list)
    """Who shares it, if it is a group's."""

    @property
    def label(self) -> str:
        """The student's name in reports."""
        return self.submission.label

    def task_score(self, verdict: Verdict) -> float:
        """Return the points for a task."""
        return self._overridden(verdict.name, verdict.score)

    def stage_score(self, result: StageResult) -> float:
        """Return the points for a stage."""
        return self._overridden(result.unit.label, sum(map(self.task_score, result.tasks)))

    @property
    def score(self) -> float | None:
        """The total. Work that could not be graded has none, which is not the same as 0."""
        if not self.results and TOTAL not in self.overrides:
            return None
        return self._overridden(TOTAL, sum(map(self.stage_score, self.results)))

    @property
    def is_in_doubt(self) -> bool:
        """Whether the score rests on an override that was written about other work."""
        return any(flag.kind == "override" for flag in self.flags)

    def without_override(self, what: str) -> float | None:
        """Return what a task, a stage or the total would score without its own override."""
        rest = replace(self, overrides={k: v for k, v in self.overrides.items() if k != what})
        scores = {result.unit.label: rest.stage_score(result) for result in self.results}
        scores |= {task.name: task.score for result in self.results for task in result.tasks}
        return rest.score if what == TOTAL else scores.get(what)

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
            "members": self.members,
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
