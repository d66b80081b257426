"""The short-lived process in which a student's code runs. It reports over a socket."""

import contextlib
import gc
import importlib
import json
import os
import pkgutil
import signal
import socket
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

from course.checking.engine import check_stage
from course.checking.jobs import Job, Setup
from course.checking.limits import forbid_reading, restrict_this_process, ticking
from course.checking.plan import forget_later_plans, prepare
from course.checking.verdicts import Verdict
from course.curriculum.installed import CHECKERS, COURSE, SOLUTIONS
from course.runner.stopwatch import Stopwatch
from course.stages import LAST, reference


def warm_up(stages: Sequence[int], hook: str | None) -> None:
    """Do everything that does not depend on the student."""
    if hook:
        pkgutil.resolve_name(hook)
    for stage in stages:
        for library in prepare(stage).libraries:
            importlib.import_module(library)
    gc.freeze()  # The collector would otherwise touch, and so copy, every page after a fork.


def main(
    channel: socket.socket,
    setup: Setup,
    stages: Sequence[int],
    inherited: Sequence[int],
) -> None:
    """Wait for one job, send `ready` once it is safe to load the student's code, then verdicts."""

    def send(**message: object) -> None:
        channel.sendall(json.dumps(message).encode() + b"\n")

    for descriptor in inherited:
        os.close(descriptor)
    if sys.platform != "win32":
        os.setsid()  # So that whatever the code starts can be stopped along with it.
    limits = setup.limits
    stopwatch = Stopwatch(limits.cpu_seconds)
    try:
        warm_up(stages, setup.hook)
        with channel.makefile("rb") as lines:
            if not (line := lines.readline()):
                return
        fields, verdicts = json.loads(line)
        job, done = Job(*fields), [Verdict(*verdict) for verdict in verdicts]
        stage, work = job.stage, Path(job.work)
        warm_up([stage], None)
        forget_later_plans(stage)
        os.dup2(1, 2)  # Standard output already leads nowhere.
        if not setup.portable and sys.platform != "win32":
            signal.signal(signal.SIGUSR1, lambda *_: stopwatch.expire())
            restrict_this_process(limits, len(prepare(stage).manifest.tasks))
        if setup.hook:
            pkgutil.resolve_name(setup.hook)(stage, work)
        if work != SOLUTIONS:
            answers = CHECKERS.with_name("answers")
            forbid_reading([answers, *map(reference, range(stage, LAST + 1))])
        sys.dont_write_bytecode = True
    except Exception:
        send(fault=traceback.format_exc())
        return

    send(ready=True)
    with ticking(stopwatch, portable=setup.portable), contextlib.suppress(KeyboardInterrupt):
        for verdict in check_stage(
            COURSE[stage],
            work,
            seed=job.seed,
            only=job.only,
            done=done,
            stopwatch=stopwatch,
            on_reliance=lambda task: send(relies_on=task),
        ):
            send(**verdict._asdict())
