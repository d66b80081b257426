"""Each student's bot, found as `tanks grade` finds their work, and which of them are alike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from course.curriculum.installed import COURSE
from course.grading.intake.choosing import written
from course.grading.intake.class_file import class_file_for
from course.grading.intake.downloads import read_class
from course.grading.intake.entries import in_folder
from course.grading.intake.handed_in import Flag, Submission
from course.grading.intake.layouts import Layout
from course.grading.intake.placing import fill_in
from course.grading.intake.syntax import statements
from course.grading.marks.review import ladder_flags
from course.grading.marks.similarity import close_pairs, fingerprints
from course.grading.marks.who_is_who import Roster
from course.problems import Problem
from course.runner.compiling import source_of
from course.spelling import squeezed
from game.errors import UserError

FILE = "bot.py"
BOT = COURSE["bot"]
NO_BOT = f"It has no bot: there is no {FILE}, or other file with a finished `def act(view):`."


class ClassBot(NamedTuple):
    """One submission. If it has no `source`, one of its flags says why."""

    student: Submission
    source: str
    members: Sequence[str] = ()
    """Who they are, if it is a group's."""


def read_bots(
    path: Path, out: Path, layout: Layout | None = None, encoding: str | None = None
) -> tuple[list[ClassBot], list[str]]:
    """Return everyone in a download, flagged, and a sentence about each thing that is nobody's."""
    if not path.exists():
        raise UserError(f"There is no {path}.")
    intake = read_class(
        path, COURSE, [BOT.key], layout=layout, leave_out=[out.resolve()], encoding=encoding
    )
    students = intake.submissions
    if len(students) == 1 and path.is_dir():
        students = _one_file_each(path, out) or students
    bots = list(_one_for_each_group(students, out))
    _flag_copies([bot for bot in bots if bot.source])
    return sorted(bots, key=lambda bot: bot.student.label), intake.unplaced


def _one_for_each_group(students: Sequence[Submission], out: Path) -> Iterator[ClassBot]:
    """A group's bot plays under the group's name, and once, even if each member has a copy."""
    class_file = class_file_for(out, COURSE)
    try:
        assignment = class_file.assignment(out.resolve().name)
    except UserError:  # A tournament may be for fun, and no assignment.
        assignment = class_file.default
    roster = Roster(students, None, assignment.groups, class_file.students)
    teams = {label: team for label, team in roster.teams.items() if team in roster.groups}
    # Older Moodles give each member a copy, in a folder such as `Red-Ann Lee_11_…`.
    copies = {squeezed(t.name + each.name): t for t in roster.groups for each in t.people}
    entered: dict[str, str] = {}
    for student in students:
        source = _source(student)
        team = teams.get(student.label) or copies.get(squeezed(student.name))
        if team and team.name not in entered:
            entered[team.name] = source
            members = [*(person.name for person in team.people), *team.unmatched]
            yield ClassBot(replace(student, name=team.name, id=""), source, members)
        elif not team or entered[team.name] != source:
            yield ClassBot(student, source)


def _one_file_each(folder: Path, out: Path) -> list[Submission]:
    """A bot is one file, so a folder of ann.py and bob.py is a class, and not one student."""
    entries = in_folder(folder.resolve(), [out.resolve()])
    students = []
    for entry in sorted(entries, key=lambda entry: entry.parts):
        if entry.open and len(entry.parts) == 1 and entry.name.lower().endswith(".py"):
            students.append(Submission(entry.name[:-3]))
            fill_in(students[-1], [entry._replace(parts=(FILE,))], COURSE, [BOT.key])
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
