"""What a bot gets in place of those parts of Python that differ from one run to the next."""

import builtins
import random
from itertools import count
from types import ModuleType
from typing import Any


def own_random(seed: str) -> ModuleType:
    """Return a copy of the `random` module whose functions roll dice that nobody else has."""
    spare_seeds = random.Random(f"spare {seed}")

    class Random(random.Random):
        def seed(self, a: Any = None, version: int = 2) -> None:
            a = spare_seeds.random() if a is None else a
            # A float would go by its hash, which is shorter in the box and in a browser.
            super().seed(repr(a) if isinstance(a, float) else a, version)

    module, dice = ModuleType("random"), Random(seed)
    vars(module).update({name: getattr(dice, name, vars(random)[name]) for name in random.__all__})
    vars(module)["Random"] = Random
    return module


def own_builtins() -> dict[str, Any]:
    """Return built-ins under which the objects of a bot's own classes are numbered 1, 2, 3...

    Python takes an object's `id` and hash from its address. That would decide the order of a set
    of them, and so which of two equally good nodes a search tries first.
    """
    numbers: dict[int, int] = {}
    next_number = count(1).__next__

    class Numbered:
        __slots__ = ()

        def __hash__(self) -> int:
            has_no_other = super(Numbered, type(self)).__hash__ is object.__hash__
            return number_of(self) if has_no_other else super().__hash__()

        def __del__(self) -> None:
            numbers.pop(id(self), None)

    def number_of(thing: object) -> int:
        if not isinstance(thing, Numbered):
            return id(thing)
        return numbers.get(id(thing)) or numbers.setdefault(id(thing), next_number())

    def build_class(body: Any, name: str, *bases: Any, **keywords: Any) -> Any:
        bases = (Numbered,) if bases in ((), (object,)) else bases
        return builtins.__build_class__(body, name, *bases, **keywords)

    return vars(builtins) | {"__build_class__": build_class, "id": number_of}
