"""The levels that come with the game. Each is read when it is first asked for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import overload

from game.level import Level, Mode
from game.levels.files import read_level

FOLDER = Path(__file__).parent


@cache
def training_level() -> Level:
    """Return the level that stages 2 to 10 are played on."""
    return read_level(FOLDER / "training.txt")


@cache
def campaign(mode: Mode) -> Sequence[Level]:
    """Return the levels of `mode` in order, numbered from 1."""
    return Campaign(sorted((FOLDER / mode).glob("[0-9][0-9]-*")))


class Campaign(Sequence[Level]):
    """A list of levels that opens no file until it has to."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths

    def __len__(self) -> int:
        return len(self.paths)

    @overload
    def __getitem__(self, index: int) -> Level: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Level]: ...
    def __getitem__(self, index: int | slice) -> Level | Sequence[Level]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return _numbered(self.paths[index], index % len(self) + 1)


@cache
def _numbered(path: Path, number: int) -> Level:
    return replace(read_level(path), number=number)
