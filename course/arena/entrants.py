"""A bot, ready to be entered in matches."""

from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from course.problems import Problem
from course.runner.compiling import MAX_FILE_BYTES, source_of
from game.errors import UserError
from game.versus import ladder


class Entrant(NamedTuple):
    """Only a bot that has a `path` runs outside the box, where a debugger can find its file."""

    name: str
    source: str
    path: Path | None = None


def entrant_named(word: str, unboxed: bool = False) -> Entrant:
    """Return one of the ladder, or the bot in a file."""
    if (name := word.lower()) in ladder.LADDER:
        path = ladder.path_of(name)
        return Entrant(name, path.read_text(encoding="utf-8"), path)
    path = Path(word)
    if not path.is_file():
        close = get_close_matches(name, ladder.LADDER, n=1)
        others = f"Did you mean {close[0]}?" if close else f"Or name {', '.join(ladder.LADDER)}."
        raise UserError(f"There is no bot file {word}. {others}")
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    try:
        return Entrant(path.stem, source_of(data, path.name), path.resolve() if unboxed else None)
    except Problem as problem:
        raise UserError(str(problem)) from None
