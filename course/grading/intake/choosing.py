"""Choose among the versions of a stage that one student handed in."""

import ast
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from course.curriculum.installed import COURSE
from course.curriculum.source import is_unwritten
from course.curriculum.starters import starter_files
from course.grading.intake.handed_in import StageFiles
from course.grading.intake.syntax import statements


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


class Choice(NamedTuple):
    """The files to grade, and what to tell the teacher about the others."""

    files: StageFiles
    remark: str = ""
    is_tie: bool = False


@cache
def task_files(stage: int) -> StageFiles:
    """Return the starter of each file that has tasks in it."""
    starters = starter_files(COURSE[stage])
    return {task.file: starters[task.file].encode() for task in COURSE[stage].tasks}


def choose(stage: int, copies: Sequence[Copy]) -> Choice:
    """Return the version that is clearly the student's work."""
    if len(copies) == 1:
        return Choice(copies[0].files)
    ranked = sorted(copies, key=lambda copy: copy.rank, reverse=True)
    started = [(copy, work) for copy in ranked if (work := _written(stage, copy.files))]
    if not started:
        return Choice(ranked[0].files)
    best, own = started[0]
    rivals = [copy for copy, work in started if not work.items() <= own.items()]
    if not rivals:
        return Choice(best.files)
    if rivals[0].rank == best.rank:
        places = "in " + " and ".join(dict.fromkeys([best.place, rivals[0].place]))
        return Choice(best.files, f"It has different versions of stage {stage}, {places}.", True)

    graded = f"Stage {stage} was graded from {best.place}"
    newest = max(rivals, key=lambda copy: copy.rank.upload)
    mended = {  # Sent after the whole zip.
        name: newest.files[name]
        for name in _written(stage, newest.files)
        if newest.uploads.get(name, 0) > best.rank.upload
    }
    if mended:
        remark = f"{graded}, with the newer {' and '.join(mended)} from {newest.place}."
        return Choice(newest.files | best.files | mended, remark)
    return Choice(best.files, f"{graded}, not from {rivals[0].place}.")


def _written(stage: int, files: StageFiles) -> StageFiles:
    """Return the task files that have been worked on."""
    starters = task_files(stage)
    texts = {name: files[name].replace(b"\r\n", b"\n") for name in starters if name in files}
    return {name: text for name, text in texts.items() if text != starters[name] and _is_work(text)}


def _is_work(text: bytes) -> bool:
    """Go by the code: an editor may have tidied a starter, or it may be another release's."""
    nodes = [node for statement in statements(text) for node in ast.walk(statement)]
    unwritten = sum(isinstance(node, ast.FunctionDef) and is_unwritten(node) for node in nodes)
    # `statements` leaves out a function with a syntax error, and that is work too.
    return unwritten < len(re.findall(rb"(?m)^ *def ", text))
