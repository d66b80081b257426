"""Read who is in which group: Canvas's export of a group set, or a list that the teacher typed."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from course.grading import spreadsheets
from course.grading.intake.spelling import plain
from game.errors import UserError

_STUDENT = ("student", "name")
_GROUP = ("group", "group_name", "team")


class Member(NamedTuple):
    """One student of a group."""

    group: str
    name: str
    """Or a login, an address or an ID."""
    canvas_id: str = ""


def read_groups(path: Path) -> list[Member]:
    """Return everyone who is in a group."""
    table = spreadsheets.parse(spreadsheets.read_text(path), _is_header)
    if table is None:
        raise UserError(f"{path} needs this first row: student,group")
    columns = [table.column(*names) for names in (_GROUP, _STUDENT, ["canvas_user_id"])]
    members = []
    groups_of = defaultdict(set)
    for line, row in enumerate(table.rows, start=len(table.above) + 2):
        if any(cell.strip() for cell in row[len(table.header) :]):
            raise UserError(f"{path}, row {line}: Put a name with a comma in double quotes.")
        group, name, id = ("" if i is None else " ".join(row[i].split()) for i in columns)
        if group and (name or id):
            members.append(Member(group, name or id, id.removesuffix(".0")))
            groups_of[id or plain(name)].add(plain(group))
            if len(groups_of[id or plain(name)]) > 1:
                raise UserError(f"{path}, row {line}: {name or id} is in another group already.")
    if not members:
        raise UserError(f"{path} puts nobody in a group.")
    return members


def _is_header(row: list[str], below: list[str]) -> bool:
    headings = set(map(plain, row))
    return not (headings.isdisjoint(_STUDENT) or headings.isdisjoint(_GROUP))
