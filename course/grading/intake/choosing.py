"""Choose among the versions of a stage that one student handed in."""

import ast
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from course.curriculum import Unit
from course.curriculum.own_files import worked_on
from course.curriculum.source import is_unwritten
from course.curriculum.starters import starter_files
from course.grading.intake.handed_in import StageFiles
from course.grading.intake.syntax import relative_imports, statements
from course.runner.compiling import decode


class Rank(NamedTuple):
    """Where a version was found. The greater is the likelier to be the one that was meant."""

    in_stage_folder: bool
    upload: int
    in_lessons: bool
    unzipped: int


class Copy(NamedTuple):
    """One folder's version of a stage."""

    rank: Rank
    place: str
    files: StageFiles
    uploads: Mapping[str, int]
    """Loose files come one by one, so each has a number of its own."""
    remarks: Sequence[str] = ()


class Choice(NamedTuple):
    """The files to grade, and what to tell the teacher about the others."""

    files: StageFiles
    remarks: Sequence[str] = ()
    is_tie: bool = False


@cache
def task_files(unit: Unit) -> StageFiles:
    """Return the starter of each file that has tasks in it."""
    starters = starter_files(unit)
    return {task.file: starters[task.file].encode() for task in unit.tasks}


def choose(unit: Unit, copies: Sequence[Copy]) -> Choice:
    """Return the version that is clearly the student's work."""
    ranked = sorted(copies, key=lambda copy: copy.rank, reverse=True)
    started = [
        (copy, work) for copy in ranked if copies[1:] and (work := written(unit, copy.files))
    ]
    if not started:
        return Choice(ranked[0].files, ranked[0].remarks)
    best, own = started[0]
    rivals = [copy for copy, work in started if not work.items() <= own.items()]
    if not rivals:
        return Choice(best.files, best.remarks)
    if rivals[0].rank == best.rank:
        places = " and ".join(dict.fromkeys([best.place, rivals[0].place]))
        return Choice(
            best.files, [f"It has different versions of {unit.label}, in {places}."], True
        )

    graded = f"{unit.label.capitalize()} was graded from {best.place}"
    newest = max(rivals, key=lambda copy: copy.rank.upload)
    work = written(unit, newest.files)
    # Sent after the whole zip, or left beside the stage's folder instead of in it.
    newer = [name for name in work if newest.uploads.get(name, 0) > best.rank.upload]
    if taken := newer + [name for name in work if name not in (*best.files, *newer)]:
        remark = (
            f"{graded}, with {'the newer ' * bool(newer)}{' and '.join(taken)} from {newest.place}."
        )
        files = newest.files | best.files | {name: newest.files[name] for name in taken}
        return Choice(files, [*best.remarks, remark])
    return Choice(best.files, [*best.remarks, f"{graded}, not from {rivals[0].place}."])


def written(unit: Unit, files: StageFiles) -> StageFiles:
    """Return the task files that have been worked on."""
    if unit.is_open:
        return worked_on(unit, files)
    starters = task_files(unit)
    texts = {name: files[name].replace(b"\r\n", b"\n") for name in starters if name in files}
    return {
        name: text
        for name, text in texts.items()
        if text != starters[name] and _is_work(text, {t.name for t in unit.tasks if t.file == name})
    }


def _is_work(text: bytes, tasks: set[str]) -> bool:
    """Go by the code: an editor may have tidied a starter, or it may be another release's."""
    # As in Python, the last definition counts. One with a syntax error is missing, and is work.
    functions = {node.name: node for node in statements(text) if isinstance(node, ast.FunctionDef)}
    if all(task in functions and is_unwritten(functions[task]) for task in tasks):
        return False
    return bool(re.search(r"\bdef ", decode(text)) or relative_imports(text))
