"""Each student's total for the term so far, and who is falling behind."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from statistics import fmean
from typing import Any, Literal, NamedTuple

from course.grading.intake.outline import Item
from course.grading.marks.people import Person
from course.grading.term.joining import Register
from course.grading.term.sources import Score, Source
from course.spelling import plain
from game.errors import UserError

LOW = 0.6
"""A total below this share of full marks is falling behind."""
FALL = 0.25
"""So is a fall by this much, from the earlier assignments to the last two."""

State = Literal["scored", "missing", "excused", "waiting"]


class Cell(NamedTuple):
    """One student in one assignment."""

    source: Source
    state: State
    score: Score | None = None

    @property
    def share(self) -> float | None:
        """Of full marks. Missing work counts as 0, and what is excused or waiting not at all."""
        if self.state in ("excused", "waiting"):
            return None
        return ((self.score and self.score.points) or 0) / self.source.max_score


class Standing(NamedTuple):
    """One student in the whole term."""

    person: Person
    cells: list[Cell]

    @property
    def percent(self) -> float | None:
        """The weighted mean of all that counts."""
        counted = [(c.share, weight_of(c.source)) for c in self.cells if c.share is not None]
        if not (whole := sum(weight for _, weight in counted)):
            return None
        return round(100 * sum(share * weight for share, weight in counted) / whole, 2)

    @property
    def waiting(self) -> list[str]:
        """The assignments without which the total is not final."""
        return [c.source.name for c in self.cells if c.state == "waiting" and weight_of(c.source)]

    @property
    def worries(self) -> list[str]:
        """Why the student seems to be falling behind, if they do."""
        found = []
        if self.percent is not None and self.percent < 100 * LOW:
            found.append(f"Has {self.percent:.0f}% so far.")
        counted = [cell for cell in self.cells if cell.share is not None]
        missing = [cell.source.name for cell in counted if cell.state == "missing"]
        if missing and (found or missing[1:] or counted[-1].state == "missing"):
            found.append(f"Handed in nothing for {', '.join(missing)}.")
        shares = [cell.share or 0 for cell in counted]
        if shares[3:] and fmean(shares[:-2]) - max(shares[-2:]) >= FALL:
            found.append(
                f"Fell from {fmean(shares[:-2]):.0%} to {fmean(shares[-2:]):.0%} in the last two."
            )
        return found

    def to_json(self) -> dict[str, Any]:
        """Return the student's entry in what `tanks term --json` prints."""
        cells = {
            cell.source.name: {"state": cell.state, "score": cell.score and cell.score.points}
            for cell in self.cells
        }
        return {
            "student": self.person.name,
            "percent": self.percent,
            "waiting": self.waiting,
            "behind": self.worries,
            "assignments": cells,
        }


def weight_of(source: Source) -> float:
    """Without weights, every point counts alike."""
    return source.max_score if source.assignment.weight is None else source.assignment.weight


def standings(register: Register, sources: Sequence[Source], now: datetime) -> list[Standing]:
    """Return one for each student, by name."""
    columns = [dict(_cells(register, source, now)) for source in sources]
    people = sorted(
        (one for one in register.people if one.is_real), key=lambda person: plain(person.name)
    )
    return [Standing(person, [column[person] for column in columns]) for person in people]


def _cells(register: Register, source: Source, now: datetime) -> Iterator[tuple[Person, Cell]]:
    def named(who: Item) -> list[Person]:
        try:
            return register.named(who.text, source)
        except UserError as error:
            raise who.mistake(error) from None

    rules = source.assignment
    excused = {person for who in rules.excused for person in named(who)}
    latest_last = sorted(rules.extensions, key=lambda extension: extension[1])
    extended = {person: until for who, until in latest_last for person in named(who)}
    # A score that is nobody's may be theirs, so nobody gets a 0 until that is cleared up.
    is_sure = source.needs_work and source.name not in register.unmatched
    for person in register.people:
        score, due = register.scores[person].get(source.name), extended.get(person, rules.due)
        state: State = "missing" if is_sure and not (due and now < due) else "waiting"
        if person in excused or (score and score.is_excused):
            state = "excused"
        elif score:
            state = "waiting" if score.points is None else "scored"
        yield person, Cell(source, state, score)
