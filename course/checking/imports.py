"""Work out the import that a student's file lacks."""

import math
import re
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from types import FunctionType

import game
from course.curriculum.installed import COURSE
from course.stages import NUMBERS

KNOWN = {
    "math": "import math",
    "palette": "from game import palette",
    "pi": "from math import pi",
    "inf": "from math import inf",
    "deque": "from collections import deque",
    "Counter": "from collections import Counter",
    "replace": "from dataclasses import replace",
}
MODEL = ("*.py", "defence/*.py", "expedition/*.py", "replays/*.py")
"""The parts of `game` that tasks use."""


def import_for(name: str, folder: Path, package: str) -> str | None:
    """Return the line that imports `name` into a file of `folder`, which is run as `package`."""
    if name in KNOWN:
        return KNOWN[name]
    if callable(getattr(math, name, None)):
        return f"from math import {name}"
    tasks = COURSE[NUMBERS[folder.name]].tasks
    homes = [f".{task.file.removesuffix('.py')}" for task in tasks if task.name == name]
    home = next(chain(homes, _in_game(name), _in_earlier_stages(name, package)), None)
    return f"from {home} import {name}" if home else None


def _in_game(name: str) -> Iterator[str]:
    root = Path(game.__file__).parent
    definition = re.compile(rf"^(?:(?:def|class) {name}\b|{name} ?[:=])", re.MULTILINE)
    for pattern in MODEL:
        for path in sorted(root.glob(pattern)):
            if definition.search(path.read_text(encoding="utf-8")):
                yield ".".join(["game", *path.relative_to(root).with_suffix("").parts])


def _in_earlier_stages(name: str, package: str) -> Iterator[str]:
    """Go by what is loaded: while a class is graded, the reference's files are out of reach."""
    mount = package.rpartition(".")[0]
    for module in sorted(sys.modules):
        if module.startswith(f"{mount}.") and module < package and module.count(".") == 2:
            names = vars(sys.modules[module])
            if name in names and (
                not isinstance(names[name], FunctionType) or names[name].__module__ == module
            ):
                yield ".." + module.removeprefix(f"{mount}.")
