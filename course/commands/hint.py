"""Show the next hint: first a question, then the approach, then an outline."""

import argparse
from difflib import get_close_matches

from course.checking.remembered import results_for
from course.commands import add_work
from course.curriculum import Curriculum, Unit
from course.curriculum.installed import COURSE
from course.packs.adding import course_in
from course.tutor import views
from course.tutor.position import current_stage, next_hint
from course.workspace import find_work
from game.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "about",
        metavar="STAGE|TASK",
        nargs="*",
        help="a stage's number or a task's name (default: the task that you are on)",
    )
    add_work(parser)


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    course = course_in(work, COURSE)
    stage, name = _meant(args.about[-1], course) if args.about else (None, None)
    result = next(results_for([stage], work)) if stage else current_stage(course, work)
    verdict = result and next((t for t in result.tasks if t.name == name), result.next_task)
    if not result or not verdict:
        print("Every task there has passed. To read a task's hints anyway: tanks hint TASK")
        return 0

    task = result.unit.task(verdict.name)
    if not task.hints:
        print(f"{task.name} has no hints. Read its docstring once more.")
        return 0
    seen = next_hint(task, work)
    last = "That was the last hint. The lesson explains the idea, and its common mistakes."
    terminal = views.Terminal()
    terminal.show(
        views.title(verdict, work),
        views.hints(seen, len(task.hints), terminal.width),
        views.prose(
            last if seen == task.hints else "Ask again for more.", terminal.width, "", "dim"
        ),
    )
    return 0


def _meant(word: str, course: Curriculum) -> tuple[Unit, str | None]:
    """Return the stage that a word names, and the task if it names one."""
    homes = {task.name: unit for unit in course for task in unit.tasks}
    if word in homes:
        return homes[word], word
    if any(letter.isdigit() for letter in word) or any(unit.key == word for unit in course):
        return course.parse(word), None
    close = get_close_matches(word, homes, n=1)
    raise UserError(f"There is no task {word!r}." + (f" Did you mean {close[0]}?" if close else ""))
