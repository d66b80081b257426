"""Run the checkers as pytest tests, and add up the points.

The reference runs inside pytest, like any code under test. A student's code runs under a
supervisor, so it gets the very verdicts of `tanks check` and cannot hang or end the session.
With `--pdb` it runs inside pytest too.
"""

import random
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from course.checking.checkers import Check, expand, find_checks, seeded
from course.checking.plan import prepare
from course.checking.supervisor import Supervisor
from course.checking.trial import Trial
from course.checking.verdicts import StageResult
from course.curriculum.installed import CHECKERS, COURSE, SOLUTIONS
from course.problems import Problem
from course.runner.loading import StageLoader
from course.runner.stopwatch import Stopwatch
from course.stages import NUMBERS
from course.wording import paragraphs


class CheckerRun:
    """The hooks of a pytest session that has checkers in it."""

    def __init__(self, config: pytest.Config, work: Path | None) -> None:
        self.work = work or SOLUTIONS
        self.seed: int = config.getoption("seed")
        self.supervisor = Supervisor() if work and not config.getoption("usepdb") else None
        self.loaders: dict[int, StageLoader] = {}
        self.results: dict[int, StageResult] = {}
        self.trial: Trial | None = None
        self.statuses: dict[int, dict[str, str]] = {}

    @contextmanager
    def code_for(self, item: pytest.Function) -> Iterator[object]:
        """Provide the `code` fixture."""
        if self.supervisor:
            yield None
            return
        stage, check = _identify(item)
        if stage not in self.loaders:
            self.loaders[stage] = StageLoader(prepare(stage), self.work)
        loader = self.loaders[stage]
        trial = Trial(loader, loader.plan.manifest.task(check.task), {}, Stopwatch())
        random.seed(self.seed)
        with loader.fresh(trial.watch):
            self.trial = trial
            yield trial.code

    def rng_for(self, item: pytest.Function) -> random.Random:
        """Provide the `rng` fixture."""
        return seeded(self.seed, _identify(item)[1].id)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        if self.supervisor or not _is_checker(item):
            return (yield)
        assert isinstance(item, pytest.Function)
        stage, check = _identify(item)
        statuses = self.statuses.setdefault(stage, {})
        before = statuses.get(check.task, "passed")
        statuses[check.task] = "failed"
        try:
            yield
            if self.trial and self.trial.stray_change:
                raise self.trial.stray_change
        except Problem as problem:
            raise pytest.fail.Exception(problem.message, pytrace=False) from None
        statuses[check.task] = before
        return None

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool | None:
        """Report what the supervisor found, instead of calling the checker here."""
        if not self.supervisor or not _is_checker(pyfuncitem):
            return None
        stage, check = _identify(pyfuncitem)
        if stage not in self.results:
            self.results[stage] = self.supervisor.check(COURSE[stage], self.work, seed=self.seed)
        verdict = {task.name: task for task in self.results[stage].tasks}[check.task]
        statuses = self.statuses.setdefault(stage, {})
        if statuses.setdefault(check.task, "passed") != "passed":
            pytest.skip(f"an earlier check of {check.task} did not pass")
        if verdict.status == "passed" or _comes_before(stage, check.id, verdict.check):
            return True
        statuses[check.task] = verdict.status
        place = f"{self.work / verdict.file}:{verdict.line or 1}"
        printed = verdict.output and f"Printed:\n{verdict.output}"
        pytest.fail(paragraphs(verdict.message, place, printed), pytrace=False)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if not self.statuses:
            return
        terminalreporter.section("points")
        score = out_of = 0
        for stage, statuses in sorted(self.statuses.items()):
            if stage in self.results:
                statuses = {task.name: task.status for task in self.results[stage].tasks}
            manifest = COURSE[stage]
            earned = sum(t.points for t in manifest.tasks if statuses.get(t.name) == "passed")
            score, out_of = score + earned, out_of + manifest.points
            terminalreporter.line(f"Stage {stage}, {manifest.title}: {earned}/{manifest.points}")
            for task in manifest.tasks:
                if (status := statuses.get(task.name, "not run")) != "passed":
                    terminalreporter.line(f"  {task.name}: {status}, 0/{task.points}")
        for note in {note: 0 for result in self.results.values() for note in result.notes}:
            terminalreporter.line(note)
        terminalreporter.line(f"Total: {score}/{out_of} points", bold=True)

    def pytest_unconfigure(self) -> None:
        if self.supervisor:
            self.supervisor.close()


def _is_checker(item: pytest.Item) -> bool:
    return item.path.parent.parent == CHECKERS and hasattr(getattr(item, "obj", None), "task")


def _identify(item: pytest.Function) -> tuple[int, Check]:
    """Return the stage of a pytest item, and the engine's check with the same values."""
    if not _is_checker(item):
        pytest.fail("A checker lives in its stage's folder and is marked with @task.", False)
    values = item.callspec.params if hasattr(item, "callspec") else {}
    checks = expand(item.obj, f"{item.path.name}::{item.originalname}")
    return NUMBERS[item.path.parent.name], next(c for c in checks if c.values == values)


def _comes_before(stage: int, check: str, other: str) -> bool:
    order = [check.id for check in find_checks(stage)]
    return other in order and order.index(check) < order.index(other)
