"""Chosen rolls of `random`, so that a rare mistake shows at once. Each could happen in play."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import Any


@contextmanager
def chosen_rolls(rolls: dict[int, int]) -> Iterator[None]:
    """The next choice among `n` things takes the one at `rolls[n]`. Each entry is used once.

    A generator that is given no seed draws one, so that a program's verdict is always the same.
    """
    generators: Any = Random
    seed, shared_seed = generators.seed, random.seed

    def steady_seed(self: Random, a: Any = None, version: int = 2) -> None:
        seed(self, random.getrandbits(64) if a is None else a, version)

    generators.seed = steady_seed
    random.seed = partial(steady_seed, vars(random)["_inst"])
    fair = generators._randbelow  # `choice`, `randint`, `randrange` and `shuffle` all end here.
    generators._randbelow = lambda self, n: rolls.pop(n) if n in rolls else fair(self, n)
    try:
        yield
    finally:
        generators._randbelow, generators.seed, random.seed = fair, seed, shared_seed
