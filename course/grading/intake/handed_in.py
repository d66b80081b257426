"""What a student handed in, as plain data."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from itertools import groupby
from typing import Any, Literal, NamedTuple

from course.curriculum import Key

StageFiles = dict[str, bytes]
"""The Python files of one stage, by name."""

FlagKind = Literal["not graded", "gradebook", "files", "tampering", "similar"]
"""Those that may cost a student their points come first."""


class Flag(NamedTuple):
    """Something for the teacher to look at. It never changes a score, and no student sees it."""

    kind: FlagKind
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

    def has_file(self, stage: Key, path: str) -> bool:
        """Return whether a file such as `stage04_collisions/boxes.py` was handed in."""
        return path.partition("/")[2] in self.stages.get(int(stage), {})

    def to_json(self) -> dict[str, Any]:
        """Return it as data that JSON can carry. Latin-1 has a letter for every byte."""
        stages = [
            (stage, {name: data.decode("latin-1") for name, data in files.items()})
            for stage, files in self.stages.items()
        ]
        return asdict(self) | {"stages": stages}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Submission":
        """Undo `to_json`."""
        stages = {
            stage: {name: text.encode("latin-1") for name, text in files.items()}
            for stage, files in fields["stages"]
        }
        flags = [Flag(*flag) for flag in fields["flags"]]
        return replace(cls(**fields), stages=stages, flags=flags)


def listed(stages: Collection[int]) -> str:
    """Return `stage 4`, or `stages 1, 2, 7 to 9`."""
    words = []
    for _, pairs in groupby(enumerate(sorted(stages)), lambda pair: pair[1] - pair[0]):
        run = [str(stage) for _, stage in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"stage{'s' * (len(stages) > 1)} {', '.join(words)}"


def plain(text: str) -> str:
    """Return text without the differences of case and spacing that people make in typing."""
    return " ".join(text.casefold().split())
