"""Check many pieces of work, and never the same files twice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from course.checking.remembered import installation
from course.checking.verdicts import StageResult
from course.curriculum import Curriculum
from course.grading.out_folder import Store
from course.grading.pool import Job, Pool
from course.grading.settings import Settings


class Checks(NamedTuple):
    """A pool of sandboxes, with the output folder as its memory."""

    course: Curriculum
    settings: Settings
    workers: int
    store: Store

    def results(
        self,
        jobs: Sequence[Job],
        *,
        afresh: Sequence[Job] | None = None,
        meanwhile: Iterable[None] = (),
        doing: str = "Checking",
    ) -> list[StageResult]:
        """Return a result for each job. The steps of `meanwhile` share the wait.

        An upgrade makes results stale. But if some are to be made `afresh`, all others stand.
        """
        settings, store = self.settings, self.store
        maker = f"{installation()} {settings.sandbox}"
        keys = [job.key(settings) for job in jobs]
        waiting = {job.key(settings): job for job in afresh or ()}
        for key, job in zip(keys, jobs, strict=True):
            made_by, _ = store.get(key) or (None, None)
            if made_by is None or (afresh is None and made_by != maker):
                waiting[key] = job

        graded = settings.graded(self.course)
        console = Console(stderr=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with (
            Pool(waiting, graded, settings, self.workers, store.secret_seed()) as pool,
            Progress(*columns, console=console, disable=not console.is_terminal) as progress,
        ):
            bar = progress.add_task(doing, total=len(waiting), visible=bool(waiting))
            steps = iter(meanwhile)
            for done, (key, result) in enumerate(pool.results(), start=1):
                store.put(key, (maker, result.to_json()))
                progress.advance(bar)
                if not console.is_terminal and done % 100 == 0:
                    console.print(f"Checked {done} of {len(waiting)}", highlight=False)
                next(steps, None)
            for _ in steps:
                pass
        stored = (store.get(key)[1] for key in keys)
        return [StageResult.from_json(one, job.unit) for one, job in zip(stored, jobs, strict=True)]
