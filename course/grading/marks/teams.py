"""Which submissions are a group's, and who is in it: by the class file, or a Moodle worksheet."""

from collections.abc import Sequence
from typing import NamedTuple

from course.grading.intake.class_sheet import Sheet
from course.grading.intake.handed_in import Submission
from course.grading.intake.name_lists import Member
from course.grading.marks.people import People, Person
from course.spelling import plain, squeezed, words


class Team(NamedTuple):
    """Those who share a submission."""

    name: str
    people: list[Person]
    unmatched: list[str]
    """Members whom no single person fits."""


class Groups:
    """The groups of one assignment."""

    def __init__(
        self, people: People, submissions: Sequence[Submission], members: Sequence[Member]
    ) -> None:
        self._people, self._submissions, self.sheet = people, submissions, people.sheet
        self.column = self._group_column(self.sheet) if self.sheet else None
        """The sheet's column with each student's group."""
        self._groups = self._given_groups(members) if members else self._sheets_groups()
        renamed = sum(map(people.is_named_otherwise, submissions))
        self._is_group_work = 2 * renamed > len(submissions)

    @property
    def teams(self) -> list[Team]:
        """Every group, whether or not it has handed anything in."""
        return list(self._groups.values())

    def team_of(self, student: Submission) -> Team | None:
        """Go by the name: Moodle's number is the group's own, and could be anybody's row too."""
        found = [team for name, team in self._groups.items() if name == plain(student.name)] or [
            team for name, team in self._groups.items() if squeezed(name) == squeezed(student.name)
        ]
        is_renamed = self._is_group_work and self._people.is_named_otherwise(student)
        if student.system == "canvas" and (found[1:] or is_renamed):
            person = self._people.with_canvas_id(student.id)  # Canvas gives the ID of one member.
            found = [team for team in self._groups.values() if person in team.people] or found
        if len(found) == 1:
            return found[0]
        # In a translated worksheet, a column of groups may have gone unnoticed.
        may_be_group = self._groups or (self.sheet and self.sheet.is_translated)
        if found or (student.system == "moodle" and may_be_group and not self._is_alone(student)):
            return Team(student.name, [], [])
        return None

    def _is_alone(self, student: Submission) -> bool:
        """Older Moodles give each member a copy, in a folder such as `Red-Ann Lee_11_…`."""
        if not self.sheet or self.sheet.system != "moodle":
            return True
        if not (person := self._people.with_id.get(student.id)) or (row := person.row) is None:
            return False
        names = (self.sheet.name(row), self.sheet.table.rows[row][0].rstrip("0123456789"))
        theirs, given = [squeezed(name) for name in names], squeezed(student.name)
        in_any_order = set(words(names[0])) <= set(words(student.name))
        return in_any_order or given.endswith(tuple(filter(None, theirs)))

    def _given_groups(self, members: Sequence[Member]) -> dict[str, Team]:
        groups: dict[str, Team] = {}
        for member in members:
            team = groups.setdefault(plain(member.group), Team(member.group, [], []))
            system = "canvas" if member.canvas_id else ""
            people = self._people.fitting(Submission(member.name, system, member.canvas_id))
            if len(people) == 1:
                team.people.extend(people)
            else:
                team.unmatched.append(member.name)
        return groups

    def _sheets_groups(self) -> dict[str, Team]:
        groups: dict[str, Team] = {}
        if (sheet := self.sheet) and (column := self.column) is not None:
            for row, id in sheet.ids.items():
                if name := sheet.table.rows[row][column].strip():
                    team = groups.setdefault(plain(name), Team(name, [], []))
                    team.people.append(self._people.with_id[id])
        return groups

    def _group_column(self, sheet: Sheet) -> int | None:
        """Moodle translates the heading, so look for the names of its folders too."""
        if (column := sheet.table.column("Group")) is not None or sheet.system != "moodle":
            return column
        students = self._submissions
        names = {
            squeezed(s.name) for s in students if s.system == "moodle" and not self._is_alone(s)
        }
        for column in range(2, sheet.column):
            if names & {squeezed(sheet.table.rows[row][column]) for row in sheet.ids} - {""}:
                return column
        return None
