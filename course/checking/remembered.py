"""Verdicts kept beside the student's work, for as long as nothing that they depend on changes."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from course.checking.remarks import with_notes
from course.checking.supervisor import Supervisor
from course.checking.verdicts import StageResult
from course.curriculum import Unit
from course.curriculum.installed import CHECKERS, MANIFESTS, ROOT, SOLUTIONS
from course.curriculum.own_files import read_files
from course.workspace import read_state, write_state


def fingerprint(unit: Unit, work: Path) -> str:
    """Return a digest of the contents of the student's files for a unit, and of a pack."""
    digest = hashlib.sha256(unit.edition.encode())
    for name, data in read_files(unit, work / unit.folder).items():
        digest.update(repr((name, len(data))).encode() + data)
    return digest.hexdigest()


@cache
def installation() -> str:
    """Return a digest that changes when the course is upgraded."""
    files = [*MANIFESTS.glob("*.toml")]
    for folder in (CHECKERS, SOLUTIONS, ROOT / "game", ROOT / "course"):
        files += folder.rglob("*.py")
    stamps = sorted((str(path), (s := path.stat()).st_size, s.st_mtime_ns) for path in files)
    return hashlib.sha256(repr(stamps).encode()).hexdigest()


def check_and_remember(supervisor: Supervisor, unit: Unit, work: Path) -> StageResult:
    """Check a stage now, and keep the result for `results_for`."""
    before = fingerprint(unit, work)
    result = supervisor.check(unit, work)
    if fingerprint(unit, work) == before:  # A save during the check would make it a mixture.
        stored = {"key": before + installation(), "result": result.to_json()}
        write_state(work, f"verdicts-{unit.folder}", stored)
    return result


def recall(unit: Unit, work: Path) -> StageResult | None:
    """Return the result of the last check, if it still holds."""
    stored = read_state(work, f"verdicts-{unit.folder}")
    if stored.get("key") != fingerprint(unit, work) + installation():
        return None
    return with_notes(unit, StageResult.from_json(stored["result"], unit).tasks, work)


def results_for(
    units: Iterable[Unit], work: Path, supervisor: Supervisor | None = None
) -> Iterator[StageResult]:
    """Yield each stage's result, checking only the stages that have changed."""
    with ExitStack() as cleanup:
        for unit in units:
            result = recall(unit, work)
            if result is None:
                supervisor = supervisor or cleanup.enter_context(Supervisor())
                result = check_and_remember(supervisor, unit, work)
            yield result
