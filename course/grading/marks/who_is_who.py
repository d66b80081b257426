"""Who is who: the work that a name means, and the people whom a piece of work counts for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from course.grading.intake.class_sheet import Sheet
from course.grading.intake.handed_in import Submission
from course.grading.intake.name_lists import Member, Names
from course.grading.marks.people import People, Person, everyone
from course.grading.marks.teams import Groups, Team
from course.spelling import Directory, plain, squeezed
from game.errors import UserError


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
        self._lookup = People(self.people, sheet)
        groups = Groups(self._lookup, submissions, members)
        self.group_column, self.groups = groups.column, groups.teams

        self.teams: dict[str, Team] = {}
        """By the label of a group's submission."""
        self.own: dict[str, set[Person]] = {}
        """By the label of any other submission, those whom it fits: one, if all is well."""
        for one in submissions:
            if team := groups.team_of(one):
                self.teams[one.label] = team
            else:
                self.own[one.label] = self._lookup.fitting(one)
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
        people = self._lookup.called(name)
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
        people = self._lookup.called(name)
        for label, person in self._stands_for.items():
            if people == {person}:
                return self.stand_ins[label]
        if people or self.is_complete:
            raise UserError(self._lookup.named.doubt(name) or f"{name!r} has several submissions.")
        if not name or self._labels.nearest(name):
            raise UserError(self._labels.doubt(name))
        self.people.append(person := Person([name]))
        self._lookup.named.add(person, [name])
        return self._add_stand_in(person)

    def each_member(self, name: str) -> list[Submission]:
        """Return each one's own work or stand-in, if this names a group with no joint submission.

        Older Moodles give every member a copy of the group's work.
        """
        named = [team for team in self.groups if plain(team.name) == plain(name)]
        if not named or self.fitting(name):
            return []
        members = set(named[0].people)
        return [
            *(self._students[label] for label, own in self.own.items() if own and own <= members),
            *(self.stand_ins[label] for label, one in self._stands_for.items() if one in members),
        ]

    def copies(self) -> dict[str, Team]:
        """Return the group of each submission that is one member's copy of its work, by label."""
        return {
            one.label: team
            for team in self.groups
            for one in self.each_member(team.name)
            if one.system == "moodle" and squeezed(one.name).startswith(squeezed(team.name))
        }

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
                if self.is_complete:
                    doubts.append(doubt)
            else:
                people += self.own[one.label]
                if self._lookup.is_named_otherwise(one):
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

    def _doubt(self, student: Submission, alone: Counter[Person]) -> str | None:
        people = list(self.own[student.label])
        if not people:
            nearest = self._lookup.named.nearest(student.name)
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
