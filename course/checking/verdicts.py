"""The outcome of checking, as plain data."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from course.curriculum import Key, Task, Unit
from course.problems import Status


class Verdict(NamedTuple):
    """What became of one task. `_asdict()` gives its JSON form."""

    name: str
    file: str
    """Relative to the work folder, such as `stage04_collisions/boxes.py`."""
    status: Status
    score: int
    max_score: int
    message: str = ""
    """Paragraphs of plain text. Lines that start with a space are pictures or code: never wrap.
    A task that passed has none, unless there is something to warn of."""
    cause: str = ""
    """One sentence that is the same for everyone who made the same mistake."""
    line: int | None = None
    """Where to look in `file`."""
    output: str = ""
    """The end of what the student's code printed."""
    check: str = ""
    """The checker that did not pass, such as `test_boxes.py::test_corners[2]`."""
    lacks: str = ""
    """Parts of pygame that the code called and its sandbox lacks, so that this may be unfair."""


def verdict_on(unit: Unit, task: Task, status: Status, **details: Any) -> Verdict:
    """Return a verdict with its score: all of the task's points, or none."""
    score = task.points if status == "passed" else 0
    file = f"{unit.folder}/{task.file}"
    return Verdict(task.name, file, status, score, task.points, **details)


class StageResult(NamedTuple):
    """The verdicts on a stage's tasks, in order, and remarks that change no score."""

    unit: Unit
    tasks: tuple[Verdict, ...]
    notes: tuple[str, ...] = ()

    @property
    def stage(self) -> Key:
        """The stage's number."""
        return self.unit.key

    @property
    def score(self) -> int:
        """The points earned."""
        return sum(task.score for task in self.tasks)

    @property
    def max_score(self) -> int:
        """The points on offer."""
        return sum(task.max_score for task in self.tasks)

    @property
    def unfinished(self) -> list[Verdict]:
        """The tasks that have not passed."""
        return [task for task in self.tasks if task.status != "passed"]

    @property
    def next_task(self) -> Verdict | None:
        """The task to work on: the first unfinished one that is not waiting for another."""
        return min(self.unfinished, key=lambda task: task.status == "waiting", default=None)

    def to_json(self) -> dict[str, Any]:
        """Return the form that `tanks check --json` prints for a stage."""
        return {
            "stage": self.stage,
            "score": self.score,
            "max_score": self.max_score,
            "tasks": [task._asdict() for task in self.tasks],
            "notes": list(self.notes),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any], unit: Unit) -> "StageResult":
        """Undo `to_json`."""
        tasks = tuple(Verdict(**task) for task in data["tasks"])
        return cls(unit, tasks, tuple(data["notes"]))


def report(results: Sequence[StageResult]) -> dict[str, Any]:
    """Return the document that `tanks check --json` prints."""
    return {
        "score": sum(result.score for result in results),
        "max_score": sum(result.max_score for result in results),
        "stages": [result.to_json() for result in results],
    }
