"""Read the class's code, and raise the flags that come from reading it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from course.grading.intake.choosing import task_files
from course.grading.intake.handed_in import Flag, StageFiles, Submission, listed
from course.grading.intake.syntax import statements
from course.grading.marks.similarity import Prints, close_pairs, fingerprints
from course.stages import reference

MAX_NAMED = 4
PUBLISHED = "the published solutions"


class Review:
    """Flags for each student, by label. `steps` fills them in."""

    def __init__(self, submissions: Sequence[Submission]) -> None:
        self.submissions = [submission for submission in submissions if submission.stages]
        self.flags: dict[str, list[Flag]] = defaultdict(list)

    def steps(self, stages: Sequence[int]) -> Iterator[None]:
        """Do the work, pausing after each student's stage so that it can share the wait."""
        likenesses: dict[str, dict[str, dict[int, float]]] = defaultdict(lambda: defaultdict(dict))
        missing = defaultdict(list)
        for stage in stages:
            present = [one for one in self.submissions if stage in one.stages]
            for submission in self.submissions:
                if present and stage not in submission.stages:
                    missing[submission.label].append(stage)
            work = {}
            for submission in present:
                files = own_files(stage, submission.stages[stage])
                work[submission.label] = _prints(files)
                yield
            for student, other, share in _likenesses(stage, work):
                likenesses[student][other][stage] = share

        for student, numbers in missing.items():
            text = f"There are no files for {listed(numbers)}."
            self.flags[student].append(Flag("files", text))
        for student, others in likenesses.items():
            ranked = sorted(others.items(), key=lambda item: (-len(item[1]), item[0]))
            texts = [_close_to(other, shares) for other, shares in ranked]
            if len(texts) > MAX_NAMED:
                texts[MAX_NAMED:] = [f"Close to {len(texts) - MAX_NAMED} more."]
            self.flags[student].append(Flag("similar", " ".join(texts)))


def _close_to(other: str, shares: Mapping[int, float]) -> str:
    low, high = f"{min(shares.values()):.0%}", f"{max(shares.values()):.0%}"
    return f"Close to {other} in {listed(shares)} ({low if low == high else f'{low} to {high}'})."


def own_files(stage: int, files: StageFiles) -> StageFiles:
    """Leave out untouched starters, and the wiring, for which the engine uses the course's."""
    starters = task_files(stage)
    return {
        name: data
        for name, data in files.items()
        if (data != starters[name] if name in starters else not (reference(stage) / name).exists())
    }


def _prints(files: StageFiles) -> Prints:
    return fingerprints([node for data in files.values() for node in statements(data)])


def _likenesses(stage: int, work: Mapping[str, Prints]) -> Iterator[tuple[str, str, float]]:
    if not any(work.values()):
        return
    published = _prints(
        {name: (reference(stage) / name).read_bytes() for name in task_files(stage)}
    )
    pairs = list(close_pairs({**work, PUBLISHED: published}))
    # Those who share the published solutions are close to each other too, which is no news.
    borrowers = {student for student, other, _ in pairs if other == PUBLISHED}
    for student, other, share in pairs:
        if student != PUBLISHED and not {student, other} <= borrowers:
            yield student, other, share
