"""Show how far you are in each stage, and what to do next."""

import argparse
import json

from rich.text import Text

from course.checking.remembered import results_for
from course.checking.verdicts import report
from course.commands import add_work
from course.curriculum.installed import COURSE
from course.curriculum.own_files import started
from course.packs.adding import course_in
from course.packs.pack import packs_in
from course.tutor import views
from course.tutor.position import current_stage
from course.upgrading.refreshing import reminder
from course.workspace import find_work
from game.errors import UserError

WELCOME = """Welcome to Tanchiki: thirteen stages, one tank game, and the code is yours.

  tanks init my-tanks    start the course in a new folder
  tanks play             play the finished game
  tanks --help           list every command

Already started? Go into your folder and run `tanks` there."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work(parser)
    parser.add_argument("--json", action="store_true", help="print what `tanks check --json` does")


def run(args: argparse.Namespace) -> int:
    terminal = views.Terminal()
    try:
        work = find_work(args.work)
    except UserError:
        if args.work or args.json:
            raise
        terminal.show(views.prose(WELCOME, terminal.width, ""))
        return 0
    results = list(results_for(COURSE.stages, work))
    if args.json:
        print(json.dumps(report(results), indent=2))
        return 0

    course = course_in(work, COURSE)
    others = [*started(course, work), *packs_in(course)]
    current = current_stage(course, work)
    if current and current.next_task:
        advice = [
            Text("Next: ") + views.title(current.next_task, work),
            views.prose("Run `tanks learn`, and it is checked each time you save.", 80, ""),
        ]
    else:
        words = "Nothing is left to do here. `tanks play --mine` plays your own game."
        advice = [views.prose(words, terminal.width, "")]
    if sentence := reminder(COURSE, work):
        advice.append(views.prose(sentence, terminal.width, ""))
    terminal.show(
        views.progress(results, current.stage if current else None),
        views.progress(list(results_for(others, work)), current and current.stage),
        views.notes(results, terminal.width),
        *advice,
    )
    return 0
