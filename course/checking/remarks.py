"""Remarks on things that cost no points, but would stop the game."""

import sys
from collections.abc import Sequence
from pathlib import Path

from course.checking.verdicts import StageResult, Verdict
from course.curriculum import Unit

LIBRARIES = {"pygame", "game", "course", "pytest", "solutions", "lessons"}


def with_notes(unit: Unit, verdicts: Sequence[Verdict], work: Path) -> StageResult:
    """Return the result of a stage, given its verdicts."""
    warnings = dict.fromkeys(v.message for v in verdicts if v.status == "passed" and v.message)
    return StageResult(unit, tuple(verdicts), (*warnings, *_stray_files(unit, work)))


def _stray_files(unit: Unit, work: Path) -> tuple[str, ...]:
    """Name each file that hides a module, as `random.py` does. The checks never import one."""
    taken = (LIBRARIES | sys.stdlib_module_names) - {p.stem for p in unit.reference.glob("*.py")}
    return tuple(
        f"Rename {path.relative_to(work.parent).as_posix()}. When Python is started in its "
        f"folder, `import {path.stem}` finds that file instead of the real {path.stem}."
        for folder in (work.parent, work, work / unit.folder)
        for path in sorted(folder.glob("*.py"))
        if path.stem in taken and not path.stem.startswith("_")
    )
