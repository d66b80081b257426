"""Pack a student's files, alone or with all that they need to run on a desktop."""

import io
import json
import zipfile
from collections.abc import Collection, Iterable, Mapping
from importlib.metadata import distribution
from pathlib import Path

from course.curriculum import Curriculum, Unit
from course.curriculum.installed import COURSE, ROOT, files_under
from course.curriculum.own_files import read_files, refuse_too_much
from course.sharing.opening import ORDER, STAGES

Files = Mapping[str, bytes]
"""Contents by path, such as `stage04_collisions/boxes.py` or `mod/ghost.png`."""

MARK = b"tanchiki shared game"
"""The zip's comment, which tells an earlier shared game from someone's other file."""

GAME_SUFFIXES = (
    *(".py", ".png", ".wav", ".ogg"),
    *(".txt", ".json", ".toml", ".tmx", ".tmj", ".tsx", ".tsj"),
)
OPENER = (
    "course/__init__.py",
    "course/mo*.py",
    "course/problems.py",
    "course/wording.py",
    "course/curriculum/*.py",
    "course/runner/**/*.py",
    "course/sharing/*.py",
)
"""What `opening` needs of the course."""
LIBRARIES = ("filelock", "platformdirs")
"""What the game needs besides pygame-ce. They are plain Python, so they can travel with it."""


def game_files(folder: Path, name: str) -> dict[str, bytes]:
    """Return what a game could use in a folder, as if that were called `name`."""
    return {
        f"{name}/{path.as_posix()}": (folder / path).read_bytes()
        for path in files_under(folder)
        if path.suffix.lower() in GAME_SUFFIXES
    }


def unit_files(units: Iterable[Unit], work: Path) -> dict[str, bytes]:
    """Return the student's own files of these units, which leaves out the lessons."""
    files: dict[str, bytes] = {}
    for unit in units:
        own = read_files(unit, work / unit.folder)
        refuse_too_much(unit, [*map(len, own.values())])
        files |= {f"{unit.folder}/{name}": data for name, data in own.items()}
    return files


def in_order(files: Files) -> dict[str, bytes]:
    """Return the files that can be part of the tank game, and a list of what to load."""
    folders = [name for name in _folders(files) if is_shareable(COURSE.in_folder(name))]
    kept = {path: data for path, data in files.items() if path.partition("/")[0] in folders}
    return {**kept, ORDER: json.dumps([_entry(name, files) for name in folders]).encode()}


def is_shareable(unit: Unit | None) -> bool:
    """Return whether a unit is a stage or a mod. A folder that is no unit is taken for a mod."""
    return unit is None or not unit.is_open or unit.manifest.plays_as == "mod"


def chosen(course: Curriculum, done: Collection[Unit], begun: Collection[Unit]) -> list[Unit]:
    """Return what goes into a student's game: all that passes, and a project as far as it is."""
    projects = [unit for unit in begun if unit.is_open and not unit.is_workshop]
    return [unit for unit in course if is_shareable(unit) and (unit in done or unit in projects)]


def contents_of(files: Files, title: str) -> str:
    """Return a sentence that says how much of a shared game is the student's."""
    stages = [stage.name for stage in STAGES if stage.name in _folders(files)]
    mods = [name for name in _folders(files) if name not in stages]
    with_mods = f", with {', '.join(mods)}" if mods else ""
    return f"{title} runs on your code for {len(stages)} of the {len(STAGES)} stages{with_mods}."


def one_file(files: Files) -> bytes:
    """Return a zip that Python can run, with the whole game in it."""
    contents = {f"files/{path}": data for path, data in in_order(files).items()}
    for folder in (ROOT / "game", *STAGES):
        contents |= game_files(folder, folder.relative_to(ROOT).as_posix())
    contents["solutions/__init__.py"] = b""
    contents |= opener_files() | _library_files(LIBRARIES)
    contents["__main__.py"] = contents["course/sharing/bootstrap.py"]
    return zipped(contents, MARK)


def opener_files() -> dict[str, bytes]:
    """Return the part of the course that goes with every shared game."""
    paths = (path for pattern in OPENER for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def zipped(files: Files, comment: bytes = b"") -> bytes:
    """Return a zip with no dates in it, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = comment
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _entry(folder: str, files: Files) -> str:
    """Return the path of the file that has a mod's `extend`, or else the folder's own name."""
    unit = COURSE.in_folder(folder)
    first = f"{folder}/{unit.tasks[0].file}" if unit and unit.is_open else ""
    return first if first in files else folder


def _folders(files: Files) -> list[str]:
    return list(dict.fromkeys(path.partition("/")[0] for path in files))


def _library_files(names: Iterable[str]) -> dict[str, bytes]:
    return {
        file.as_posix(): Path(file.locate()).read_bytes()
        for name in names
        for file in distribution(name).files or []
        if file.suffix == ".py" or file.name.startswith("LICENSE")
    }
