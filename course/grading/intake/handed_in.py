"""What a student handed in, as plain data."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import groupby
from typing import Any, Literal, NamedTuple

from course.curriculum import Key, Unit

StageFiles = dict[str, bytes]
"""The student's files of one unit, by their paths in its folder."""

FlagKind = Literal[
    "not graded", "name", "gradebook", "override", "late", "sandbox", "constants", "exam", "files",
    "similar",
]  # fmt: skip
"""Those that may cost a student their points come first."""


class Flag(NamedTuple):
    """Something for the teacher to look at. It costs no points, and no student sees it."""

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
    stages: dict[Key, StageFiles] = field(default_factory=dict)
    """Empty if the work was refused or could not be found. A flag then says why."""
    flags: list[Flag] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    """The names under which the student was graded before they were in a download."""
    attachments: dict[str, str] = field(default_factory=dict)
    """The names of the files that were uploaded to Canvas, by its number for each."""

    @property
    def label(self) -> str:
        """A name that nobody else in the class has."""
        return f"{self.name} ({self.id})" if self.id else self.name

    def has_file(self, stage: Key, path: str) -> bool:
        """Return whether a file such as `stage04_collisions/boxes.py` was handed in."""
        return path.partition("/")[2] in self.stages.get(stage, {})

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


def runnable(unit: Unit, files: StageFiles) -> StageFiles:
    """Leave out the wiring and the like, for which the engine uses the course's own."""
    if unit.is_open:
        return files
    tasks = {task.file for task in unit.tasks}
    return {
        name: data
        for name, data in files.items()
        if name in tasks or name.startswith("__") or not (unit.reference / name).exists()
    }


def digest(stages: Mapping[Key, StageFiles]) -> str:
    """Return a text that changes when any of the files does. Grading folders hold these."""
    # Numbered stages come first, and are never compared with a name.
    files = [(stage, *file) for stage in stages for file in stages[stage].items()]
    files.sort(key=lambda file: (isinstance(file[0], str), file))
    return hashlib.sha256(repr(files).encode()).hexdigest()


def listed(stages: Collection[Key]) -> str:
    """Return `stage 4`, or `stages 1, 2, 7 to 9`."""
    numbers = sorted(stage for stage in stages if isinstance(stage, int))
    words = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(stage) for _, stage in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    numbered = [f"stage{'s' * (len(numbers) > 1)} {', '.join(words)}"] if numbers else []
    return ", ".join(numbered + sorted(stage for stage in stages if isinstance(stage, str)))
