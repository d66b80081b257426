"""The files behind the site's live parts: the scripts, Python itself, and the course as zips."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Iterable, Mapping

from course.authoring.site.lessons import browser_tasks, lesson_title
from course.authoring.site.scripts import compiled, fingerprint, scripts
from course.curriculum import Curriculum, Unit
from course.curriculum.installed import CHECKERS, ROOT
from course.curriculum.starters import starter_files
from course.sharing.packing import zipped
from course.submission import FORMAT
from game.art.atlas import ART
from game.sound import SOUNDS

SCRIPT = "live/live.js"

GAME_FILES = (
    "game/**/*.py",
    "game/art/font.txt",
    "game/art/atlas.json",
    "game/levels/**/*.txt",
    "game/levels/**/*.t[ms]j",
    "solutions/**/*.py",
    "solutions/mod/**/*.txt",
)
COURSE_FILES = (
    "course/**/*.py",
    "course/curriculum/**/*.toml",
    "course/curriculum/manifests/**/*.txt",
    "course/sharing/page.html",
    "course/upgrading/releases/*.json",
    f"{CHECKERS.relative_to(ROOT).as_posix()}/**/*.py",
)
NOT_FOR_BROWSERS = (
    "game/desktop/",
    *(f"course/{name}/" for name in ("authoring", "commands", "lab", "template", "tutor")),
    "course/packs/example/",
    *(f"course/grading/{name}/" for name in ("marks", "reports")),
)


def live_files(course: Curriculum) -> dict[str, bytes]:
    """Return the files of the site's `live/` folder, by their paths. May raise `NoScripts`."""
    files = scripts()
    libraries = {name: data for name, data in files.items() if name.endswith("python_stdlib.zip")}
    files |= compiled(libraries, keep_source=False)
    own = {"game.zip": _own_files(GAME_FILES), "course.zip": _own_files(COURSE_FILES)}
    files |= compiled({name: zipped(contents) for name, contents in own.items()}, keep_source=True)
    files["atlas.png"] = (ART / "atlas.png").read_bytes()
    sounds = [*SOUNDS.glob("*.wav"), *SOUNDS.glob("*.ogg")]
    files |= {f"sounds/{path.name}": path.read_bytes() for path in sounds}
    files["units.json"] = json.dumps({str(unit.key): _contents(unit) for unit in course}).encode()
    return {f"live/{path}": data for path, data in files.items()}


def with_outline(
    live: Mapping[str, bytes], course: Curriculum, release: str, offline: bool, script: str = SCRIPT
) -> bytes:
    """Return the script that every page loads, with the `Outline` of `web/src/site.ts` above it."""
    outline = {
        "release": release,
        "offline": offline,
        "checkers": fingerprint([live["live/game.zip"], live.get("live/course.zip", b"")]),
        "submission": FORMAT.decode(),
        "units": [_outline(unit) for unit in course if browser_tasks(unit)],
        "files": {
            path.removeprefix("live/"): {"hash": integrity(data), "size": len(data)}
            for path, data in live.items()
        },
    }
    return f"globalThis.OUTLINE = {json.dumps(outline)};\n".encode() + live[script]


def integrity(data: bytes) -> str:
    """Return the hash by which a browser tells that a download is the file that was meant."""
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"


def _outline(unit: Unit) -> dict[str, object]:
    """Return what any page may show of a unit."""
    return {
        "name": str(unit.key),
        "label": unit.label,
        "title": lesson_title(unit),
        "folder": unit.folder,
        "plays": _plays(unit),
        "previews": not unit.is_open or unit.manifest.plays_as == "mod",
        "builds": unit.manifest.uses_build,
        "earlier": [str(each.key) for each in unit.earlier],
        "tasks": [task.name for task in browser_tasks(unit)],
        "points": sum(task.points for task in browser_tasks(unit)),
    }


def _plays(unit: Unit) -> list[str]:
    """Return the package of the stage that plays a unit, and the module of its mod or nothing."""
    if unit.manifest.plays_as != "mod":
        return [f"solutions.{unit.folder}", ""]
    mod = unit.tasks[0].file.removesuffix(".py").removesuffix("__init__")
    return [f"solutions.{unit.earlier[-1].folder}", f"solutions.{unit.folder}.{mod}".rstrip(".")]


def _contents(unit: Unit) -> dict[str, object]:
    """Return all that the editor shows of a unit before Python has loaded."""
    tasks = [task._asdict() | {"desktop": task.needs_desktop} for task in unit.tasks]
    return {"tasks": tasks, "starters": starter_files(unit)}


def _own_files(patterns: Iterable[str]) -> dict[str, bytes]:
    names = (path.relative_to(ROOT).as_posix() for each in patterns for path in ROOT.glob(each))
    return {n: (ROOT / n).read_bytes() for n in names if not n.startswith(NOT_FOR_BROWSERS)}
