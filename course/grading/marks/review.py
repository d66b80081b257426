"""Read the class's code, and raise the flags that come from reading it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from course.curriculum import Key, Task, Unit
from course.grading.intake.choosing import task_files
from course.grading.intake.handed_in import Flag, StageFiles, Submission, listed, runnable
from course.grading.intake.syntax import statements
from course.grading.marks.similarity import Prints, close_pairs, closeness, fingerprints
from course.grading.marks.teams import Team
from course.problems import Problem
from course.runner.compiling import source_of
from game.versus import ladder

MAX_NAMED = 4
PUBLISHED = "/"
"""Stands for the published solutions among the students, none of whom can have this name."""


class Review:
    """Flags for each student, by label. `steps` fills them in."""

    def __init__(
        self,
        submissions: Sequence[Submission],
        tasks: Mapping[Unit, list[Task]],
        copies: Mapping[str, Team] | None = None,
    ) -> None:
        """`copies` has the group of each submission that is a member's copy of its work."""
        self._groups = {label: team.name for label, team in (copies or {}).items()}
        self.submissions = [submission for submission in submissions if submission.stages]
        self.tasks = tasks
        self.flags: dict[str, list[Flag]] = defaultdict(list)

    def steps(self) -> Iterator[None]:
        """Do the work, pausing after each student's stage so that it can share the wait."""
        likenesses: dict[str, dict[str, dict[Key, float]]] = defaultdict(lambda: defaultdict(dict))
        missing = defaultdict(list)
        for unit, tasks in self.tasks.items():
            present = [one for one in self.submissions if unit.key in one.stages]
            for submission in self.submissions:
                if (present or len(self.tasks) == 1) and unit.key not in submission.stages:
                    missing[submission.label].append(unit.key)
            work = {}
            for submission in present:
                files = submission.stages[unit.key]
                self.flags[submission.label] += _unusable(unit, tasks, files)
                work[submission.label] = _prints(own_files(unit, files))
                if unit.manifest.meets_ladder:
                    self.flags[submission.label] += ladder_flags(work[submission.label])
                yield
            for student, other, share in _likenesses(unit, work):
                if self._groups.get(student, student) != self._groups.get(other, other):
                    likenesses[student][other][unit.key] = share

        for student, keys in missing.items():
            self.flags[student].append(Flag("files", f"There are no files for {listed(keys)}."))
        for student, others in likenesses.items():
            ranked = sorted(others.items(), key=lambda item: (-len(item[1]), item[0]))
            texts = [_close_to(other, shares) for other, shares in ranked]
            if len(texts) > MAX_NAMED:
                texts[MAX_NAMED:] = [f"Close to {len(texts) - MAX_NAMED} more."]
            self.flags[student].append(Flag("similar", " ".join(texts)))


def own_files(unit: Unit, files: StageFiles) -> StageFiles:
    """Return every file that can run, but for untouched starters."""
    starters = task_files(unit)
    return {
        name: data
        for name, data in runnable(unit, files).items()
        if name.endswith(".py") and data != starters.get(name)
    }


def ladder_flags(prints: Prints) -> Iterator[Flag]:
    """Yield a flag for each of the ladder's files that a bot is unusually close to."""
    for name, published in _ladder_prints().items():
        if share := closeness(prints, published):
            yield Flag("similar", f"{share:.0%} like the ladder's {name}.")


@cache
def _ladder_prints() -> dict[str, Prints]:
    paths = sorted(ladder.path_of("rookie").parent.glob("[!_]*.py"))
    return {path.name: fingerprints(statements(path.read_bytes())) for path in paths}


def _unusable(unit: Unit, tasks: Sequence[Task], files: StageFiles) -> Iterator[Flag]:
    for name in dict.fromkeys(task.file for task in tasks):
        if name not in files:
            yield Flag("files", f"{unit.folder}/{name} is missing.")
        elif not files[name].strip():
            yield Flag("files", f"{unit.folder}/{name} is empty.")
        else:
            try:
                source_of(files[name], f"{unit.folder}/{name}")
            except Problem as problem:
                yield Flag("files", problem.message)


def _close_to(other: str, shares: Mapping[Key, float]) -> str:
    name = "the published solutions" if other == PUBLISHED else other
    low, high = f"{min(shares.values()):.0%}", f"{max(shares.values()):.0%}"
    return f"Close to {name} in {listed(shares)} ({low if low == high else f'{low} to {high}'})."


def _prints(files: StageFiles) -> Prints:
    return fingerprints([node for data in files.values() for node in statements(data)])


def _likenesses(unit: Unit, work: Mapping[str, Prints]) -> Iterator[tuple[str, str, float]]:
    if not any(work.values()):
        return
    published = _prints({name: (unit.reference / name).read_bytes() for name in task_files(unit)})
    pairs = list(close_pairs({**work, PUBLISHED: published}))
    # Those who share the published solutions are close to each other too, which is no news.
    borrowers = {student for student, other, _ in pairs if other == PUBLISHED}
    for student, other, share in pairs:
        if student != PUBLISHED and not {student, other} <= borrowers:
            yield student, other, share
