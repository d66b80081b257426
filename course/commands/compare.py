"""Once a task passes, see the course's answer beside yours, and why it is written that way."""

import argparse

from course.commands import add_work
from course.curriculum.comparing import can_compare
from course.curriculum.installed import COURSE
from course.packs.adding import course_in
from course.tutor import views
from course.tutor.naming import task_meant
from course.tutor.side_by_side import show_comparison
from course.workspace import find_work
from game.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", metavar="TASK", help="a task's name, such as overlaps")
    add_work(parser)


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    course = course_in(work, COURSE)
    meant = task_meant(course, args.task, work)
    if not meant or meant[1].name != args.task:
        names = ", ".join(task.name for task in course.parse(args.task).tasks)
        raise UserError(f"Name one of its tasks: {names}.")
    unit, verdict = meant
    if not can_compare(unit):
        raise UserError(f"Only the stages have answers to compare with, and this is {unit.label}.")
    if verdict.status != "passed":
        print(
            f"{verdict.name} does not pass yet, and you will learn more by getting there first.\n"
            f"Try `tanks hint {verdict.name}` or `tanks debug {verdict.name}`."
        )
        return 1
    show_comparison(views.Terminal(), unit, verdict.name, work)
    return 0
