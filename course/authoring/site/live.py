"""The files behind the site's live parts: the scripts, Python itself, and the course as zips."""

import hashlib
import io
import json
import shutil
import subprocess
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from filelock import FileLock

from course.curriculum.installed import CHECKERS, COURSE, ROOT, files_under
from course.curriculum.starters import starter_files
from game.art.atlas import ART
from game.sound import SOUNDS

WEB = ROOT / "web"
BUILT = WEB / "dist"

GAME_FILES = (
    "game/**/*.py",
    "game/art/font.txt",
    "game/art/atlas.json",
    "game/levels/**/*.txt",
    "game/levels/**/*.t[ms]j",
    "solutions/**/*.py",
)
COURSE_FILES = (
    "course/*.py",
    "course/browser/*.py",
    "course/checking/*.py",
    "course/runner/**/*.py",
    "course/curriculum/*.py",
    "course/grading/__init__.py",
    "course/grading/intake/*.py",
    "course/kit/*.py",
    "course/upgrading/*.py",
    "course/upgrading/releases/*.json",
    "course/curriculum/manifests/*.toml",
    f"{CHECKERS.relative_to(ROOT).as_posix()}/**/*.py",
)
PYTEST = ("pytest", "pluggy", "iniconfig", "packaging", "pygments")
LEXERS = ("__init__.py", "_mapping.py", "diff.py", "python.py")
"""The few of Pygments' hundreds that pytest imports."""


class NoScripts(Exception):
    """npm could not build the scripts. The message has its output."""


def has_node() -> bool:
    """Return whether the live parts can be built on this computer."""
    return bool(shutil.which("node") and shutil.which("npm"))


def live_files() -> dict[str, bytes]:
    """Return the files by their paths in the site's `live/` folder. May raise `NoScripts`."""
    files = scripts()
    files["game.zip"] = _zipped(_own_files(GAME_FILES))
    files["course.zip"] = _zipped([*_own_files(COURSE_FILES), *_pytest_files()])
    files["atlas.png"] = (ART / "atlas.png").read_bytes()
    files |= {f"sounds/{path.name}": path.read_bytes() for path in SOUNDS.glob("*.wav")}
    files |= {f"stages/{stage}.json": _stage_file(stage) for stage in range(1, 14)}
    sizes = {path: len(data) for path, data in files.items() if not path.startswith("sounds/")}
    sounds = sorted(path.stem for path in SOUNDS.glob("*.wav"))
    return files | {"contents.json": json.dumps({"sizes": sizes, "sounds": sounds}).encode()}


def scripts() -> dict[str, bytes]:
    """Return what npm builds from `web/`. It is run only if something there has changed."""
    lock = WEB / "package-lock.json"
    sources = [lock, WEB / "build.js", *(WEB / "src" / path for path in files_under(WEB / "src"))]
    with FileLock(WEB / ".lock"):
        _npm_if_changed([lock], WEB / "node_modules", "ci", "--ignore-scripts", "--include=dev")
        _npm_if_changed(sources, BUILT, "run", "build")
        return {path.as_posix(): (BUILT / path).read_bytes() for path in files_under(BUILT)}


def fingerprint(contents: Iterable[bytes]) -> str:
    """Return a short name that changes when any of the contents does."""
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def _npm_if_changed(sources: list[Path], result: Path, *arguments: str) -> None:
    stamp, wanted = result / ".made-from", fingerprint(path.read_bytes() for path in sources)
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == wanted:
        return
    command = [shutil.which("npm") or "npm", *arguments, "--no-audit", "--no-fund"]
    run = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8", errors="replace")
    if run.returncode:
        raise NoScripts(f"`npm {' '.join(arguments)}` failed in web/:\n{run.stdout}{run.stderr}")
    stamp.write_text(wanted, encoding="utf-8")


def _own_files(patterns: Iterable[str]) -> Iterator[tuple[str, Path]]:
    for pattern in patterns:
        for path in ROOT.glob(pattern):
            if not (name := path.relative_to(ROOT).as_posix()).startswith("game/desktop/"):
                yield name, path


def _pytest_files() -> Iterator[tuple[str, Path]]:
    """Yield pytest and what it needs, with their licences, as they are installed here."""
    for package in PYTEST:
        for file in distribution(package).files or []:
            spare = file.parent.name == "lexers" and file.name not in LEXERS
            if (file.suffix == ".py" and not spare) or file.name.startswith("LICENSE"):
                yield file.as_posix(), Path(file.locate())


def _zipped(files: Iterable[tuple[str, Path]]) -> bytes:
    """Return a zip with no dates in it, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _stage_file(stage: int) -> bytes:
    """Return all that the editor shows of a stage before Python has loaded."""
    manifest = COURSE[stage]
    about = {
        "number": stage,
        "title": manifest.title,
        "folder": manifest.folder,
        "tasks": [task._asdict() | {"desktop": task.needs_desktop} for task in manifest.tasks],
        "starters": starter_files(COURSE[stage]),
    }
    return json.dumps(about).encode()
