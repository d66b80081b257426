"""The people in a class, from the class file and from the rows of the gradebook."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from course.grading.intake.class_sheet import Sheet
from course.grading.intake.name_lists import TEST_STUDENT, Names
from course.grading.intake.spelling import Directory, plain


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
