"""What Node makes for the site: the scripts, and Python compiled for the browser's own version."""

import hashlib
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

from filelock import FileLock

from course.curriculum.installed import ROOT, files_under

WEB = ROOT / "web"
BUILT = WEB / "dist"
COMPILED = WEB / "compiled"
LOCK_FILE = WEB / "package-lock.json"


class NoScripts(Exception):
    """npm could not build the scripts. The message has its output."""


def has_node() -> bool:
    """Return whether the live parts can be built on this computer."""
    return bool(shutil.which("node") and shutil.which("npm"))


def scripts() -> dict[str, bytes]:
    """Return what npm builds from `web/`. It is run only if something there has changed."""
    sources = [LOCK_FILE, WEB / "build.js", *(WEB / "src" / p for p in files_under(WEB / "src"))]
    with FileLock(WEB / ".lock"):
        install = ("ci", "--ignore-scripts", "--include=dev")
        _npm_if_changed([LOCK_FILE], WEB / "node_modules" / ".made-from", *install)
        _npm_if_changed(sources, BUILT / ".made-from", "run", "build")
        return {path.as_posix(): (BUILT / path).read_bytes() for path in files_under(BUILT)}


def compiled(zips: Mapping[str, bytes], keep_source: bool) -> dict[str, bytes]:
    """Return the zips with bytecode in them. Compiling is most of what a reader would wait for."""
    sources = [COMPILED / "source" / Path(name).name for name in zips]
    tools = [LOCK_FILE, WEB / "compile.js"]
    with FileLock(WEB / ".lock"):
        sources[0].parent.mkdir(parents=True, exist_ok=True)
        for path, data in zip(sources, zips.values(), strict=True):
            path.write_bytes(data)
        how = "beside" if keep_source else "instead"
        names = [path.name for path in sources]
        _npm_if_changed([*tools, *sources], COMPILED / f".{how}", "run", "compile", how, *names)
        return {name: (COMPILED / Path(name).name).read_bytes() for name in zips}


def fingerprint(contents: Iterable[bytes]) -> str:
    """Return a short name that changes when any of the contents does."""
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def _npm_if_changed(sources: list[Path], stamp: Path, *arguments: str) -> None:
    wanted = fingerprint(path.read_bytes() for path in sources)
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == wanted:
        return
    stamp.unlink(missing_ok=True)
    command = [shutil.which("npm") or "npm", *arguments, "--no-audit", "--no-fund"]
    run = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8", errors="replace")
    if run.returncode:
        raise NoScripts(f"`npm {' '.join(arguments)}` failed in web/:\n{run.stdout}{run.stderr}")
    stamp.write_text(wanted, encoding="utf-8")
