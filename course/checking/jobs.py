"""What a supervisor tells its worker, and a worker its child. Both travel as JSON lists."""

from typing import Any, NamedTuple

from course.checking.limits import Limits


class Setup(NamedTuple):
    """How every job is run. `Supervisor` explains the fields."""

    limits: Limits
    hook: str | None
    portable: bool


class Job(NamedTuple):
    """One stage of one student's work."""

    stage: Any
    work: str
    seed: int
    only: list[str] | None
