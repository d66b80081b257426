"""Put a checker's fakes in place of parts of pygame, so that it can see how they are used."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from operator import attrgetter
from typing import Any


@contextmanager
def faked(fakes: Mapping[str, object], modules: Iterable[str]) -> Iterator[None]:
    """Replace things such as `mixer.init` under every name that pygame or `modules` has for them.

    A student's file has a name of its own for one after `from pygame.mixer import init`.
    """
    pygame = import_module("pygame")
    fake_of = {id(attrgetter(name)(pygame)): fake for name, fake in fakes.items()}
    homes = [name for name in sys.modules if name.partition(".")[0] == "pygame"]
    real: list[tuple[dict[str, Any], str, object]] = [
        (space, name, value)
        for space in (vars(sys.modules[module]) for module in (*homes, *modules))
        for name, value in space.items()
        if id(value) in fake_of
    ]
    for space, name, value in real:
        space[name] = fake_of[id(value)]
    try:
        yield
    finally:
        for space, name, value in real:
            space[name] = value
