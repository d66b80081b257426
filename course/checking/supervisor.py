"""Check code that may do anything at all, in other processes and within limits."""

import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Self

from course.checking.jobs import Job, Setup
from course.checking.limits import Limits
from course.checking.remarks import with_notes
from course.checking.verdicts import StageResult, Verdict
from course.curriculum import Unit
from course.curriculum.installed import ROOT

# The worker uses this very copy of the course. With -P, and with ROOT moved to the end of the
# path, a student's stray `random.py` is never imported.
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); import course, game; "
    "sys.path.append(sys.path.pop(0)); from course.checking.worker import main; main()"
)
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # Sets have the same order on every run, and so do verdicts.
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",  # pygame imports numpy if it is there. Threads do not fork.
}


class CheckerFault(Exception):
    """The checking machinery or the hook failed. It says nothing about the student's code."""


class Supervisor:
    """A warm worker that checks one stage at a time. For several at once, make several.

    with Supervisor() as supervisor:
        result = supervisor.check(4, Path("lessons"))
    """

    def __init__(
        self,
        units: Sequence[Unit] = (),
        *,
        limits: Limits | None = None,
        hook: str | None = None,
        environment: Mapping[str, str] | None = None,
        portable: bool = sys.platform != "linux",
    ) -> None:
        """Start the worker, which gets ready for `stages` in the background.

        `hook`, written `"module:function"`, is called as `function(stage, work)` in the student's
        process, before any file of theirs is read. By then the reference for this stage and later
        ones is no longer needed; earlier stages and `game` may still be read.
        `environment` replaces this process's environment variables.
        `portable` does without fork and Unix timers. Its monitor still enforces every limit but
        the size of files.
        """
        setup = json.dumps(
            [Setup(limits or Limits(), hook, portable), [unit.key for unit in units]]
        )
        self._portable = portable
        self._busy = False
        same_file_names = ["-X", "utf8"] if sys.flags.utf8_mode else []
        self._worker = subprocess.Popen(
            [sys.executable, *same_file_names, "-P", "-c", _START, setup, str(ROOT)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**(os.environ if environment is None else environment), **_ENVIRONMENT},
            # Keep the terminal's Ctrl-C away from it: the first on Unix, the second on Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def check(
        self,
        unit: Unit,
        work: Path,
        *,
        seed: int = 0,
        only: Collection[str] | None = None,
    ) -> StageResult:
        """Return a verdict for every task of the stage, or for those named in `only`.

        If the hook raises, no student's code runs and this raises `CheckerFault`.
        """
        work = work.resolve()
        job = Job(unit.key, str(work), seed, None if only is None else list(only))
        assert self._worker.stdin and self._worker.stdout
        self._busy = True
        with contextlib.suppress(OSError):  # A dead worker gives no answer, which is dealt with.
            self._worker.stdin.write(json.dumps(job).encode() + b"\n")
            self._worker.stdin.flush()
        answer = json.loads(self._worker.stdout.readline() or "{}")
        self._busy = False
        if "verdicts" not in answer:
            raise CheckerFault(answer.get("fault", "The checking process has ended."))
        return with_notes(unit, [Verdict(*fields) for fields in answer["verdicts"]], work)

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
