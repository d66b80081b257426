"""Read one assignment's scores: from `tanks grade`, from `tanks tournament` or from any CSV."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from course.grading import spreadsheets
from course.grading.intake.class_file import Assignment, ClassFile
from course.grading.intake.name_lists import Names
from course.grading.marks import overrides
from course.grading.marks.grades import DOUBTS, TOTAL, points
from course.grading.marks.marking import basis
from course.grading.marks.overrides import is_excuse
from course.grading.marks.saved_marks import waiting_saves
from course.grading.out_folder import command_for
from course.spelling import plain, squeezed
from game.errors import UserError

_STUDENT, _SCORE = ("student", "name", "full name"), ("score", "points", "mark", "grade")
_MOST = ("max_score", "max score", "out of", "max", "maximum grade")


class Score(NamedTuple):
    """What one student got."""

    names: Names
    points: float | None
    """None if they are excused, or if the work has no score yet."""
    canvas_id: str = ""
    is_excused: bool = False
    is_late: bool = False
    page: Path | None = None
    is_shared: bool = False
    """Whether it is a group's, which gives way to a member's own."""
    is_by_hand: bool = False
    """Whether it is from overrides.csv, which outranks both."""


class Source(NamedTuple):
    """One assignment."""

    name: str
    assignment: Assignment
    max_score: float
    scores: list[Score]
    absent: list[str]
    needs_work: bool = True
    """Whether having no score means having handed nothing in. An oral is just not marked yet."""
    page: Path | None = None
    groups: Mapping[str, list[str]] = {}
    """Their members, as `tanks grade` found them. A Moodle worksheet brings its own."""
    disputed: Sequence[str] = ()
    """Those whose mark in the teacher's own sheet is not their score here."""


def paths_in(class_file: ClassFile) -> list[Path]:
    """Return the folder or CSV file beside the class file for each assignment that has one."""
    beside = sorted(class_file.path.parent.iterdir(), reverse=True) if class_file.path else []
    usable = {
        squeezed(path.name if path.is_dir() else path.stem): path
        for path in beside
        if (path / "grades.csv").is_file() or path.suffix.lower() == ".csv"
    }
    names = (squeezed(assignment.name) for assignment in class_file.assignments)
    return [usable[name] for name in names if name in usable]


def read_source(path: Path, class_file: ClassFile) -> Source:
    """Read a folder or a CSV file, which is named after its assignment."""
    if not path.exists():
        raise UserError(f"There is no folder or file called {path}.")
    path = path.parent if path.name in ("grades.csv", "results.json") else path
    name = path.resolve().name if path.is_dir() else path.stem
    results = _results_in(path)
    if not (results or (path / "grades.csv").is_file() or path.suffix.lower() in (".csv", ".tsv")):
        raise UserError(
            f"{path} is not a CSV file, or an --out folder of `tanks grade` or `tanks tournament`."
        )
    assignment = class_file.assignment(name)
    name = assignment.name or name
    if results:
        return _graded(name, path, results, assignment)
    most, scores = _table(path / "grades.csv" if path.is_dir() else path)
    if (path / overrides.FILE).is_file():
        scores += _by_hand(path / overrides.FILE, most)
    page = path / "index.html"
    return Source(name, assignment, most, scores, [], page=page if page.is_file() else None)


def _by_hand(path: Path, most: float) -> Iterator[Score]:
    """Yield the totals that the teacher set in a tournament's folder."""
    table = overrides.read_table(path)
    rows = zip(table.numbered_rows(), overrides.cells_of(table), strict=True)
    for (line, _), (name, what, cell, _note) in rows:
        if not (name or what or cell):
            continue
        value = spreadsheets.number(cell)
        is_score = is_excuse(cell) or (value is not None and 0 <= value <= most)
        if plain(what) != TOTAL or not is_score:
            raise UserError(
                f"{path}, row {line}: Here the task must be `total`, "
                f"and the score EX or from 0 to {points(most)}."
            )
        yield Score([name], value, is_excused=is_excuse(cell), is_by_hand=True)


