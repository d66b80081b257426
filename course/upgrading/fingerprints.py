"""Recognise a file as an earlier release gave it, whatever editors, git or Jupyter did to it.

Each file in `releases/` is written by `python -m course.authoring.released`.
"""

import hashlib
import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from course.runner.compiling import decode

RELEASES = Path(__file__).parent / "releases"


class History(NamedTuple):
    """What the earlier releases had at one path of a workspace."""

    prints: set[str]
    rewritten: list[list[str]]
    """For each version that cannot run any more, even with its imports mended: `line_prints`."""


@cache
def history() -> dict[str, History]:
    """Return the history of each file that was ever given, by its path in a workspace."""
    found: dict[str, History] = defaultdict(lambda: History(set(), []))
    for path in sorted(RELEASES.glob("*.json")):
        release = json.loads(path.read_bytes())
        for name, digest in release["files"].items():
            found[name].prints.add(digest)
        for name, lines in release["rewritten"].items():
            found[name].rewritten.append(lines.split())
    return dict(found)


def fingerprint(name: str, data: bytes) -> str:
    """Return a digest of what a file says. Line endings and a notebook's results do not count."""
    if not name.endswith(".png"):
        parts = _cells(data) if name.endswith(".ipynb") else [decode(data)]
        tidy = ["\n".join(map(str.rstrip, part.strip().split("\n"))) for part in parts]
        data = json.dumps([part for part in tidy if part]).encode()
    return hashlib.sha256(data).hexdigest()[:16]


def line_prints(text: str) -> list[str]:
    """Return a short digest of each line."""
    return [hashlib.sha256(line.rstrip().encode()).hexdigest()[:6] for line in text.split("\n")]


def _cells(data: bytes) -> list[str]:
    try:
        return [decode("".join(cell["source"]).encode()) for cell in json.loads(data)["cells"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        return [decode(data)]  # Damaged, and so unlike any that was given.
