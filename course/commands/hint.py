"""Show the next hint: first a question, then the approach, then an outline."""

import argparse

from course.commands import add_work
from course.curriculum.installed import COURSE
from course.packs.adding import course_in
from course.tutor import views
from course.tutor.naming import task_meant
from course.tutor.position import next_hint
from course.workspace import find_work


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
    if not (meant := task_meant(course, args.about[-1] if args.about else None, work)):
        print("Every task there has passed. To read a task's hints anyway: tanks hint TASK")
        return 0

    unit, verdict = meant
    task = unit.task(verdict.name)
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
