"""Dice whose every roll is known, so that odds can be worked out and need not be sampled."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from game.entities import Tank
from game.world import World

MANY = 10**6
SLICES = 120
"""`random()` is a die with this many sides, which 2, 3, 4, 30 and 40 all divide."""
INSIDE = 0.381966
"""A point in a slice that no round number lands on, so that rounding errors decide nothing."""


class Dice(Random):
    """A `world.rng` that rolls the digits of `number`, each in the base of the die that is rolled.

    So the numbers from 0 up go through every way in which the rolls can fall. `outcomes` is the
    product of the sides rolled so far: the chance of these very rolls is one in that many.
    """

    def __init__(self, number: int = 0, within: float = INSIDE) -> None:
        self.setstate((number, within, 1, False, False))

    def getstate(self) -> tuple[Any, ...]:
        """Return all that a copy needs."""
        return self.number, self.within, self.outcomes, self.sliced, self.seeded

    def setstate(self, state: tuple[Any, ...]) -> None:
        """Carry on from what `getstate` returned."""
        self.number, self.within, self.outcomes, self.sliced, self.seeded = state
        self.gauss_next = None

    def seed(self, *_: Any, **__: Any) -> None:
        """Only note the attempt, in `seeded`."""
        self.seeded = True

    def random(self) -> float:
        """Return the point `within` a slice of 0 to 1. That is not exact, which `sliced` notes."""
        self.sliced = True
        within: float = self.within
        return (self._randbelow(SLICES) + within) / SLICES

    def getrandbits(self, k: int) -> int:
        """Roll one die for all `k` bits."""
        return self._randbelow(1 << k)

    def _randbelow(self, sides: int) -> int:
        """Roll one die. `choice`, `randint`, `shuffle` and the rest of `Random` come here."""
        if self.outcomes > MANY:  # Code that rolls until it likes the result must get its way.
            self.outcomes += 1
            return Random(self.number + self.outcomes).randrange(sides)
        roll: int = self.number // self.outcomes % sides
        self.outcomes *= sides
        return roll


def try_each_luck(
    call: Callable[[], Any],
    world: World,
    tank: Tank,
    fields: Mapping[str, Any],
    numbers: Sequence[int],
    within: float | None,
) -> tuple[list[Any], list[list[int]]]:
    """Give the tank these fields and make the call, once with each `Dice(number, within)`.

    If `within` is None, the numbers are the seeds of ordinary generators.

    Returns the different endings, each a result and what the fields became. Then come four columns
    with a row for each call: the place of its ending, and its dice's `outcomes`, `sliced` and
    `seeded`. Thousands of calls so leave a box as one short message.
    """
    places: dict[tuple[Any, ...], int] = {}
    rows, own = [], world.rng
    for number in numbers:
        for name, value in fields.items():
            setattr(tank, name, value)
        dice = Dice(number, within or INSIDE)
        world.rng = dice if within else Random(number)
        try:
            ending = (call(), *(getattr(tank, name) for name in fields))
        finally:
            world.rng = own
        place = places.setdefault(ending, len(places))
        rows.append((place, dice.outcomes, dice.sliced, dice.seeded))
    return list(places), [list(column) for column in zip(*rows, strict=True)]
