"""The bots that come with the game. Each is a file like a student's, and sees the same view."""

from functools import cache
from pathlib import Path
from types import CodeType

LADDER = {
    "rookie": "Keen, and often lost",
    "soldier": "Finds its way, and shoots back",
    "veteran": "Dodges, defends and collects",
    "champion": "Thinks ahead. Good luck",
}
"""From the weakest to the strongest."""


def path_of(name: str) -> Path:
    """Return the file of one of the ladder."""
    return Path(__file__).with_name(f"{name}.py")


@cache
def code_of(name: str) -> CodeType:
    """Return that file, compiled."""
    return compile(path_of(name).read_bytes(), path_of(name), "exec")
