"""A student's grade: the verdicts, and the teacher's own marks and rules on top of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from course.checking.verdicts import StageResult, Verdict, report
from course.grading.intake.class_file import RESERVED
from course.grading.intake.handed_in import Flag, Submission
from course.grading.marks.people import Person

TOTAL, BONUS, COMMENT, LATE, EXCUSED = RESERVED
DOUBTS = ("override", "sandbox", "constants")
"""The kinds of flag that keep a score out of the gradebook."""


class Override(NamedTuple):
    """A score that the teacher set, a note, or both."""

    score: float | None
    note: str


@dataclass
class Grade:
    """Everything that the reports say about one student, or one group."""

    submission: Submission
    results: list[StageResult]
    """Empty if there is no submission, or it could not be graded."""
    max_score: float
    flags: list[Flag]
    overrides: dict[str, Override] = field(default_factory=dict)
    """By a task's name, by `stage 4` and the like, by a row of the rubric, or by `TOTAL` and its
    neighbours."""
    members: list[str] = field(default_factory=list)
    """Who handed it in, if it is a group's."""
    group_name: str = ""
    people: list[Person] = field(default_factory=list)
    """Who gets the score, as far as the class file or the gradebook tells."""
    group: "Grade | None" = None
    """For a member with marks of their own, the grade that those are laid over."""
    rubric: Mapping[str, float] = field(default_factory=dict)
    handed_in: bool = True
    is_excused: bool = False
    days_late: float = 0
    late_percent: float = 0

    @property
    def label(self) -> str:
        """A name that nobody else in the class has."""
        return self.submission.label

    @property
    def name(self) -> str:
        """As the class file spells it, or else as the download does."""
        is_listed = self.people and self.people[0].is_listed
        return self.group_name or (self.people[0].name if is_listed else self.submission.name)

    @property
    def title(self) -> str:
        """The name, with the ID unless the class file has made the name their own."""
        return self.label if self.name == self.submission.name else self.name

    @property
    def own_overrides(self) -> dict[str, Override]:
        """Those that do not come from the student's group."""
        shared = self.group.overrides if self.group else {}
        return {what: one for what, one in self.overrides.items() if shared.get(what) is not one}

    def set_score(self, what: str) -> float | None:
        """Return the score that the teacher set for something, if they did."""
        return self.overrides[what].score if what in self.overrides else None

    def task_score(self, verdict: Verdict) -> float:
        """Return the points for a task."""
        given = self.set_score(verdict.name)
        return verdict.score if given is None else given

    def stage_score(self, result: StageResult) -> float:
        """Return the points for a stage."""
        return self._overridden(result.unit.label, sum(map(self.task_score, result.tasks)))

    @property
    def earned(self) -> float:
        """The points for the tasks, and for as much of the rubric as is marked."""
        by_hand = sum(self.set_score(row) or 0 for row in self.rubric)
        return _tidy(sum(map(self.stage_score, self.results)) + by_hand)

    @property
    def unmarked(self) -> list[str]:
        """The rows of the rubric that the score still waits for."""
        if self.is_excused or self.set_score(TOTAL) is not None:
            return []
        return [row for row in self.rubric if self.set_score(row) is None]

    @property
    def waits_for_days_late(self) -> bool:
        """Whether the score hangs on how late the work is, which only the teacher can tell."""
        return any(flag.kind == "late" for flag in self.flags)

    @property
    def penalty(self) -> float:
        """The points lost for lateness. A total that the teacher set loses none."""
        if self.set_score(TOTAL) is not None or self.waits_for_days_late:
            return 0
        return _tidy(min(self.earned, round(self.max_score * self.late_percent / 100, 2)))

    @property
    def score(self) -> float | None:
        """The total. Work that is not graded, or not yet, has none, which is not the same as 0."""
        is_refused = any(flag.kind == "not graded" for flag in self.flags)
        has_marks = self.results or (self.rubric and not is_refused)
        is_waiting = self.unmarked or self.waits_for_days_late
        if self.is_excused or is_waiting or not (has_marks or self.set_score(TOTAL) is not None):
            return None
        total = self._overridden(TOTAL, self.earned - self.penalty)
        return max(0, _tidy(total + (self.set_score(BONUS) or 0)))

    @property
    def is_in_doubt(self) -> bool:
        """Whether the score may be wrong, and so waits for the teacher."""
        return any(flag.kind in DOUBTS for flag in self.flags)

    def without_override(self, what: str) -> float | None:
        """Return what a task, a stage or the total would score without its own override."""
        rest = replace(self, overrides={k: v for k, v in self.overrides.items() if k != what})
        scores = {result.unit.label: rest.stage_score(result) for result in self.results}
        scores |= {task.name: task.score for result in self.results for task in result.tasks}
        scores |= {TOTAL: rest.earned} if self.results else {}
        return scores.get(what)

    def to_json(self) -> dict[str, Any]:
        """Return the student's entry in results.json: what `tanks check` gives, and more."""
        stages = report(self.results)["stages"]
        for stage, result in zip(stages, self.results, strict=True):
            stage["score"] = self.stage_score(result)
            for task, verdict in zip(stage["tasks"], result.tasks, strict=True):
                task["score"] = self.task_score(verdict)
        return {
            "student": self.name,
            "id": self.submission.id,
            "label": self.label,
            "members": self.members,
            "people": [person.known_as for person in self.people],
            "late": bool(self.days_late),
            "days_late": self.days_late,
            "penalty": self.penalty,
            "excused": self.is_excused,
            "unmarked": self.unmarked,
            "graded": self.score is not None,
            "flags": [str(flag) for flag in self.flags],
            "overrides": {what: override._asdict() for what, override in self.overrides.items()},
            "score": self.score or 0,
            "max_score": self.max_score,
            "stages": stages,
        }

    def _overridden(self, what: str, score: float) -> float:
        return _tidy(score if (given := self.set_score(what)) is None else given)


def _tidy(score: float) -> float:
    """Without the dust of floating point, and with a whole number as one."""
    return round(score) if round(score, 4) == round(score) else round(score, 4)


def points(score: float | None) -> str:
    """Return a score as text, with no needless decimals."""
    return "" if score is None else f"{round(score, 2):g}"


def score_text(grade: Grade) -> str:
    """Return the total as a spreadsheet has it: a number, `EX` or nothing."""
    return "EX" if grade.is_excused else points(grade.score)
