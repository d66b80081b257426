"""Which task a student means, by naming it, naming its stage, or saying nothing."""

from difflib import get_close_matches
from pathlib import Path

from course.checking.remembered import results_for
from course.checking.verdicts import Verdict
from course.curriculum import Curriculum, Unit
from course.tutor.position import current_stage
from game.errors import UserError


def task_meant(course: Curriculum, word: str | None, work: Path) -> tuple[Unit, Verdict] | None:
    """Return the task that `word` names, or else the next one to do, if there is one."""
    unit, name = _named(course, word) if word else (None, None)
    result = next(results_for([unit], work)) if unit else current_stage(course, work)
    verdict = result and next((t for t in result.tasks if t.name == name), result.next_task)
    return (result.unit, verdict) if result and verdict else None


def _named(course: Curriculum, word: str) -> tuple[Unit, str | None]:
    homes = {task.name: unit for unit in course for task in unit.tasks}
    if word in homes:
        return homes[word], word
    if any(letter.isdigit() for letter in word) or any(word == unit.key for unit in course):
        return course.parse(word), None
    close = get_close_matches(word, homes, n=1)
    raise UserError(f"There is no task {word!r}." + (f" Did you mean {close[0]}?" if close else ""))
