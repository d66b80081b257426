"""How late work is, from what the download, the worksheet and the class file say."""

import math
from dataclasses import replace
from datetime import datetime, timedelta

from course.grading.intake.class_file import Assignment
from course.grading.intake.handed_in import Flag
from course.grading.intake.moodle_columns import Arrival
from course.grading.marks.grades import LATE, Grade

_ASK = "There is no score until you enter the days late on the class page, or in overrides.csv."


def apply_late_rule(
    grade: Grade, arrival: Arrival, assignment: Assignment, extension: datetime | None
) -> None:
    """Set a grade's lateness. If points hang on what is not known, the score waits for it.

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
    else:
        grade.days_late = 0 if extension else 1  # The least that it can be.
        mildest = replace(grade, late_percent=rule.percent(grade.days_late))
        if mildest.score != replace(grade, late_percent=rule.most).score:
            unknown = "whether it is within the extension" if extension else "by how much"
            text = f"The download says that this is late, but not {unknown}. {_ASK}"
            grade.flags.append(Flag("late", text))
    grade.late_percent = rule.percent(grade.days_late)
