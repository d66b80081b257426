"""Read a CSV of the students or of their groups: Canvas's, Moodle's or the teacher's own."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from course.grading import spreadsheets
from course.spelling import plain
from game.errors import UserError

LOGINS = ("SIS User ID", "SIS Login ID", "Email address", "ID number", "Username")
_ALIASES = (*LOGINS, "ID", "canvas_user_id", "login_id", "login", "email", "alias")
_STUDENT = ("student", "name", "full name")
_SPLIT = (("first name", "last name"), ("firstname", "lastname"))
_GROUP = ("group", "group_name", "team")
TEST_STUDENT = "student, test"
"""Canvas adds this row once the teacher has looked at the course as a student."""

Names = list[str]
"""A student's name, and then whatever else they go by."""


class Member(NamedTuple):
    """One student of a group."""

    group: str
    name: str
    """Or a login, an address or an ID."""
    canvas_id: str = ""
    where: str = ""
    """How a message about them starts, if they are on a line of the class file."""


def read_students(path: Path) -> list[Names]:
    """Return everyone in a table that has a column of names."""
    table = spreadsheets.parse(spreadsheets.read_text(path), _has_names)
    if table is None:
        raise UserError(f"{path} needs a column with the heading `student`.")
    whole = table.column(*_STUDENT)
    parts = [table.column(*part) for part in zip(*_SPLIT, strict=True)]
    columns = [whole] if whole is not None else parts
    students = []
    for line, row in table.numbered_rows():
        _refuse_extra_cells(path, line, row, table)
        name = " ".join(" ".join(row[column or 0] for column in columns).split())
        others = [row[i].strip() for i in map(table.column, _ALIASES) if i is not None]
        others = [other.removesuffix(".0") for other in others if other]
        if name and plain(name) not in ("points possible", TEST_STUDENT):
            students.append([name, *others, *(o.partition("@")[0] for o in others if "@" in o)])
    if not students:
        raise UserError(f"{path} names no student.")
    namesakes = Counter(plain(name) for name, *_ in students)
    for names in students:
        if namesakes[plain(names[0])] > 1:
            if not names[1:]:
                raise UserError(f"{path} has {names[0]} twice. Add a column `login` or `id`.")
            names.insert(0, f"{names[0]} ({names[1]})")
    return students


def read_groups(path: Path) -> list[Member]:
    """Return everyone who is in a group."""
    table = spreadsheets.parse(spreadsheets.read_text(path), _is_header)
    if table is None:
        raise UserError(f"{path} needs this first row: student,group")
    columns = [table.column(*names) for names in (_GROUP, _STUDENT, ["canvas_user_id"])]
    members = []
    groups_of = defaultdict(set)
    for line, row in table.numbered_rows():
        _refuse_extra_cells(path, line, row, table)
        group, name, id = ("" if i is None else " ".join(row[i].split()) for i in columns)
        if group and (name or id):
            members.append(Member(group, name or id, id.removesuffix(".0")))
            groups_of[id or plain(name)].add(plain(group))
            if len(groups_of[id or plain(name)]) > 1:
                raise UserError(f"{path}, row {line}: {name or id} is in another group already.")
    if not members:
        raise UserError(f"{path} puts nobody in a group.")
    return members


def _refuse_extra_cells(path: Path, line: int, row: list[str], table: spreadsheets.Table) -> None:
    if table.has_extra_cells(row):
        raise UserError(f"{path}, row {line}: Put a name with a comma in double quotes.")


def _has_names(row: list[str], below: list[str]) -> bool:
    headings = set(map(plain, row))
    return not headings.isdisjoint(_STUDENT) or any(map(headings.issuperset, _SPLIT))


def _is_header(row: list[str], below: list[str]) -> bool:
    headings = set(map(plain, row))
    return not (headings.isdisjoint(_STUDENT) or headings.isdisjoint(_GROUP))
