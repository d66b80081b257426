"""What the class page's script needs in order to let the teacher enter marks."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from course.grading.marks.grades import BONUS, EXCUSED, LATE, TOTAL, Grade, points
from course.grading.marks.marking import Marking
from course.grading.out_folder import command_for
from course.grading.reports.pages import page_of


def form_data(
    grades: Sequence[Grade], others: Sequence[Grade], marking: Marking, out: Path
) -> dict[str, Any]:
    """Return it as plain data. `others` have no page of their own."""
    return {
        "folder": out.resolve().name,
        "token": marking.saves.token,
        "entered": marking.saves.entered,
        "command": command_for(out),
        "limits": {name: [one.least, one.most] for name, one in marking.targets.items()},
        "students": [
            *(_student(grade, grade) for grade in grades),
            *(_student(grade, grade.group) for grade in others),
        ],
    }


def _student(grade: Grade, shown: Grade | None) -> dict[str, Any]:
    marks = {
        what: {"score": "EX" if what == EXCUSED else points(one.score), "note": one.note}
        for what, one in grade.own_overrides.items()
    }
    now = {task.name: grade.task_score(task) for result in grade.results for task in result.tasks}
    now |= {row: score for row in grade.rubric if (score := grade.set_score(row)) is not None}
    now |= {} if grade.waits_for_days_late else {LATE: grade.days_late}
    now |= {BONUS: grade.set_score(BONUS) or 0}
    return {
        "label": grade.label,
        "name": grade.name,
        "page": shown and quote(page_of(shown)),
        "hasTasks": bool(grade.results),
        "isExcusedElsewhere": grade.is_excused and EXCUSED not in marks,
        "marks": marks,
        "now": {what: points(score) for what, score in now.items()} | {TOTAL: points(grade.score)},
    }
