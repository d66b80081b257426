"""Find whose each score is, although every source spells the students in its own way."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from course.grading.intake.name_lists import Names
from course.grading.marks.people import Person
from course.grading.term.sources import Score, Source
from course.spelling import Directory, plain, squeezed, words
from game.errors import UserError


class Register:
    """The class, and each one's scores. If no people are given, they are found in the sources."""

    def __init__(self, people: Sequence[Person], sources: Sequence[Source]) -> None:
        self.people = list(people)
        self._is_complete = bool(people)
        self._named = Directory((person, person.known_as) for person in people)
        self._canvas_ids: dict[Person, str] = {}
        self.scores: dict[Person, dict[str, Score]] = defaultdict(dict)
        """By the name of the source."""
        self.unmatched: dict[str, list[str]] = defaultdict(list)
        """By the name of the source, a sentence about each score that is nobody's."""

        # `Jane Doe` can be turned into Canvas's `doejane`, but not the other way round.
        for source in sorted(sources, key=_share_of_single_words):
            self._enter(source)
        for source in () if self._is_complete else sources:
            for name in source.absent:
                if not self._fitting([name.partition(" (")[0]]):
                    self._add([name])

    def named(self, name: str, source: Source) -> list[Person]:
        """Return the student, or the members of the group, that the class file means."""
        members = [m.name for m in source.assignment.groups if squeezed(m.group) == squeezed(name)]
        members = members or next(
            (names for group, names in source.groups.items() if plain(group) == plain(name)), []
        )
        for one in members or [name]:
            if doubt := self._named.doubt(one):
                raise UserError(doubt)
        return [person for one in members or [name] for person in self._named.find(one)]

    def _enter(self, source: Source) -> None:
        claims: dict[Person, list[Score]] = defaultdict(list)
        for score in _for_each_member(source):
            people = self._fitting(score.names, score.canvas_id)
            is_namesake = score.names[1:] and not score.is_shared and people <= claims.keys()
            if not self._is_complete and (not people or is_namesake):
                people = {self._add(score.names)}
            if len(people) == 1:
                claims[person := people.pop()].append(score)
                if score.canvas_id:
                    self._canvas_ids.setdefault(person, score.canvas_id)
                    self._named.add(person, [score.canvas_id])
            else:
                name = score.names[0]
                doubt = self._named.doubt(name) or f"{name!r} has another ID than before."
                self.unmatched[source.name].append(doubt)
        for person, found in claims.items():
            own = [score for score in found if _precedence(score) == max(map(_precedence, found))]
            if len({(score.points, score.is_excused) for score in own}) == 1:
                self.scores[person][source.name] = own[0]
            else:
                self.unmatched[source.name].append(f"Several scores fit {person.name}.")

    def _fitting(self, names: Names, canvas_id: str = "") -> set[Person]:
        owners = [self._named.exactly(name) for name in [*names[1:], canvas_id] if name]
        sole = {person for found in owners if len(found) == 1 for person in found}
        named = self._named.find(names[0])
        if not sole and len(named) > 1 and names[1:]:  # Such as `Jane Doe (102)`.
            sole = named & self._named.exactly(names[1].rpartition("(")[2].removesuffix(")"))
        ids = self._canvas_ids
        return {
            one for one in sole or named if not canvas_id or ids.get(one, canvas_id) == canvas_id
        }

    def _add(self, names: Names) -> Person:
        self.people.append(person := Person(list(names)))
        self._named.add(person, names)
        return person


def _for_each_member(source: Source) -> Iterator[Score]:
    """A tournament or a CSV file knows only a group's name."""
    groups = defaultdict(list)
    for member in source.assignment.groups:
        groups[squeezed(member.group)].append(list(filter(None, (member.name, member.canvas_id))))
    for score in source.scores:
        if members := not score.page and groups.get(squeezed(score.names[0])):
            yield from (score._replace(names=names, is_shared=True) for names in members)
        else:
            yield score


def _precedence(score: Score) -> tuple[bool, bool]:
    return score.is_by_hand, not score.is_shared


def _share_of_single_words(source: Source) -> float:
    return sum(len(words(score.names[0])) < 2 for score in source.scores) / (
        len(source.scores) or 1
    )
