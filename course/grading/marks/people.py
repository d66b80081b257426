"""The people in a class, from the class file and from the rows of the gradebook."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from course.grading.intake.class_sheet import Sheet
from course.grading.intake.handed_in import Submission
from course.grading.intake.name_lists import TEST_STUDENT, Names
from course.spelling import Directory, plain, squeezed, words


@dataclass(eq=False)
class Person:
    """One student, whether or not they have handed anything in."""

    known_as: Names
    row: int | None = None
    """In the gradebook."""
    is_listed: bool = False
    """Whether they are in the class file."""

    @property
    def name(self) -> str:
        """As the teacher spells it."""
        return self.known_as[0]

    @property
    def is_real(self) -> bool:
        """Whether they are missed if they hand nothing in."""
        return plain(self.name) != TEST_STUDENT


class People:
    """Finds a person by a name or an ID."""

    def __init__(self, people: Sequence[Person], sheet: Sheet | None) -> None:
        self.sheet = sheet
        self.named = Directory((person, person.known_as) for person in people)
        self.with_id = {sheet.ids[p.row]: p for p in people if sheet and p.row is not None}

    def called(self, name: str) -> set[Person]:
        """A label such as `Doe, Jane (102)` goes on meaning her after she has handed in."""
        if found := self.named.find(name):
            return found
        person = self.with_id.get(name.rpartition(" (")[2].removesuffix(")"))
        return {person} if person and self.named.find(name.rpartition(" (")[0]) else set()

    def with_canvas_id(self, id: str) -> Person | None:
        """Return the one with this ID in a Canvas gradebook, or among their names."""
        if self.sheet and self.sheet.system == "canvas":
            return self.with_id.get(id)
        people = self.named.exactly(id) if id else set()
        return people.pop() if len(people) == 1 else None

    def fitting(self, student: Submission) -> set[Person]:
        """Return those whose work this may be, if it is one student's."""
        if self.sheet and student.system == self.sheet.system:
            person = self.with_id.get(student.id)  # A namesake with another ID is another person.
            return {person} if person else set()
        person = self.with_canvas_id(student.id) if student.system == "canvas" else None
        return {person} if person else self.named.find(student.name)

    def is_named_otherwise(self, student: Submission) -> bool:
        """Return whether the person with a submission's Canvas ID has quite another name."""
        if student.system != "canvas" or not (person := self.with_canvas_id(student.id)):
            return False
        if person in self.named.find(student.name):
            return False
        parts = [squeezed(word) for word in words(person.name)]
        return not any(part and part in squeezed(student.name) for part in parts)


def everyone(listed: Sequence[Names], sheet: Sheet | None) -> list[Person]:
    """Join the two lists. A row that is not surely a listed student's stays a person of its own."""
    people = [Person(list(names), is_listed=True) for names in listed]
    if not sheet:
        return people
    directory = Directory((person, person.known_as) for person in people)
    claims, strangers = defaultdict(list), []
    for row in sheet.ids:
        name, *logins = known_as = list(filter(None, sheet.known_as(row))) or [sheet.ids[row]]
        stranger = Person(known_as, row)
        by_login = {person for login in logins for person in directory.exactly(login)}
        if len(fitting := by_login or directory.find(name)) == 1:
            claims[next(iter(fitting))].append((bool(by_login), stranger))
        else:
            strangers.append(stranger)
    for person, claimants in claims.items():
        best = [one for by_login, one in claimants if by_login] or [one for _, one in claimants]
        if len(best) == 1:
            person.row, person.known_as = best[0].row, person.known_as + best[0].known_as
        strangers += [one for _, one in claimants if one.row != person.row]
    return people + strangers
