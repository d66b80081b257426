"""Check one stage, or all of them, and give the points."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from course.checking.remembered import check_and_remember
from course.checking.supervisor import Supervisor
from course.checking.verdicts import StageResult, report
from course.commands import add_stage, add_work
from course.curriculum.installed import COURSE
from course.packs.adding import course_in
from course.workspace import find_work


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage(parser, default="the thirteen", or_pack=True)
    add_work(parser)
    parser.add_argument(
        "--seed", metavar="N", type=int, default=0, help="draw other generated cases"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    stages = [course_in(work, COURSE).parse(args.stage)] if args.stage else COURSE.stages
    with Supervisor(stages[:1]) as supervisor:
        if args.work or args.seed:  # Leave no notes beside a folder that may be someone else's.
            results = [supervisor.check(stage, work, seed=args.seed) for stage in stages]
        else:
            results = [check_and_remember(supervisor, stage, work) for stage in stages]
    if args.json:
        print(json.dumps(report(results), indent=2))
    else:
        _show(results, work)
    return int(any(result.unfinished for result in results))


def _show(results: Sequence[StageResult], work: Path) -> None:
    from course.tutor import views

    terminal = views.Terminal()
    width = terminal.width
    tasks = [task for result in results for task in result.tasks]
    # The tasks of a file that cannot be loaded all have the same message. Once is enough.
    wrong = {t.message: t for t in reversed(tasks) if t.status in ("failed", "error", "timeout")}
    failures = [views.details(task, work, width) for task in tasks if task in wrong.values()]
    if len(results) > 1:
        terminal.show(views.progress(results), *failures, views.notes(results, width))
        return

    (result,) = results
    printed = [views.printed(task) for task in tasks if task.output and task.status == "passed"]
    upcoming = result.next_task
    if upcoming is None and not result.unit.is_playable:
        advice = "All passed."
    elif upcoming is None:
        advice = f"All passed. See it run with `tanks play {result.stage} --mine`."
    else:
        advice = f"Stuck? `tanks hint {result.stage}` gives a hint."
    terminal.show(
        views.heading(result),
        views.task_list(result),
        *printed[:1],
        *(failures or ([views.details(upcoming, work, width)] if upcoming else [])),
        views.notes(results, width),
        views.prose(advice, width, ""),
    )
