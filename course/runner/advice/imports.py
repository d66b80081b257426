"""Work out the import that a student's file lacks, going by the modules that are loaded."""

import math
import sys
from collections.abc import Iterator, Mapping
from itertools import chain
from types import FunctionType, ModuleType

KNOWN = {
    "math": "import math",
    "palette": "from game import palette",
    "pygame": "import pygame",
    "pi": "from math import pi",
    "inf": "from math import inf",
    "deque": "from collections import deque",
    "Counter": "from collections import Counter",
    "defaultdict": "from collections import defaultdict",
    "replace": "from dataclasses import replace",
    "dataclass": "from dataclasses import dataclass",
}
MODEL = ("game", "game.defence", "game.expedition", "game.replays")
"""The packages whose modules tasks use."""


def import_for(name: str, module: str, homes: Mapping[str, str]) -> str | None:
    """Return the line that imports `name` into a module of a stage.

    `homes` says which of the stage's modules defines each name, since not all are loaded.
    """
    if name in KNOWN:
        return KNOWN[name]
    if callable(getattr(math, name, None)):
        return f"from math import {name}"
    package, _, own = module.rpartition(".")
    beside = [f".{homes[name]}"] if homes.get(name, own) not in (own, "wiring") else []
    home = next(chain(beside, _in_game(name), _in_earlier_stages(name, package)), None)
    return f"from {home} import {name}" if home else None


def _in_game(name: str) -> Iterator[str]:
    return (module for module in _defining(name) if module.rpartition(".")[0] in MODEL)


def _in_earlier_stages(name: str, package: str) -> Iterator[str]:
    mount = package.rpartition(".")[0] + "."
    for module in _defining(name):
        if module.startswith(mount) and not module.startswith(f"{package}."):
            yield ".." + module.removeprefix(mount)


def _defining(name: str) -> Iterator[str]:
    """Yield the modules that have `name`, but not those that plainly took it from another.

    A constant does not know its module. But `sys.modules` is in the order in which modules
    finished loading, so the one that defines it comes before any that imports it.
    """
    for module_name, module in list(sys.modules.items()):
        names = getattr(module, "__dict__", {})
        if name in names and not isinstance(value := names[name], ModuleType):
            knows_its_module = isinstance(value, FunctionType) or type(value) is type
            if not knows_its_module or value.__module__ == module_name:
                yield module_name
