"""Which files in a unit's folder are the student's work.

In a stage those are its Python files. An open unit may also have pictures, sounds, levels and
subfolders, within the limits below.
"""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from course.curriculum.starters import starter_files
from course.curriculum.units import Curriculum, Unit
from game.errors import UserError

SUFFIXES = (
    *(".py", ".png", ".jpg", ".wav", ".ogg", ".ttf"),
    *(".txt", ".md", ".json", ".tmx", ".tmj", ".tsx", ".tsj", ".replay"),
)
MADE_BY_TOOLS = ("__pycache__", "venv", "build", "dist")

MAX_FILES = 200
MAX_DEPTH = 4
MAX_MEGABYTES = 10

_PORTABLE = re.compile(r'[^.\\:*?"<>|\0][^\\:*?"<>|\0]{0,99}')


def is_own(unit: Unit, name: str) -> bool:
    """Return whether a path inside the unit's folder, such as `art/ghost.png`, is work."""
    *folders, file = name.split("/")
    if not unit.is_open:
        return not folders and file.endswith(".py") and not file.startswith(".")
    return (
        len(folders) <= MAX_DEPTH
        and all(map(_is_own_folder, folders))
        and bool(_PORTABLE.fullmatch(file))
        and file.lower().endswith(SUFFIXES)
        and name not in unit.lesson_files
    )


def paths_of(unit: Unit, folder: Path) -> dict[str, Path]:
    """Return the student's files by their names inside `folder`. It stops just past the limit."""
    found = ((name, path) for name, path in _walk(folder, unit.is_open) if is_own(unit, name))
    return dict(sorted(pair for _, pair in zip(range(MAX_FILES + 1), found, strict=False)))


def read_files(unit: Unit, folder: Path) -> dict[str, bytes]:
    """Return what those files hold, as far as the limits. One that cannot be read is left out."""
    files, room = {}, MAX_MEGABYTES * 1_000_000 + 1
    for name, path in paths_of(unit, folder).items():
        with suppress(OSError), path.open("rb") as file:
            files[name] = file.read(room)
            room -= len(files[name])
    return files


def refuse_too_much(unit: Unit, sizes: list[int]) -> None:
    """Raise `UserError` if files of these sizes are more than a unit may have."""
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_MEGABYTES * 1_000_000:
        raise UserError(
            f"{unit.folder} holds too much: the limits are {MAX_FILES} files and "
            f"{MAX_MEGABYTES} MB. Move what the game does not need to another folder."
        )


def worked_on(unit: Unit, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the files of an open unit that are new, or differ from its starter's in a word."""
    starters = starter_files(unit)
    return {
        name: data
        for name, data in files.items()
        if data.removeprefix(BOM_UTF8).split() != starters.get(name, "").encode().split()
    }


def is_started(unit: Unit, folder: Path) -> bool:
    """Return whether the student has touched an open unit."""
    return bool(worked_on(unit, read_files(unit, folder)))


def started(course: Curriculum, work: Path) -> list[Unit]:
    """Return the open units that the student has touched."""
    return [unit for unit in course if unit.is_open and is_started(unit, work / unit.folder)]


def _is_own_folder(name: str) -> bool:
    is_like_a_file = name.lower().endswith(SUFFIXES)
    return bool(_PORTABLE.fullmatch(name)) and name not in MADE_BY_TOOLS and not is_like_a_file


def _walk(folder: Path, deep: bool) -> Iterator[tuple[str, Path]]:
    for place, folders, files in os.walk(folder):
        inside = Path(place).relative_to(folder)
        goes_on = deep and len(inside.parts) < MAX_DEPTH
        folders[:] = sorted(filter(_is_own_folder, folders)) if goes_on else []
        paths = (Path(place, file) for file in sorted(files))
        yield from (((inside / path.name).as_posix(), path) for path in paths if path.is_file())