def _results_in(folder: Path) -> dict[str, Any] | None:
    if not (path := folder / "results.json").is_file():
        return None
    try:
        results: dict[str, Any] = json.loads(path.read_bytes())
    except ValueError:
        raise UserError(
            f"{path} is damaged. Run `{command_for(folder)}` to make it anew."
        ) from None
    return results if "students" in results else None


def _graded(name: str, folder: Path, results: dict[str, Any], assignment: Assignment) -> Source:
    if "basis" in results:
        is_stale = results["basis"] != basis(folder, assignment) or waiting_saves(
            folder, *results["saves"]
        )
    else:  # Release 1.0 knew of no class file.
        is_stale = assignment.policy != Assignment(stages=assignment.stages).policy
    if is_stale:
        raise UserError(
            f"{name} has marks or rules that are newer than its scores. "
            f"Run `{command_for(folder)}` first."
        )
    scores = []
    for one in results["students"]:
        is_sure = one["graded"] and not any(f.startswith(DOUBTS) for f in one["flags"])
        is_canvas = results.get("layout") == "canvas" and not one.get("members")
        people, members = one.get("people", []), one.get("members", [])
        placed = {names[0] for names in people}
        people += [[name] for name in members if name not in placed]
        score = Score(
            [],
            one["score"] if is_sure else None,
            one["id"] if is_canvas else "",
            one.get("excused", False),
            one["late"],
            folder / one["feedback"],
            bool(members),
        )
        scores += [score._replace(names=names) for names in people or [[one["student"]]]]
    disputed = []
    for mark in results.get("typed", []):
        typed = Score(mark["names"], mark["score"], is_excused=mark["is_excused"])
        scores = [*(score for score in scores if score.names != typed.names), typed]
        if typed.points is None and not typed.is_excused:
            disputed.append(typed.names[0])
    most = results.get("max_score") or results["students"][0]["max_score"]
    page, groups = folder / "index.html", results.get("groups", {})
    needs_work = bool(results["stages"])
    absent = results["absent"]
    return Source(name, assignment, most, scores, absent, needs_work, page, groups, disputed)


def _table(path: Path) -> tuple[float, list[Score]]:
    def is_header(row: list[str], below: list[str]) -> bool:
        return not any(
            set(map(plain, row)).isdisjoint(names) for names in (_STUDENT, _SCORE, _MOST)
        )

    table = spreadsheets.parse(spreadsheets.read_text(path), is_header)
    if table is None:
        raise UserError(f"{path} needs this first row: student,score,max_score")
    columns = [table.column(*names) for names in (_STUDENT, ["id"], _SCORE, _MOST, ["late"])]
    scores, maxima = [], set()
    for line, row in table.numbered_rows():
        name, id, cell, most, late = (
            "" if i is None else " ".join(row[i].split()) for i in columns
        )
        if not (name or cell):
            continue
        where = f"{path}, row {line}:"
        if table.has_extra_cells(row):
            raise UserError(f"{where} It has too many cells. Put a comma in double quotes.")
        value = spreadsheets.number(cell)
        is_ambiguous = re.fullmatch(r"[1-9]\d*,\d{3}", cell)
        if (
            not name
            or is_ambiguous
            or (value or 0) < 0
            or (value is None and cell.strip("-") and not is_excuse(cell))
        ):
            raise UserError(f"{where} It needs a student, and a number or EX. It has {cell!r}.")
        maxima |= {spreadsheets.number(most)} if most else set()
        if len(maxima) > 1 or not all(one and one > 0 for one in maxima):
            raise UserError(f"{where} max_score must be the same number above 0 in every row.")
        name = spreadsheets.as_typed(name)
        # The ID may be of any system, so it only tells namesakes apart.
        names = [name, f"{name} ({id.removesuffix('.0')})"] if id else [name]
        scores.append(Score(names, value, is_excused=is_excuse(cell), is_late=late == "late"))
    if not maxima:
        raise UserError(f"{path} does not say what full marks are. Fill in max_score.")
    return maxima.pop() or 0, scores
