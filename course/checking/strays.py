"""Spot a student's file that hides a module of the same name, such as `random.py`."""

import sys
from pathlib import Path

from course.stages import FOLDERS, reference

LIBRARIES = {"pygame", "game", "course", "pytest", "solutions", "lessons"}


def stray_notes(stage: int, work: Path) -> tuple[str, ...]:
    """Return a sentence for each such file. The checks never import one, but the game would."""
    taken = (LIBRARIES | sys.stdlib_module_names) - {p.stem for p in reference(stage).glob("*.py")}
    return tuple(
        f"Rename {path.relative_to(work.parent).as_posix()}. When Python is started in its "
        f"folder, `import {path.stem}` finds that file instead of the real {path.stem}."
        for folder in (work.parent, work, work / FOLDERS[stage])
        for path in sorted(folder.glob("*.py"))
        if path.stem in taken and not path.stem.startswith("_")
    )
