"""Chosen rolls of `random`, so that a rare mistake shows at once. Each could happen in play."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any


@contextmanager
def chosen_rolls(rolls: dict[int, int]) -> Iterator[None]:
    """The next choice among `n` things takes the one at `rolls[n]`. Each entry is used once."""
    generators: Any = Random
    fair = generators._randbelow  # `choice`, `randint`, `randrange` and `shuffle` all end here.
    generators._randbelow = lambda self, n: rolls.pop(n) if n in rolls else fair(self, n)
    try:
        yield
    finally:
        generators._randbelow = fair
