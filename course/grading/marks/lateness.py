"""How late work is, from what the download, the worksheet and the class file say."""

import math
from datetime import datetime, timedelta

from course.grading.intake.class_file import Assignment
from course.grading.intake.handed_in import Flag
from course.grading.intake.moodle_columns import Arrival
from course.grading.marks.grades import LATE, Grade

_TO_CORRECT = "Enter the days late on the class page, if you know better."


def apply_late_rule(
    grade: Grade, arrival: Arrival, assignment: Assignment, extension: datetime | None
) -> None:
    """Set a grade's lateness. A doubt goes the student's way, and is flagged if points hang on it.

    The dates of files are never used: copying a folder changes them, and so can a student.
    """
    rule = assignment.late
    deadline = extension or (None if arrival.has_extension else assignment.due)
    if (given := grade.set_score(LATE)) is not None:
        grade.days_late = given
    elif deadline and (moment := arrival.moment):
        grade.days_late = max(0, math.ceil((moment - deadline) / timedelta(days=1)))
    elif not (grade.submission.late or arrival.is_late):
        grade.days_late = 0
    elif extension:
        text = f"It came after the due date, and is taken to be within the extension. {_TO_CORRECT}"
        if rule.most:
            grade.flags.append(Flag("late", text))
    else:
        grade.days_late = 1
        text = f"It is not known how late this is, so one day was counted. {_TO_CORRECT}"
        if rule.per_day < rule.most:
            grade.flags.append(Flag("late", text))
    grade.late_percent = rule.percent(grade.days_late)
