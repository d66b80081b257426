"""Where a level came from, where it is saved, and what saving would destroy."""

import re
import stat
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain, count
from os.path import lexists
from pathlib import Path

from game.editor.file_comments import notes_in
from game.editor.fresh_levels import new_level
from game.errors import UserError
from game.level import Level
from game.levels import LevelError, format_level, parse_level, read_level
from game.levels.codes import CODE_OR_LINK
from game.levels.decoding import read_text
from game.levels.limits import MAX_NAME, Fault
from game.levels.reading import TILED, is_code
from game.storage.files import safe_stem, write_atomically
from game.storage.folder import data_folder

TILED_SUFFIXES = (".tmj", ".tmx", ".json")
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Obstacle(Enum):
    """Why a file should not simply be written."""

    CHANGED = auto()
    """It is this level's file, but something else has changed it."""
    TAKEN = auto()
    """It holds another level."""
    FOREIGN = auto()
    """It is a Tiled map, or is not a level at all, and is never replaced."""


def levels_folder() -> Path:
    return data_folder() / "levels"


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.glob("[!.]*") if path.is_file())
    except OSError as error:
        raise UserError(f"{folder} cannot be read: {error.strerror}.") from None


def path_for(name: str) -> Path:
    """Return the file in the levels folder for a name. Every system allows what it is called."""
    stem = safe_stem(name).lower()
    return levels_folder() / f"{stem}{'-level' if WINDOWS_DEVICES.fullmatch(stem) else ''}.txt"


def free_path(path: Path, suffix: str = ".txt") -> Path:
    """Return the first of castle.txt, castle-2.txt and so on that is not in use."""
    others = (path.with_name(f"{path.stem}-{number}{suffix}") for number in count(2))
    return next(other for other in chain([path], others) if not lexists(other))


@dataclass
class Document:
    """A level as it was when it was last opened or saved."""

    level: Level
    path: Path | None = None
    """The text file that it is saved in, once that is settled."""
    text: str | None = None
    """What that file held then, or None if it has not been written yet."""
    notes: list[str] = field(default_factory=list)
    by_name: bool = True
    """Whether another name means another file, as it does in the levels folder."""

    def target(self, level: Level) -> Path:
        """Return the file that `level` is to be saved in."""
        renamed = self.by_name and path_for(level.name) != path_for(self.level.name)
        return path_for(level.name) if self.path is None or renamed else self.path

    def obstacle(self, path: Path) -> Obstacle | None:
        if not lexists(path):
            return None
        ours = path == self.path and self.text is not None
        try:
            text = read_text(path)
            if ours and text == self.text:
                return None
            if TILED.search(text):
                return Obstacle.FOREIGN
            parse_level(text, draft=True)
        except (Fault, LevelError):
            return Obstacle.FOREIGN
        return Obstacle.CHANGED if ours else Obstacle.TAKEN

    def save(self, level: Level, path: Path) -> None:
        """Write the level under its notes, or raise a `UserError` and leave the file alone."""
        text = "\n".join([*self.notes, format_level(level)])
        parse_level(text, path.name, draft=True)  # Never write what could not be opened again.
        try:
            if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
                raise UserError(f"{path.name} is read-only.")
            write_atomically(path, text.encode("utf-8"))
        except OSError as error:
            raise UserError(f"{path.name} cannot be written: {error.strerror}.") from None
        except UnicodeError:
            raise UserError(f"This system cannot name a file {path.name}.") from None
        if path != self.path:
            self.by_name = path.parent == levels_folder()
        self.level, self.path, self.text = level, path, text


def open_document(path: Path, by_name: bool = False) -> Document:
    """Read a level file, or begin a new level if there is none. May raise `LevelError`."""
    if is_code(path):
        return Document(read_level(path, draft=True))
    beside = path.with_suffix(".txt") if path.suffix.lower() in TILED_SUFFIXES else path
    if not lexists(path):
        return Document(new_level(path.stem[:MAX_NAME]), beside, by_name=by_name)
    try:
        text = read_text(path)
    except Fault as fault:
        raise LevelError(f"{path}: {fault}") from None
    if not text.strip():
        return Document(new_level(path.stem[:MAX_NAME]), beside, text, by_name=by_name)
    if CODE_OR_LINK.match(text):
        return Document(read_level(path, draft=True))
    if TILED.search(text):
        return Document(read_level(path, draft=True), path.with_suffix(".txt"), by_name=by_name)
    level = parse_level(text, str(path), draft=True)
    return Document(level, path, text, notes_in(text, len(level.rows)), by_name)
