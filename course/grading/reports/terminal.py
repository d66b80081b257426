"""What a run prints."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from course.grading.marks.grades import points
from course.grading.reports.gradebook import describe
from course.grading.reports.report_files import Outcome
from course.grading.reports.summary import Summary


def show_outcome(outcome: Outcome) -> None:
    """Print the figures, and all that may cost somebody their points."""
    summary = Summary(outcome.grades, outcome.marking.max_score)
    median = ""
    if summary.scores:
        median = f" Median: {points(summary.median)} of {points(summary.max_score)}."
    handed_in = [grade for grade in outcome.grades if grade.handed_in and not grade.group]
    if handed_in:
        graded = sum(grade.score is not None or bool(grade.results) for grade in handed_in)
        print(f"Graded {graded} of {len(handed_in)} submissions.{median}")
    else:
        everyone = len(outcome.grades) + len(outcome.others)
        print(f"Marked {len(summary.scores)} of {everyone} students.{median}")
    for line in outcome.changes:
        print(f"  {line}")
    to_decide = defaultdict(list)
    for grade, flag in summary.flags:
        if flag.kind not in ("files", "similar"):
            to_decide[flag].append(grade.title)
    for flag, names in to_decide.items():
        print(f"  {'; '.join(names)}: {flag}")
    for sentence in outcome.intake.unplaced:
        print(f"  Not placed: {sentence}")
    if outcome.absent and handed_in:
        print(f"  In the class, with no submission: {'; '.join(outcome.absent)}")
    if to_mark := len(summary.to_mark) + (0 if handed_in else len(outcome.absent)):
        print(f"  {to_mark} will have a score once you have marked their rubric on the class page.")
    if kinds := Counter(flag.kind for _, flag in summary.flags):
        print("Needs a look: " + ", ".join(f"{kind} {count}" for kind, count in kinds.items()))
    if sheet := outcome.marking.roster.sheet:
        print(describe(sheet))


def show_files(out: Path, names: Mapping[str, str]) -> None:
    """List those of the files that there are, each with its purpose."""
    print()
    for purpose, name in names.items():
        if (out / name).exists():
            print(f"  {purpose:<17}{out / name}")
