"""The warm process behind a `Supervisor`. It never runs a student's code itself.

It reads one JSON job per line and answers each with one line. On Linux every job runs in a fork
of this process, which has the checkers loaded. Elsewhere a fresh process is kept ready.
"""

import contextlib
import json
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from typing import IO, Any

from course.checking.child import warm_up
from course.checking.jobs import Job, Setup
from course.checking.limits import Limits
from course.checking.monitor import Child
from course.checking.verdicts import Verdict, verdict_on
from course.curriculum.installed import COURSE
from course.problems import Problem


class Worker:
    """Runs jobs, each in as many children as it takes to get a verdict for every task."""

    def __init__(self, setup: Setup, private: Sequence[int]) -> None:
        self.setup = setup
        self.private = private
        self.spare: Child | None = None

    def get_ready(self, stages: Sequence[int]) -> None:
        """Do now what would otherwise delay the next job on one of these stages."""
        if not self.setup.portable:
            warm_up(stages, self.setup.hook)
        elif self.spare is None:
            self.spare = Child(self.setup, stages, self.private)

    def run(self, job: Job) -> list[Verdict]:
        """Return the verdicts. A task that kills its child costs only itself."""
        manifest = COURSE[job.stage]
        tasks = [t for t in manifest.tasks if job.only is None or t.name in job.only]
        done: list[Verdict] = []
        while len(done) < len(tasks):
            self.get_ready([job.stage])
            _hold_sigterm(True)
            child, self.spare = self.spare or Child(self.setup, [], self.private), None
            try:
                _hold_sigterm(False)
                child.start(job, done)
                for task in tasks[len(done) :]:
                    done.append(child.verdict(manifest, task))
            except Problem as problem:
                words = {"message": problem.message, "cause": problem.cause}
                done.append(verdict_on(manifest, tasks[len(done)], problem.status, **words))
            finally:
                child.stop()
        return done


def _hold_sigterm(hold: bool) -> None:
    """Put off being stopped during a fork, where Python would print the exit and carry on."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, [signal.SIGTERM])


def _answer(worker: Worker, job: Job, answers: IO[bytes]) -> None:
    try:
        answer: dict[str, Any] = {"verdicts": worker.run(job)}
    except Exception:
        _hold_sigterm(False)  # It may be the fork that failed.
        answer = {"fault": traceback.format_exc()}
    with contextlib.suppress(BrokenPipeError):  # The supervisor has been killed.
        answers.write(json.dumps(answer).encode() + b"\n")


def _answer_in_a_fork(worker: Worker, job: Job, answers: IO[bytes]) -> None:
    """Keep one student's verdicts and prints out of the memory that the next one inherits."""
    if sys.platform != "linux":
        raise NotImplementedError("Only Linux checks in forks.")
    _hold_sigterm(True)
    if (pid := os.fork()) == 0:
        try:
            _hold_sigterm(False)
            _answer(worker, job, answers)
            os._exit(0)
        finally:
            os._exit(1)
    try:
        _hold_sigterm(False)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    finally:
        os.kill(pid, signal.SIGTERM)  # If this process is told to stop, the fork stops its child.
        _, status = os.waitpid(pid, 0)
    if status:
        sys.exit()  # It may not have answered, and the supervisor would wait for ever.


def main() -> None:
    """Serve jobs until standard input is closed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the supervisor to deal with.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # Move the two pipes to where no child inherits them and no stray print reaches them.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    (limits, hook, portable), stages = json.loads(sys.argv[1])
    setup = Setup(Limits(*limits), hook, portable)
    worker = Worker(setup, [jobs.fileno(), answers.fileno()])
    try:
        while True:
            with contextlib.suppress(Exception):  # The job meets the same fault, and reports it.
                worker.get_ready(stages)
            if not (line := jobs.readline()):
                break
            job = Job(*json.loads(line))
            stages = [job.stage]
            if setup.hook and not setup.portable:
                _answer_in_a_fork(worker, job, answers)
            else:
                _answer(worker, job, answers)
    finally:
        if worker.spare:
            worker.spare.stop()
        os._exit(0)  # Someone is waiting for this, and there is nothing worth tidying up.
