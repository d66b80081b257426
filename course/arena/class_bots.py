"""Each student's bot, found as `tanks grade` finds their work, and which of them are alike."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from course.curriculum.installed import COURSE
from course.grading.intake.choosing import written
from course.grading.intake.downloads import read_class
from course.grading.intake.entries import in_folder, single_file
from course.grading.intake.handed_in import Flag, Submission
from course.grading.intake.layouts import Layout
from course.grading.intake.placing import fill_in
from course.grading.intake.syntax import statements
from course.grading.marks.review import ladder_flags
from course.grading.marks.similarity import close_pairs, fingerprints
from course.problems import Problem
from course.runner.compiling import source_of
from game.errors import UserError

FILE = "bot.py"
BOT = COURSE["bot"]
NO_BOT = f"It has no bot: there is no {FILE}, or other file with a finished `def act(view):`."


class ClassBot(NamedTuple):
    """One submission. If it has no `source`, one of its flags says why."""

    student: Submission
    source: str


def read_bots(
    path: Path, out: Path, layout: Layout | None = None, encoding: str | None = None
) -> tuple[list[ClassBot], list[str]]:
    """Return everyone in a download, flagged, and a sentence about each thing that is nobody's."""
    if not path.exists():
        raise UserError(f"There is no {path}.")
    intake = read_class(
        path, COURSE, [BOT.key], layout=layout, leave_out=out.resolve(), encoding=encoding
    )
    students = intake.submissions
    if len(students) == 1 and path.is_dir():
        students = _one_file_each(path, out) or students
    bots = [ClassBot(student, _source(student)) for student in students]
    _flag_copies([bot for bot in bots if bot.source])
    return sorted(bots, key=lambda bot: bot.student.label), intake.unplaced


def _one_file_each(folder: Path, out: Path) -> list[Submission]:
    """A bot is one file, so a folder of ann.py and bob.py is a class, and not one student."""
    entries = in_folder(folder.resolve(), out.resolve())
    names = [each.name for each in entries if each.open and len(each.parts) == 1]
    students = []
    for name in sorted(name for name in names if name.lower().endswith(".py")):
        students.append(Submission(name[:-3]))
        entry = single_file(folder / name)._replace(parts=(FILE,))
        fill_in(students[-1], [entry], COURSE, [BOT.key])
    return students if len(students) > 1 else []


def _source(student: Submission) -> str:
    files = student.stages.get(BOT.key, {})
    try:
        if (
            FILE in files
            and "def act" in (source := source_of(files[FILE], FILE))
            and written(BOT, files)
        ):
            return source
        reason = NO_BOT
    except Problem as problem:
        reason = str(problem)
    if student.stages or not student.flags:
        student.flags.append(Flag("not graded", reason))
    return ""


def _flag_copies(bots: Sequence[ClassBot]) -> None:
    students = {bot.student.label: bot.student for bot in bots}
    work = {bot.student.label: fingerprints(statements(bot.source.encode())) for bot in bots}
    for label, prints in work.items():
        students[label].flags += ladder_flags(prints)
    others: dict[str, list[str]] = {}
    for label, other, share in sorted(close_pairs(work)):
        others.setdefault(label, []).append(f"{share:.0%} like {other}")
    for label, alike in others.items():
        more = f", and {len(alike) - 3} more" * (len(alike) > 3)
        students[label].flags.append(Flag("similar", f"{', '.join(alike[:3])}{more}."))
