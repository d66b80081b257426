"""What a supervisor tells its worker, and a worker its child. It only ever travels that way."""

from pathlib import Path
from typing import NamedTuple

from course.boxes.choosing import Sandbox
from course.boxes.limits import Limits
from course.curriculum import Unit


class Setup(NamedTuple):
    """How every job is run. `Supervisor` explains the fields."""

    limits: Limits
    sandbox: Sandbox | None
    portable: bool

    @property
    def childs_limits(self) -> Limits:
        """A judge gets far more than its box does. Only absurd values could use that up."""
        if not self.sandbox:
            return self.limits
        wall = 3 * self.limits.wall_seconds
        return self.limits._replace(
            cpu_seconds=self.limits.wall_seconds / 2, sleep_seconds=wall, wall_seconds=wall
        )


class Job(NamedTuple):
    """One unit of one student's work."""

    unit: Unit
    work: Path
    seed: int
    only: list[str] | None
