"""Watch the process that runs a student's code, and trust nothing that it says."""

import contextlib
import json
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Sequence
from typing import Any, get_args

from course.checking import child
from course.checking.jobs import Job, Setup
from course.checking.limits import MEGABYTE
from course.checking.usage import POLL, Usage
from course.checking.verdicts import Verdict, verdict_on
from course.curriculum import Task, Unit
from course.problems import Problem, Status, Waiting
from course.wording import printable

GRACE = 1.0
"""How long after a limit the child has to report it by itself, with a line number."""
MAX_REPORT = 200_000

TOO_SLOW = (
    "Your code ran for too long and was stopped. It is probably in an endless loop, "
    "or waiting for something that never happens."
)
TOO_BIG = "Your code used too much memory and was stopped. Does a list grow without end?"
CRASHED = (
    "Python itself ended while your code was running, so this task got no result. "
    "Does the code end or crash the process, as os._exit() and os.abort() do?"
)


class Child:
    """A process that takes one job."""

    def __init__(self, setup: Setup, stages: Sequence[int], private: Sequence[int]) -> None:
        """`private` lists the file descriptors that a forked child must close."""
        self.limits = setup.limits
        self.portable = setup.portable
        self.channel, far_end = socket.socketpair()
        self._received = b""
        context: Any = multiprocessing.get_context("spawn" if self.portable else "fork")
        inherited = [] if self.portable else [*private, self.channel.fileno()]
        self.process = context.Process(target=child.main, args=(far_end, setup, stages, inherited))
        self.process.start()
        far_end.close()

    def start(self, job: Job, done: Sequence[Verdict]) -> None:
        """Hand over the rest of a job. Raises `RuntimeError` if the child could not get ready."""
        with contextlib.suppress(OSError):  # A child that gave up has said why.
            self.channel.sendall(json.dumps([job, done]).encode() + b"\n")
        while (answer := self._receive()) is None:
            pass
        if not answer.get("ready"):
            raise RuntimeError(answer.get("fault", "The checking process did not start."))

    def verdict(self, manifest: Unit, task: Task) -> Verdict:
        """Wait for the verdict on a task. Raises `Problem` if the child has to be given up."""
        usage = Usage(self.process.pid)
        answer, other = self._await(usage), None
        try:
            if answer.get("relies_on") in [each.name for each in manifest.tasks]:
                other = answer["relies_on"]
                answer = self._await(usage)
            if answer.get("name") != task.name or answer.get("status") not in get_args(Status):
                raise Problem("error", CRASHED)
        except Problem as problem:
            raise Waiting(task.name, other) if other else problem from None
        texts = {
            field: printable(str(answer.get(field, "")), MAX_REPORT)
            for field in ("message", "cause", "output", "check")
        }
        line = answer.get("line")
        return verdict_on(
            manifest, task, answer["status"], line=line if type(line) is int else None, **texts
        )

    def stop(self) -> None:
        """End the process, and any that it started."""
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.join()
        self.process.close()
        self.channel.close()

    def _await(self, usage: Usage) -> dict[str, Any]:
        """Return the next message. Raises `Problem` if a limit is passed first."""
        while (answer := self._receive()) is None:
            usage.sample()
            self._enforce(usage)
        return answer

    def _enforce(self, usage: Usage) -> None:
        limits = self.limits
        if usage.memory > limits.memory_mb * MEGABYTE:
            raise Problem("error", TOO_BIG)
        if (
            usage.cpu > limits.cpu_seconds + GRACE
            or usage.asleep > limits.sleep_seconds + GRACE
            or usage.wall > limits.wall_seconds
        ):
            raise Problem("timeout", TOO_SLOW)
        if usage.asleep > limits.sleep_seconds and not self.portable and sys.platform != "win32":
            os.kill(self.process.pid, signal.SIGUSR1)

    def _receive(self) -> dict[str, Any] | None:
        """Return the next message, None if there is none yet, or {} if there never will be."""
        self.channel.settimeout(POLL)
        try:
            if b"\n" not in self._received:
                data = self.channel.recv(MAX_REPORT)
                self._received += data
                if not data or len(self._received) > 10 * MAX_REPORT:
                    return {}
            line, complete, rest = self._received.partition(b"\n")
            if not complete:
                return None
            self._received = rest
            return dict(json.loads(line))
        except TimeoutError:
            return None
        except (OSError, ValueError, TypeError, RecursionError):
            return {}
