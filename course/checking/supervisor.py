"""Check code that may do anything at all, in other processes and within limits."""

import contextlib
import json
import pickle
import subprocess
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Self

from course.boxes.choosing import Sandbox
from course.boxes.limits import Limits
from course.boxes.processes import start_python
from course.checking.jobs import Job, Setup
from course.checking.remarks import with_notes
from course.checking.verdicts import StageResult, Verdict, verdict_on
from course.curriculum import Unit
from course.problems import CheckerFault

HIDDEN = "It passes the checks that you have, but not one of your teacher's hidden checks."


class Supervisor:
    """A warm worker that checks one unit at a time. For several at once, make several.

    with Supervisor() as supervisor:
        result = supervisor.check(COURSE[4], Path("lessons"))
    """

    def __init__(
        self,
        units: Sequence[Unit] = (),
        *,
        limits: Limits | None = None,
        sandbox: Sandbox | None = None,
        portable: bool = sys.platform != "linux",
    ) -> None:
        """Start the worker, which gets ready for `units` in the background.

        With a `sandbox`, the code runs in a box. Without one it runs beside the checkers, which is
        quicker, and is only for a student's own code on their own computer.
        `portable` does without fork and Unix timers. Its monitor still enforces every limit but
        the size of files.
        """
        self._portable = portable
        self._busy = False
        self._worker = start_python(
            "course.checking.worker",
            # Keep the terminal's Ctrl-C away from it: the first on Unix, the second on Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._send((Setup(limits or Limits(), sandbox, portable), list(units)))

    def check(
        self, unit: Unit, work: Path, *, seed: int = 0, only: Collection[str] | None = None
    ) -> StageResult:
        """Return a verdict for every task of the unit, or for those named in `only`."""
        work = work.resolve()
        verdicts = self._run(Job(unit, work, seed, None if only is None else list(only)))
        if whole := unit.with_hidden_checks:
            # Hidden checks come last, in a box of their own, and only a yes or no is kept. Code
            # could smuggle their cases into any output, error, line number or later verdict.
            passed = [verdict.name for verdict in verdicts if verdict.status == "passed"]
            lost = {
                v.name: verdict_on(unit, unit.task(v.name), "failed", message=HIDDEN, cause=HIDDEN)
                for v in self._run(Job(whole, work, seed, passed))
                if v.status != "passed"
            }
            verdicts = [lost.get(verdict.name, verdict) for verdict in verdicts]
        return with_notes(unit, verdicts, work)

    def close(self) -> None:
        """Stop the worker, and the check that it is running."""
        # On Windows, `terminate` would leave the worker no chance to stop its spare process.
        if self._busy or not self._portable:
            self._worker.terminate()
        with contextlib.suppress(OSError):
            self._worker.__exit__(None, None, None)
        self._worker.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _run(self, job: Job) -> list[Verdict]:
        assert self._worker.stdout
        self._busy = True
        self._send(job)
        answer = json.loads(self._worker.stdout.readline() or "{}")
        self._busy = False
        if "verdicts" not in answer:
            raise CheckerFault(answer.get("fault", "The checking process has ended."))
        return [Verdict(*fields) for fields in answer["verdicts"]]

    def _send(self, message: object) -> None:
        assert self._worker.stdin
        with contextlib.suppress(OSError):  # A dead worker gives no answer, which is dealt with.
            self._worker.stdin.write(pickle.dumps(message))
            self._worker.stdin.flush()
