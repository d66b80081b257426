"""The process in which the checkers run. It reports over a socket.

A student's own code runs in it too, and then it takes one job. Code that nobody has vetted runs in
a box instead, and then it is the judge of one job after another.
"""

import contextlib
import gc
import importlib
import json
import os
import pickle
import socket
import sys
import traceback
from collections.abc import Iterator, Sequence

from course.boxes.box import Boxes
from course.boxes.choosing import open_boxes
from course.boxes.limits import forbid_reading, restrict_this_process, ticking
from course.checking.engine import check_stage, runner_here
from course.checking.jobs import Job, Setup
from course.checking.plan import forget_later_plans, prepare
from course.checking.trial import AnyRunner
from course.curriculum import Unit
from course.curriculum.own_files import paths_of
from course.problems import CheckerFault
from course.runner.stopwatch import Stopwatch


def warm_up(units: Sequence[Unit]) -> None:
    """Do everything that does not depend on the student."""
    for unit in units:
        plan = prepare(unit)
        for library in plan.libraries:
            importlib.import_module(library)
        runner_here(plan, unit.reference.parent, Stopwatch())  # The second is quicker to make.
    gc.freeze()  # The collector would otherwise touch, and so copy, every page after a fork.


def main(
    channel: socket.socket, setup: Setup, units: Sequence[Unit], inherited: Sequence[int]
) -> None:
    """For each job, send `ready` once only the student's code can go wrong, then verdicts."""

    def send(**message: object) -> None:
        channel.sendall(json.dumps(message).encode() + b"\n")

    def more_time() -> None:
        stopwatch.reset()
        send(more_time=True)

    for descriptor in inherited:
        os.close(descriptor)
    if sys.platform != "win32":
        os.setsid()  # So that whatever it starts can be stopped along with it.
    stopwatch = Stopwatch(setup.childs_limits.cpu_seconds)
    try:
        boxes = setup.sandbox and open_boxes(setup.sandbox, setup.limits)
        warm_up(units)
        with channel.makefile("rb") as jobs, ticking(stopwatch, portable=setup.portable):
            while jobs.peek(1):
                job, done = pickle.load(jobs)
                with _runner(job, setup, boxes, stopwatch) as runner:
                    send(ready=True)
                    for verdict in check_stage(
                        job.unit,
                        job.work,
                        seed=job.seed,
                        only=job.only,
                        done=done,
                        stopwatch=stopwatch,
                        on_reliance=lambda task: send(relies_on=task),
                        on_more_time=more_time,
                        runner=runner,
                    ):
                        send(**verdict._asdict())
        if boxes:
            boxes.close()
    except KeyboardInterrupt:  # The student's code raised it.
        pass
    except Exception as error:
        with contextlib.suppress(OSError):
            send(fault=str(error) if isinstance(error, CheckerFault) else traceback.format_exc())


@contextlib.contextmanager
def _runner(
    job: Job, setup: Setup, boxes: Boxes | None, stopwatch: Stopwatch
) -> Iterator[AnyRunner]:
    unit, plan = job.unit, prepare(job.unit)
    for library in plan.libraries:
        importlib.import_module(library)
    if boxes:
        from course.boxes.boxed import BoxedRunner

        earlier = [stage.reference for stage in unit.earlier]
        folder = job.work / unit.folder
        files = paths_of(unit, folder)
        with BoxedRunner(boxes, plan.brief, folder, files, earlier, plan.libraries) as runner:
            yield runner
        return

    forget_later_plans(unit)
    os.dup2(1, 2)  # Standard output already leads nowhere.
    if not setup.portable:
        restrict_this_process(setup.limits)
    if job.work != unit.shelf.references:
        answers = [unit.shelf.references, unit.shelf.checkers.with_name("answers")]
        forbid_reading(answers, but=[stage.reference for stage in unit.earlier])
    sys.dont_write_bytecode = True
    yield runner_here(plan, job.work, stopwatch)
