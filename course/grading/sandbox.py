"""Shut the process that runs a submission in, with Landlock and seccomp. Linux only; needs no root.

The checking engine imports this in its worker, and calls `enter` in each fork of that.
"""

import os
import site
import sysconfig
from collections.abc import Collection, Iterator
from pathlib import Path

from landlockpy import AccessFS, Ruleset

from course.curriculum.installed import CHECKERS, ROOT, SOLUTIONS
from course.grading.scratch import move_in
from course.grading.syscalls import FILTER
from course.stages import reference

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


def enter(stage: int, work: Path) -> None:
    """Leave this process with the course's libraries to read, and one folder to write in."""
    move_in(stage, work)
    with Ruleset() as rules:
        for path, access in _LIBRARIES:
            rules.allow_path(path, access)
        for earlier in range(1, stage):
            rules.allow_path(reference(earlier), READ)
        rules.allow_path(os.devnull, AccessFS.READ_FILE | WRITE)
        rules.allow_path(work.parent, READ | WRITE | ARRANGE)
        rules.restrict()
    FILTER.load()


def _libraries() -> list[tuple[str, AccessFS]]:
    """Return what Python needs to read. A checkout's other files are not among it."""
    packages = list(map(Path, [*site.getsitepackages(), site.getusersitepackages()]))
    stdlib = Path(sysconfig.get_path("stdlib"))
    ours = [ROOT / "game", ROOT / "course", CHECKERS]
    folders = {path.resolve() for path in [*map(Path, SYSTEM), *packages, stdlib.parent, *ours]}
    # A wheel puts the solutions among the packages, and another Python may have a copy too.
    copies = [path / "solutions" for path in [*packages, stdlib / "site-packages"]]
    hidden = {path.resolve() for path in (SOLUTIONS, *copies) if path.exists()}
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
