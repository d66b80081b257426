"""The files that a native box may open, which Landlock holds it to."""

import os
import site
import sysconfig
from collections.abc import Collection, Iterator
from pathlib import Path

from landlockpy import AccessFS, Ruleset

from course.boxes.processes import ROOT

READ = AccessFS.READ_FILE | AccessFS.READ_DIR
WRITE = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
ARRANGE = (
    AccessFS.MAKE_REG
    | AccessFS.MAKE_DIR
    | AccessFS.REMOVE_FILE
    | AccessFS.REMOVE_DIR
    | AccessFS.REFER
)
SYSTEM = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/dev/urandom")


def confine_to(home: str, earlier: Collection[str]) -> None:
    """Leave this process with the libraries and some stages to read, and one folder to write in."""
    with Ruleset() as rules:
        for path, access in _LIBRARIES:
            rules.allow_path(path, access)
        for folder in earlier:
            rules.allow_path(folder, READ)
        rules.allow_path(os.devnull, AccessFS.READ_FILE | WRITE)
        rules.allow_path(home, READ | WRITE | ARRANGE)
        rules.restrict()


def _libraries() -> list[tuple[str, AccessFS]]:
    """Return what Python needs to read. A checkout's other files are not among it."""
    packages = list(map(Path, [*site.getsitepackages(), site.getusersitepackages()]))
    stdlib = Path(sysconfig.get_path("stdlib"))
    ours = [ROOT / "game"]
    folders = {path.resolve() for path in [*map(Path, SYSTEM), *packages, stdlib.parent, *ours]}
    # A wheel puts the solutions and the checkers among the packages, and so may another Python.
    homes = [ROOT, *packages, stdlib / "site-packages"]
    copies = [home / name for home in homes for name in ("solutions", "course", "tests")]
    ladders = [home / "game" / "versus" / "ladder" for home in homes]
    copies += [bot for ladder in ladders for bot in ladder.glob("*") if bot.name != "__init__.py"]
    hidden = {path.resolve() for path in copies if path.exists()}
    return [rule for folder in folders for rule in _all_but(folder, hidden)]


def _all_but(path: Path, hidden: Collection[Path]) -> Iterator[tuple[str, AccessFS]]:
    """Landlock can only allow, so hiding a folder means allowing each of its neighbours."""
    if path in hidden or path.is_symlink() or not os.access(path, os.R_OK):
        return
    if not any(secret.is_relative_to(path) for secret in hidden):
        yield str(path), READ if path.is_dir() else AccessFS.READ_FILE
        return
    yield str(path), AccessFS.READ_DIR
    for child in path.iterdir():
        if not child.name.endswith(".dist-info"):
            yield from _all_but(child, hidden)


_LIBRARIES = _libraries()
