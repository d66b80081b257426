"""The levels that come with the game. Each is read when it is first asked for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import overload

from game.kinds import BOSS
from game.level import Level
from game.levels.limits import LevelError
from game.levels.reading import read_level
from game.modes import BUNDLED_LEVELS, MODES, GameMode


@cache
def training_level() -> Level:
    """Return the level that stages 2 to 10 are played on."""
    return read_level(BUNDLED_LEVELS / "training.txt")


def showdown_level() -> Level:
    """Return the training level with a shorter queue of enemies, and a boss at the end of it."""
    level = training_level()
    return replace(level, enemies=(*level.enemies[:11], BOSS.name))


def campaign(mode: str) -> Sequence[Level]:
    """Return the levels of `mode` in order, numbered from 1."""
    return levels_of(MODES[mode])


@cache
def levels_of(mode: GameMode) -> Sequence[Level]:
    """Return a mode's own levels, even if a cartridge has put another mode under its name."""
    folder = mode.levels
    if paths := sorted(folder.glob("[0-9][0-9]-*")):
        return Campaign(paths, mode)
    raise LevelError(f"The {mode.name} mode has no levels. Put one like 01-first.txt in {folder}.")


class Campaign(Sequence[Level]):
    """A list of levels that opens no file until it has to."""

    def __init__(self, paths: Sequence[Path], mode: GameMode) -> None:
        self.paths = paths
        self._mode = mode

    def __len__(self) -> int:
        return len(self.paths)

    @overload
    def __getitem__(self, index: int) -> Level: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Level]: ...
    def __getitem__(self, index: int | slice) -> Level | Sequence[Level]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return _numbered(self.paths[index], index % len(self) + 1, self._mode)


@cache
def _numbered(path: Path, number: int, mode: GameMode) -> Level:
    level = replace(read_level(path), number=number, mode=mode.name)
    return mode.revise(level) if mode.revise else level
