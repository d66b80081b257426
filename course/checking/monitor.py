"""Watch the process in which the checkers run. A student's own code may be in it too."""

import contextlib
import json
import multiprocessing
import os
import pickle
import signal
import socket
import sys
from collections.abc import Sequence
from typing import Any, get_args

from course.boxes.box import CRASHED, TOO_BIG, TOO_SLOW
from course.boxes.limits import GRACE, MEGABYTE
from course.boxes.usage import POLL, Usage
from course.checking import child
from course.checking.jobs import Job, Setup
from course.checking.verdicts import Verdict, verdict_on
from course.curriculum import Task, Unit
from course.problems import CheckerFault, Problem, Status, Waiting
from course.wording import printable

MAX_REPORT = 200_000


class Child:
    """A process that takes a job at a time."""

    def __init__(self, setup: Setup, units: Sequence[Unit], private: Sequence[int]) -> None:
        """`private` lists the file descriptors that a forked child must close."""
        self.limits = setup.childs_limits
        self.portable = setup.portable
        self.is_judge = bool(setup.sandbox)
        self.channel, far_end = socket.socketpair()
        self._received = b""
        context: Any = multiprocessing.get_context("spawn" if self.portable else "fork")
        inherited = [] if self.portable else [*private, self.channel.fileno()]
        self.process = context.Process(target=child.main, args=(far_end, setup, units, inherited))
        self.process.start()
        far_end.close()

    def start(self, job: Job, done: Sequence[Verdict]) -> None:
        """Hand over the rest of a job. Raises `CheckerFault` if the child could not get ready."""
        with contextlib.suppress(OSError):  # A child that gave up has said why.
            self.channel.sendall(pickle.dumps((job, done)))
        while (answer := self._receive()) is None:
            pass
        if not answer.get("ready"):
            raise CheckerFault(answer.get("fault", "The checking process did not start."))

    def verdict(self, unit: Unit, task: Task) -> Verdict:
        """Wait for the verdict on a task. Raises `Problem` if the child has to be given up."""
        usage = Usage(self.process.pid)
        answer, other = self._await(usage), None
        try:
            while answer.get("relies_on") in [each.name for each in unit.tasks]:
                other = answer["relies_on"]
                answer = self._await(usage)
            if self.is_judge and "fault" in answer:
                raise CheckerFault(answer["fault"])
            if answer.get("name") != task.name or answer.get("status") not in get_args(Status):
                raise CRASHED
        except Problem as problem:
            raise Waiting(task.name, other) if other else problem from None
        texts = {
            field: printable(str(answer.get(field, "")), MAX_REPORT)
            for field in ("message", "cause", "output", "check", "lacks")
        }
        line = answer.get("line")
        return verdict_on(
            unit, task, answer["status"], line=line if type(line) is int else None, **texts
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
        while (answer := self._receive()) is None or "more_time" in answer:
            if answer:
                usage = Usage(self.process.pid)
            usage.sample()
            self._enforce(usage)
        return answer

    def _enforce(self, usage: Usage) -> None:
        limits = self.limits
        if usage.memory > limits.memory_mb * MEGABYTE:
            raise TOO_BIG
        if usage.cpu > limits.cpu_seconds + GRACE or usage.has_waited_beyond(limits):
            raise TOO_SLOW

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
