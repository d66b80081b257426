"""Who is who: the student whom a name means, and the rows of the gradebook that a score is for."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from course.grading.intake.class_sheet import Sheet
from course.grading.intake.groups import Member
from course.grading.intake.handed_in import Submission
from course.grading.intake.spelling import Directory, plain, squeezed, words
from game.errors import UserError


class Team(NamedTuple):
    """Those who share a submission."""

    rows: dict[int, str]
    """The name in each of their rows of the gradebook."""
    unmatched: list[str]
    """Members whom no single row fits."""


class Roster:
    """All that is known of a class: its submissions, and perhaps its gradebook and its groups."""

    def __init__(
        self, submissions: Sequence[Submission], sheet: Sheet | None, members: Sequence[Member] = ()
    ) -> None:
        self.sheet = sheet
        self._students = {one.label: one for one in submissions}
        self._labels = Directory(
            (one.label, [one.name, one.id, one.label, *one.aliases]) for one in submissions
        )
        self._row_with_id = {id: row for row, id in sheet.ids.items()} if sheet else {}
        self._rows_named = Directory([(r, sheet.known_as(r)) for r in sheet.ids] if sheet else [])
        self._groups = self._given_groups(members) if members else self._sheets_groups()

        self.teams: dict[str, Team] = {}
        """By the label of a group's submission."""
        self.rows: dict[str, set[int]] = {}
        """By the label of any other submission, the rows that fit it: one, if all is well."""
        for one in submissions:
            if team := self._team_of(one):
                self.teams[one.label] = team
            else:
                self.rows[one.label] = self._own_rows(one)

    def fitting(self, name: str) -> list[Submission]:
        """Return the students whom a name, a login, an ID or a label may mean."""
        if name in self._students:
            return [self._students[name]]
        # grades.csv puts an apostrophe before a name that looks like a formula.
        labels = self._labels.exactly(name) or self._labels.exactly(name.removeprefix("'"))
        rows = self._rows_named.find(name)
        if not labels and len(rows) == 1:
            labels = {label for label, own in self.rows.items() if own == rows}
        if not labels and len(rows) < 2:  # Or else it may mean one who has handed nothing in.
            labels = {one for one in self._labels.find(name) if not (rows and self.rows.get(one))}
        return [self._students[label] for label in sorted(labels)]

    def find(self, name: str) -> Submission:
        """Return the one student whom the teacher means."""
        found = self.fitting(name)
        if not found:
            raise UserError(f"There is no student {name!r}. Use a name or ID from grades.csv.")
        if len(found) > 1:
            labels = " or ".join(repr(one.label) for one in found)
            raise UserError(f"{name!r} could be {labels}. Write one of those.")
        return found[0]

    def members(self, student: Submission) -> list[str]:
        """Return the names in a group, or none for a student who works alone."""
        team = self.teams.get(student.label)
        return [*team.rows.values(), *team.unmatched] if team else []

    def is_named_otherwise(self, student: Submission) -> bool:
        """Return whether the row with a student's Canvas ID has quite another name."""
        row = self._row_with_id.get(student.id)
        if not self.sheet or row is None or {student.system, self.sheet.system} != {"canvas"}:
            return False
        parts = [squeezed(word) for word in words(self.sheet.name(row))]
        return not any(part and part in squeezed(student.name) for part in parts)

    def _own_rows(self, student: Submission) -> set[int]:
        if self.sheet and student.system == self.sheet.system:
            row = self._row_with_id.get(student.id)  # A namesake with another ID is another person.
            return set() if row is None else {row}
        return self._rows_named.find(student.name)

    def _team_of(self, student: Submission) -> Team | None:
        """Go by the name: Moodle's number is the group's own, and could be anybody's row too."""
        found = [team for name, team in self._groups.items() if name == plain(student.name)] or [
            team for name, team in self._groups.items() if squeezed(name) == squeezed(student.name)
        ]
        if student.system == "canvas" and (found[1:] or self.is_named_otherwise(student)):
            row = self._row_with_id.get(student.id)  # Canvas gives the ID of one member.
            found = [team for team in self._groups.values() if row in team.rows] or found
        if len(found) == 1:
            return found[0]
        # In a translated worksheet, a column of groups may have gone unnoticed.
        may_be_group = self._groups or (self.sheet and self.sheet.is_translated)
        if found or (student.system == "moodle" and may_be_group and not self._is_alone(student)):
            return Team({}, [])
        return None

    def _is_alone(self, student: Submission) -> bool:
        """Older Moodles give each member a copy, in a folder such as `Red-Ann Lee_11_…`."""
        if not self.sheet or (row := self._row_with_id.get(student.id)) is None:
            return not self.sheet
        names = (self.sheet.name(row), self.sheet.table.rows[row][0].rstrip("0123456789"))
        theirs, given = [squeezed(name) for name in names], squeezed(student.name)
        in_any_order = set(words(names[0])) <= set(words(student.name))
        return in_any_order or given.endswith(tuple(filter(None, theirs)))

    def _given_groups(self, members: Sequence[Member]) -> dict[str, Team]:
        groups: dict[str, Team] = defaultdict(lambda: Team({}, []))
        for member in members:
            rows = self._rows_named.find(member.name)
            if member.canvas_id and self.sheet and self.sheet.system == "canvas":
                rows = self._own_rows(Submission(member.name, "canvas", member.canvas_id))
            if self.sheet and len(rows) == 1:
                groups[plain(member.group)].rows[min(rows)] = self.sheet.name(min(rows))
            else:
                groups[plain(member.group)].unmatched.append(member.name)
        return dict(groups)

    def _sheets_groups(self) -> dict[str, Team]:
        groups: dict[str, Team] = {}
        if (sheet := self.sheet) and (column := self._group_column(sheet)) is not None:
            for row in sheet.ids:
                if name := plain(sheet.table.rows[row][column]):
                    groups.setdefault(name, Team({}, [])).rows[row] = sheet.name(row)
        return groups

    def _group_column(self, sheet: Sheet) -> int | None:
        """Moodle translates the heading, so look for the names of its folders too."""
        if (column := sheet.table.column("Group")) is not None or sheet.system != "moodle":
            return column
        students = self._students.values()
        names = {
            squeezed(s.name) for s in students if s.system == "moodle" and not self._is_alone(s)
        }
        for column in range(2, sheet.column):
            if names & {squeezed(sheet.table.rows[row][column]) for row in sheet.ids} - {""}:
                return column
        return None
