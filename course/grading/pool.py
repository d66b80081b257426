"""Run the checking engine on many submissions at once."""

import hashlib
import os
import queue
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from course.checking.supervisor import Supervisor
from course.checking.verdicts import StageResult
from course.curriculum import Task, Unit
from course.curriculum.own_files import read_files
from course.grading.intake.handed_in import StageFiles
from course.grading.settings import Settings
from course.problems import CheckerFault
from game.errors import UserError


class Job(NamedTuple):
    """One unit of one submission."""

    unit: Unit
    files: StageFiles

    def key(self, settings: Settings) -> str:
        """Return a digest of all that the result depends on, but for the course and its box."""
        how = settings.seed, settings.skip_desktop, settings.sandbox != "none"
        facts = (self.unit.key, sorted(self.files.items()), how, *filter(None, [self.unit.edition]))
        return hashlib.sha256(repr(facts).encode()).hexdigest()


def all_cores() -> int:
    """Return the number of cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool:
    """Starts on the jobs at once. Use it in a `with`, and take the `results`.

    Each unit's reference is checked too. If that loses a point here, no result can be trusted.
    """

    def __init__(
        self,
        jobs: Mapping[str, Job],
        graded: Mapping[Unit, Sequence[Task]],
        settings: Settings,
        workers: int,
        secret: int,
    ) -> None:
        """A unit that needs a secret seed gets this one, unless the teacher has chosen another."""
        self._graded, self._settings, self._secret = graded, settings, secret
        self._waiting: deque[tuple[str | None, Job]] = deque()
        for unit in graded:
            if own := [(key, job) for key, job in jobs.items() if job.unit == unit]:
                reference = read_files(unit, unit.reference)
                self._waiting += [(None, Job(unit, reference)), *own]
        self._count = len(self._waiting)
        self._done: queue.SimpleQueue[tuple[str | None, StageResult] | Exception]
        self._done = queue.SimpleQueue()
        first = [job.unit for _, job in list(self._waiting)[:1]]
        self._supervisors = [
            Supervisor(first, sandbox=settings.sandbox) for _ in range(min(workers, len(jobs)))
        ]
        self._threads = [threading.Thread(target=self._work, args=[s]) for s in self._supervisors]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._waiting.clear()
        for supervisor in self._supervisors:
            supervisor.close()
        for thread in self._threads:
            thread.join()

    def results(self) -> Iterator[tuple[str, StageResult]]:
        """Yield each job's key and result, as soon as its unit's reference has passed."""
        proved: set[Unit] = set()
        held: list[tuple[str, StageResult]] = []
        for key, result in self._outcomes():
            if key:
                held.append((key, result))
            elif result.unfinished:
                lost = result.unfinished[0]
                if result.unit.edition:
                    raise _stopped(f"Your own {lost.name} fails. `tanks pack check` says why.")
                raise _stopped(f"The course's own {lost.name} fails here:\n{lost.message}")
            else:
                proved.add(result.unit)
            yield from (each for each in held if each[1].unit in proved)
            held = [each for each in held if each[1].unit not in proved]

    def _outcomes(self) -> Iterator[tuple[str | None, StageResult]]:
        while self._count:
            try:
                outcome = self._done.get(timeout=1)  # On Windows, Ctrl-C ends no endless wait.
            except queue.Empty:
                continue
            if isinstance(outcome, Exception):
                raise _stopped(str(outcome)) if isinstance(outcome, CheckerFault) else outcome
            self._count -= 1
            yield outcome

    def _work(self, supervisor: Supervisor) -> None:
        while True:
            try:
                key, job = self._waiting.popleft()
            except IndexError:
                return
            try:
                self._done.put((key, self._check(job, supervisor)))
            except Exception as error:
                self._done.put(error)
                return

    def _check(self, job: Job, supervisor: Supervisor) -> StageResult:
        with tempfile.TemporaryDirectory(prefix="tanks-") as scratch:
            work = Path(scratch, "lessons")
            (folder := work / job.unit.folder).mkdir(parents=True)
            for name, data in job.files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
            names = [task.name for task in self._graded[job.unit]]
            seed = self._settings.seed or (self._secret if job.unit.manifest.secret_seed else 0)
            return supervisor.check(job.unit, work, seed=seed, only=names)


def _stopped(reason: str) -> UserError:
    return UserError(f"Grading stopped, through no student's fault. {reason}")
