"""Run the checking engine on many submissions at once."""

import contextlib
import hashlib
import os
import queue
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from course.checking.supervisor import CheckerFault, Supervisor
from course.checking.verdicts import StageResult
from course.curriculum import Task
from course.curriculum.installed import COURSE
from course.grading.intake.handed_in import StageFiles
from course.grading.scratch import clean_environment
from course.stages import FOLDERS, reference
from game.errors import UserError

CHOICES = """\
Students' code would run with all your rights, so nothing was graded. You can:

  - on Windows, install WSL 2 and run this command there;
  - run it in a Linux container or virtual machine;
  - let Gradescope run the checks: see `tanks gradescope --help`;
  - add --no-sandbox, if you trust the code or this computer holds nothing of value."""


class Settings(NamedTuple):
    """What a class is graded on, and how."""

    stages: list[int]
    seed: int = 0
    skip_desktop: bool = False
    sandbox: bool = True

    def tasks(self, stage: int) -> list[Task]:
        """Return the tasks of a stage that count."""
        tasks = COURSE[stage].tasks
        return [task for task in tasks if not (self.skip_desktop and task.needs_desktop)]

    def grade_alike(self, other: "Settings") -> bool:
        """Return whether both give the same scores, with or without a sandbox."""
        return self._replace(sandbox=other.sandbox) == other

    @property
    def max_score(self) -> int:
        """Full marks."""
        return sum(task.points for stage in self.stages for task in self.tasks(stage))


class Job(NamedTuple):
    """One stage of one submission."""

    stage: int
    files: StageFiles

    def key(self, settings: Settings) -> str:
        """Return a digest of all that the result depends on, but for the course itself."""
        facts = (self.stage, sorted(self.files.items()), settings[1:])
        return hashlib.sha256(repr(facts).encode()).hexdigest()


def why_no_sandbox() -> str | None:
    """Return a sentence if this computer cannot make the sandbox."""
    if sys.platform != "linux":
        return "The sandbox needs Linux."
    try:
        import landlockpy

        import course.grading.syscalls  # noqa: F401
    except ImportError as error:
        return f"The sandbox needs the package {error.name}. Install it with pip."
    except (RuntimeError, OSError):
        return "The sandbox needs libseccomp. On Debian and Ubuntu: apt install libseccomp2."
    if not landlockpy.supported():
        return "The sandbox needs Landlock, which this kernel lacks or has switched off."
    return None


def all_cores() -> int:
    """Return the number of cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Checker:
    """Checks one stage. Its worker has never loaded a later one, which would hold the answers."""

    def __init__(self, stage: int, settings: Settings) -> None:
        self.stage = stage
        self.settings = settings
        hook = "sandbox:enter" if settings.sandbox else "scratch:move_in"
        self.supervisor = Supervisor(
            [COURSE[stage]], hook=f"course.grading.{hook}", environment=clean_environment()
        )

    def prove(self) -> None:
        """Check the reference. If that loses a point here, no student's result can be trusted."""
        files = {path.name: path.read_bytes() for path in reference(self.stage).glob("*.py")}
        for verdict in self.check(files).unfinished:
            raise CheckerFault(f"The course's own {verdict.name} fails here:\n{verdict.message}")

    def check(self, files: StageFiles) -> StageResult:
        """Check a copy of the files, in a scratch folder that is removed afterwards."""
        scratch = tempfile.TemporaryDirectory(prefix="tanks-", ignore_cleanup_errors=True)
        try:
            work = Path(scratch.name, "lessons")
            (folder := work / FOLDERS[self.stage]).mkdir(parents=True)
            for name, data in files.items():
                (folder / name).write_bytes(data)
            names = [task.name for task in self.settings.tasks(self.stage)]
            return self.supervisor.check(
                COURSE[self.stage], work, seed=self.settings.seed, only=names
            )
        finally:
            with contextlib.suppress(RecursionError):  # Folders nested by the thousand.
                scratch.cleanup()


class Pool:
    """Starts on the jobs at once. Use it in a `with`, and take the `results`."""

    def __init__(self, jobs: Mapping[str, Job], settings: Settings, workers: int) -> None:
        self._count = len(jobs)
        self._settings = settings
        self._waiting = sorted(jobs.items(), key=lambda item: item[1].stage, reverse=True)
        self._done: queue.SimpleQueue[tuple[str, StageResult] | Exception] = queue.SimpleQueue()
        self._checkers: set[Checker] = set()
        self._lock = threading.Lock()
        self._threads = [threading.Thread(target=self._work) for _ in range(workers)]

    def __enter__(self) -> "Pool":
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._waiting.clear()
            for checker in self._checkers:
                checker.supervisor.close()
        for thread in self._threads:
            thread.join()

    def results(self) -> Iterator[tuple[str, StageResult]]:
        """Yield each job's key and result, as they come."""
        while self._count:
            try:
                outcome = self._done.get(timeout=1)  # On Windows, Ctrl-C ends no endless wait.
            except queue.Empty:
                continue
            if isinstance(outcome, CheckerFault):
                raise UserError(f"Grading stopped, through no student's fault. {outcome}")
            if isinstance(outcome, Exception):
                raise outcome
            self._count -= 1
            yield outcome

    def _work(self) -> None:
        checker = None
        try:
            while True:
                with self._lock:
                    if not self._waiting:
                        return
                    key, job = self._waiting.pop()
                    is_new = checker is None or checker.stage != job.stage
                    if checker is None or is_new:
                        if checker:
                            self._checkers.remove(checker)
                            checker.supervisor.close()
                        checker = Checker(job.stage, self._settings)
                        self._checkers.add(checker)
                if is_new:
                    checker.prove()
                self._done.put((key, checker.check(job.files)))
        except Exception as error:
            self._done.put(error)
