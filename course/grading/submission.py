"""What a student handed in, as plain data."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

StageFiles = dict[str, bytes]
"""The Python files of one stage, by name."""


class Flag(NamedTuple):
    """Something for the teacher to look at. It never changes a score, and no student sees it."""

    kind: Literal["not graded", "files", "tampering", "similar", "gradebook"]
    text: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}"


@dataclass
class Submission:
    """One student's work."""

    name: str
    system: str = ""
    """`canvas` or `moodle`, if that is where `id` comes from."""
    id: str = ""
    late: bool = False
    stages: dict[int, StageFiles] = field(default_factory=dict)
    """Empty if the work was refused or could not be found. A flag then says why."""
    flags: list[Flag] = field(default_factory=list)

    @property
    def label(self) -> str:
        """A name that nobody else in the class has."""
        return f"{self.name} ({self.id})" if self.id else self.name

    def answers_to(self, name: str) -> bool:
        """Return whether a teacher who types `name` may mean this student."""
        known = {plain(text) for text in (self.name, self.id, self.label) if text}
        return plain(name) in known


def plain(text: str) -> str:
    """Return text without the differences of case and spacing that people make in typing."""
    return " ".join(text.casefold().split())
