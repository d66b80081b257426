"""Who is who: the work that a name means, and the people whom a piece of work counts for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from course.grading.intake.class_sheet import Sheet
from course.grading.intake.handed_in import Submission
from course.grading.intake.name_lists import Member, Names
from course.grading.intake.spelling import Directory, plain, squeezed, words
from course.grading.marks.people import Person, everyone
from game.errors import UserError


class Team(NamedTuple):
    """Those who share a submission."""

    name: str
    people: list[Person]
    unmatched: list[str]
    """Members whom no single person fits."""


class Credit(NamedTuple):
    """Who surely gets a score, and a sentence about each who may have been meant to."""

    people: list[Person]
    doubts: list[str]


class Roster:
    """All that is known of a class: its submissions, and perhaps its gradebook and class file."""

    def __init__(
        self,
        submissions: Sequence[Submission],
        sheet: Sheet | None,
        members: Sequence[Member] = (),
        listed: Sequence[Names] = (),
    ) -> None:
        self.sheet = sheet
        self.is_complete = bool(sheet or listed)
        """Whether everyone in the class is among the `people`."""
        self.people = everyone(listed, sheet) or [Person([member.name]) for member in members]
        self._students = {one.label: one for one in submissions}
        self._labels = Directory(
            (one.label, [one.name, one.id, one.label, *one.aliases]) for one in submissions
        )
        self._named = Directory((person, person.known_as) for person in self.people)
        self._with_id = {sheet.ids[p.row]: p for p in self.people if sheet and p.row is not None}
        self.group_column = self._group_column(sheet) if sheet else None
        self._groups = self._given_groups(members) if members else self._sheets_groups()
        self._is_group_work = 2 * sum(map(self.is_named_otherwise, submissions)) > len(submissions)

        self.teams: dict[str, Team] = {}
        """By the label of a group's submission."""
        self.own: dict[str, set[Person]] = {}
        """By the label of any other submission, those whom it fits: one, if all is well."""
        for one in submissions:
            if team := self._team_of(one):
                self.teams[one.label] = team
            else:
                self.own[one.label] = self._fitting_people(one)
        self.team_work = {
            person: self._students[label]
            for label, team in self.teams.items()
            for person in team.people
        }
        self.stand_ins: dict[str, Submission] = {}
        """By label, one for each person with no submission of their own. It has their group's
        files, if there are any."""
        self._stands_for: dict[str, Person] = {}
        with_work = {person for people in self.own.values() for person in people}
        self._namesakes = Counter(person.name for person in self.people)
        for person in sorted(self.people, key=lambda person: plain(person.name)):
            if person not in with_work and person.is_real:
                self._add_stand_in(person)

    def fitting(self, name: str) -> list[Submission]:
        """Return the submissions that a name, a login, an ID or a label may mean."""
        if name in self._students:
            return [self._students[name]]
        # grades.csv puts an apostrophe before a name that looks like a formula.
        labels = self._labels.exactly(name) or self._labels.exactly(name.removeprefix("'"))
        labels = labels or {k for k, team in self.teams.items() if plain(team.name) == plain(name)}
        people = self._people_called(name)
        if not labels and len(people) == 1:
            labels = {label for label, own in self.own.items() if own == people}
        if not labels and len(people) < 2:  # Or else it may mean one who has handed nothing in.
            labels = {one for one in self._labels.find(name) if not (people and self.own.get(one))}
        return [self._students[label] for label in sorted(labels)]

    def find(self, name: str) -> Submission:
        """Return the one submission that the teacher means."""
        found = self.fitting(name)
        if not found:
            raise UserError(f"There is no student {name!r}. Use a name or ID from grades.csv.")
        if len(found) > 1:
            labels = " or ".join(repr(one.label) for one in found)
            raise UserError(f"{name!r} could be {labels}. Write one of those.")
        return found[0]

    def anyone(self, name: str) -> Submission:
        """Like `find`, but someone with no submission of their own is given as their stand-in.

        If nothing says who is in the class, a name unlike all the others is taken for a new one.
        """
        if name in self.stand_ins:
            return self.stand_ins[name]
        if self.fitting(name):
            return self.find(name)
        people = self._people_called(name)
        for label, person in self._stands_for.items():
            if people == {person}:
                return self.stand_ins[label]
        if people or self.is_complete:
            raise UserError(self._named.doubt(name) or f"{name!r} has several submissions.")
        if not name or self._labels.nearest(name):
            raise UserError(self._labels.doubt(name))
        self.people.append(person := Person([name]))
        self._named.add(person, [name])
        return self._add_stand_in(person)

    def credits(self, graded: Sequence[Submission]) -> dict[str, Credit]:
        """Return whom each counts for, by label. A member's stand-in takes them from the group."""
        apart = {self._stands_for[one.label] for one in graded if one.label in self.stand_ins}
        alone = Counter(person for people in self.own.values() for person in people)
        together = Counter(person for team in self.teams.values() for person in team.people)
        found = {}
        for one in graded:
            people, doubts = found[one.label] = Credit([], [])
            if one.label in self.stand_ins:
                people.append(self._stands_for[one.label])
            elif team := self.teams.get(one.label):
                doubts += [
                    f"{name} fits no one student, and got no score." for name in team.unmatched
                ]
                if not (team.people or team.unmatched):
                    doubts.append("No one group has this name, so nobody got this score.")
                for person in team.people:
                    if alone[person] or together[person] > 1:
                        doubts.append(
                            f"{person.name} has other work too, and did not get this score."
                        )
                    elif person not in apart:
                        people.append(person)
            elif doubt := self._doubt(one, alone):
                doubts += [doubt] * self.is_complete
            else:
                people += self.own[one.label]
                if self.is_named_otherwise(one):
                    doubts.append(
                        f"Only {people[0].name} got this score. If it is a group's, "
                        "list the groups in class.yaml."
                    )
        return found

    def members(self, student: Submission) -> list[str]:
        """Return the names in a group, or none for a student who works alone."""
        team = self.teams.get(student.label)
        return [*(person.name for person in team.people), *team.unmatched] if team else []

    def people_of(self, student: Submission) -> list[Person]:
        """Return everyone whose work this is, or may be."""
        if student.label in self.stand_ins:
            return [self._stands_for[student.label]]
        team = self.teams.get(student.label)
        return team.people if team else list(self.own[student.label])

    def group_of(self, stand_in: Submission) -> Submission | None:
        """Return the group's submission, if this is the stand-in of one of its members."""
        person = self._stands_for.get(stand_in.label)
        return self.team_work.get(person) if person else None

    def label_without_work(self, person: Person) -> str:
        """Return the label that a person has for as long as they have handed nothing in."""
        return self._blank(person).label

    def is_named_otherwise(self, student: Submission) -> bool:
        """Return whether the person with a submission's Canvas ID has quite another name."""
        if student.system != "canvas" or not (person := self._with_canvas_id(student.id)):
            return False
        if person in self._named.find(student.name):
            return False
        parts = [squeezed(word) for word in words(person.name)]
        return not any(part and part in squeezed(student.name) for part in parts)

    def _doubt(self, student: Submission, alone: Counter[Person]) -> str | None:
        people = list(self.own[student.label])
        if not people:
            nearest = self._named.nearest(student.name)
            return (
                "Nobody in the class has this name or ID, so nobody got this score."
                + f" Is it {nearest}?" * bool(nearest)
                + " class.yaml can give a student other names."
            )
        if people[1:]:
            return "The name fits more than one student, so nobody got this score."
        if alone[people[0]] > 1:
            return f"Other work fits {people[0].name} too, so they got neither score."
        return None

    def _blank(self, person: Person) -> Submission:
        if self.sheet and person.row is not None and self._namesakes[person.name] > 1:
            return Submission(person.name, id=self.sheet.ids[person.row])
        return Submission(person.name)

    def _add_stand_in(self, person: Person) -> Submission:
        stand_in = self._blank(person)
        if work := self.team_work.get(person):
            stand_in = replace(stand_in, stages=work.stages, late=work.late)
        while stand_in.label in self._students:  # Such as a group that is named after a member.
            stand_in.name += " (student)"
        self.stand_ins[stand_in.label], self._stands_for[stand_in.label] = stand_in, person
        return stand_in

    def _people_called(self, name: str) -> set[Person]:
        """A label such as `Doe, Jane (102)` goes on meaning her after she has handed in."""
        if found := self._named.find(name):
            return found
        person = self._with_id.get(name.rpartition(" (")[2].removesuffix(")"))
        return {person} if person and self._named.find(name.rpartition(" (")[0]) else set()

    def _with_canvas_id(self, id: str) -> Person | None:
        if self.sheet and self.sheet.system == "canvas":
            return self._with_id.get(id)
        people = self._named.exactly(id) if id else set()
        return people.pop() if len(people) == 1 else None

    def _fitting_people(self, student: Submission) -> set[Person]:
        if self.sheet and student.system == self.sheet.system:
            person = self._with_id.get(student.id)  # A namesake with another ID is another person.
            return {person} if person else set()
        person = self._with_canvas_id(student.id) if student.system == "canvas" else None
        return {person} if person else self._named.find(student.name)

    def _team_of(self, student: Submission) -> Team | None:
        """Go by the name: Moodle's number is the group's own, and could be anybody's row too."""
        found = [team for name, team in self._groups.items() if name == plain(student.name)] or [
            team for name, team in self._groups.items() if squeezed(name) == squeezed(student.name)
        ]
        is_renamed = self._is_group_work and self.is_named_otherwise(student)
        if student.system == "canvas" and (found[1:] or is_renamed):
            person = self._with_canvas_id(student.id)  # Canvas gives the ID of one member.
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
        if not (person := self._with_id.get(student.id)) or (row := person.row) is None:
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
            people = self._fitting_people(Submission(member.name, system, member.canvas_id))
            if len(people) == 1:
                team.people.extend(people)
            else:
                team.unmatched.append(member.name)
        return groups

    def _sheets_groups(self) -> dict[str, Team]:
        groups: dict[str, Team] = {}
        if (sheet := self.sheet) and (column := self.group_column) is not None:
            for row, id in sheet.ids.items():
                if name := sheet.table.rows[row][column].strip():
                    team = groups.setdefault(plain(name), Team(name, [], []))
                    team.people.append(self._with_id[id])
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
