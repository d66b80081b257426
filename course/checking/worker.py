"""The warm process behind a `Supervisor`. It runs neither checkers nor a student's code itself.

It reads one job at a time, and answers each with a line of JSON. On Linux a child is a fork of this
process, which has the checkers loaded. Elsewhere a fresh process is kept ready.
"""

import contextlib
import json
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Sequence
from typing import Any

from course.boxes.processes import take_standard_pipes
from course.checking.child import warm_up
from course.checking.jobs import Job, Setup
from course.checking.monitor import Child
from course.checking.verdicts import Verdict, verdict_on
from course.curriculum import Unit
from course.problems import CheckerFault, Problem


class Worker:
    """Runs jobs, each in as many children as it takes to get a verdict for every task."""

    def __init__(self, setup: Setup, private: Sequence[int]) -> None:
        self.setup = setup
        self.private = private
        self.child: Child | None = None

    def get_ready(self, units: Sequence[Unit]) -> None:
        """Do now what would otherwise delay the next job on one of these units."""
        if self.setup.portable or self.setup.sandbox:
            self._start_child(units)
        else:
            warm_up(units)

    def run(self, job: Job) -> list[Verdict]:
        """Return the verdicts. A task that kills its child costs only itself."""
        tasks = [t for t in job.unit.tasks if job.only is None or t.name in job.only]
        done: list[Verdict] = []
        while len(done) < len(tasks):
            self.get_ready([job.unit])
            child, is_unharmed = self._start_child([]), False
            try:
                child.start(job, done)
                for task in tasks[len(done) :]:
                    done.append(child.verdict(job.unit, task))
                is_unharmed = bool(self.setup.sandbox)
            except Problem as problem:
                words = {"message": problem.message, "cause": problem.cause}
                done.append(verdict_on(job.unit, tasks[len(done)], problem.status, **words))
            finally:
                if not is_unharmed:
                    self.stop_child()
        return done

    def stop_child(self) -> None:
        """Stop the child, if there is one."""
        child, self.child = self.child, None
        if child:
            child.stop()

    def _start_child(self, units: Sequence[Unit]) -> Child:
        _hold_sigterm(True)
        try:
            self.child = self.child or Child(self.setup, units, self.private)
        finally:
            _hold_sigterm(False)
        return self.child


def _hold_sigterm(hold: bool) -> None:
    """Put off being stopped during a fork, where Python would print the exit and carry on."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, [signal.SIGTERM])


def _answer(worker: Worker, job: Job) -> dict[str, Any]:
    try:
        return {"verdicts": worker.run(job)}
    except CheckerFault as error:
        return {"fault": str(error)}
    except Exception:
        return {"fault": traceback.format_exc()}


def main() -> None:
    """Serve jobs until standard input is closed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the supervisor to deal with.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    jobs, answers = take_standard_pipes()
    if not jobs.peek(1):
        return
    setup, units = pickle.load(jobs)
    worker = Worker(setup, [jobs.fileno(), answers.fileno()])
    try:
        while True:
            with contextlib.suppress(Exception):  # The job meets the same fault, and reports it.
                worker.get_ready(units)
            if not jobs.peek(1):
                break
            job = pickle.load(jobs)
            units = [job.unit]
            answers.write(json.dumps(_answer(worker, job)).encode() + b"\n")
            answers.flush()
    finally:
        worker.stop_child()
        os._exit(0)  # Someone is waiting for this, and there is nothing worth tidying up.
