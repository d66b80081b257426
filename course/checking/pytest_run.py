"""Run the checkers as pytest tests.

The reference runs inside pytest, like any code under test, and so does a student's with `--pdb`.
Otherwise a student's code runs in a box, under the engine, and each test only reports what the
engine found. Points come from nowhere else.
"""

from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from course.boxes.choosing import NEEDS_PYGAME, choose
from course.checking.checkers import Check, expand, find_checks, seeded
from course.checking.engine import runner_here
from course.checking.plan import prepare
from course.checking.supervisor import Supervisor
from course.checking.trial import Trial
from course.checking.verdicts import StageResult, Verdict
from course.curriculum import Curriculum, Unit
from course.packs.pack import Pack, packs_in
from course.problems import CheckerFault, Problem
from course.runner.running import Runner
from course.runner.stopwatch import Stopwatch
from course.wording import paragraphs
from course.workspace import find_work
from game.errors import UserError


class CheckerRun:
    """The hooks and fixtures of a pytest session that has the checkers in `shelf` in it."""

    def __init__(self, course: Curriculum, shelf: Path) -> None:
        packs = packs_in(course)
        # In a clone they are the clone's, even if the course was installed from it as a copy.
        self.course = Curriculum(
            tuple(
                unit if unit in packs else replace(unit, shelf=unit.shelf._replace(checkers=shelf))
                for unit in course
            )
        )
        self.packs = packs
        self.shelves = [shelf, *(pack.checkers for pack in packs)]
        self.supervisor: Supervisor | None = None
        self.left_out: list[Unit] = []
        self.runners: dict[Unit, Runner] = {}
        self.results: dict[Unit, StageResult] = {}
        self.reported: set[str] = set()
        """The tasks whose points a test carries."""
        self.failed: set[str] = set()
        self.trial: Trial | None = None

    def pytest_configure(self, config: pytest.Config) -> None:
        work, stages = config.getoption("work"), config.getoption("stage")
        self.seed: int = config.getoption("seed")
        try:
            self.work = find_work(work, self.course) if work else None
            everything = self.course.stages if work else list(self.course)
            self.units = self.course.parse_list(stages) if stages else everything
            # A report on a student's work names no hidden check. The supervisor still runs them.
            self.packs = [
                pack.as_written_in(self.work) if self.work else pack.with_hidden_checks or pack
                for pack in self.packs
            ]
            if work and not config.getoption("usepdb"):
                sandbox = choose(config.getoption("sandbox"))
                self.supervisor = Supervisor(sandbox=sandbox)
                if sandbox == "wasm":
                    self.left_out = [unit for unit in self.units if unit.needs_pygame]
                    self.units = [unit for unit in self.units if unit not in self.left_out]
        except UserError as error:
            raise pytest.UsageError(str(error)) from None

    def pytest_report_header(self) -> str:
        if self.work:
            return f"tanchiki: checking the code in {self.work}"
        if self.packs:
            return "tanchiki: checking the pack's solution; for a student's code, add --work=DIR"
        return "tanchiki: checking solutions/; for your own code, add --work=lessons"

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if (pack := self._pack_of(collection_path)) and collection_path.is_file():
            return collection_path not in pack.checker_files or None
        unit = self.course.in_folder(collection_path.name)
        return (unit and collection_path == unit.checkers and unit not in self.units) or None

    @pytest.fixture
    def code(self, request: pytest.FixtureRequest) -> Iterator[object]:
        """Every top-level name of the stage under test, and the rules of the stages before it."""
        unit, check = self._identify(request.node)
        if self.supervisor:
            yield None
            return
        plan = prepare(unit)
        if unit not in self.runners:
            # No limit: a person may be sitting in the debugger.
            work, stopwatch = self.work or unit.shelf.references, Stopwatch(float("inf"))
            self.runners[unit] = runner_here(plan, work, stopwatch, attended=True)
        with Trial(plan, self.runners[unit], unit.task(check.task), {}) as self.trial:
            self.trial.begin_check(self.seed)
            yield self.trial.code
            self.trial.may_have_spoiled = bool(self.work)  # The reference changes nothing.

    @pytest.fixture
    def rng(self, request: pytest.FixtureRequest) -> Random:
        """A generator for made-up cases, seeded by `--seed` and the checker's name."""
        return seeded(self.seed, self._identify(request.node)[1].id)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        if not self._is_checker(item):
            return (yield)
        self._identify(item)
        try:
            yield
            if self.trial and self.trial.stray_change:
                raise self.trial.stray_change
        except Problem as problem:
            raise pytest.fail.Exception(problem.message, pytrace=False) from None
        return None

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool | None:
        """Report what the engine found, instead of calling the checker here."""
        if not (self.supervisor and self.work and self._is_checker(pyfuncitem)):
            return None
        unit, check = self._identify(pyfuncitem)
        if unit not in self.results:
            self.results[unit] = self.supervisor.check(unit, self.work, seed=self.seed)
        verdict = {task.name: task for task in self.results[unit].tasks}[check.task]
        self._record_points(pyfuncitem, verdict)
        if check.task in self.failed:
            pytest.skip(f"an earlier check of {check.task} did not pass")
        order = [each.id for each in find_checks(unit)]
        stopped_at = order.index(verdict.check) if verdict.check in order else 0
        if verdict.status == "passed" or order.index(check.id) < stopped_at:
            return True
        self.failed.add(check.task)
        place = f"{self.work / verdict.file}:{verdict.line or 1}"
        printed = verdict.output and f"Printed:\n{verdict.output}"
        pytest.fail(paragraphs(verdict.message, place, printed), pytrace=False)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        for unit in self.left_out:
            terminalreporter.line(NEEDS_PYGAME.format(unit.label))
        if not (results := list(self.results.values())):
            return
        terminalreporter.section("points")
        for result in results:
            name = f"{result.unit.label.capitalize()}, {result.unit.title}"
            terminalreporter.line(f"{name}: {result.score}/{result.max_score}")
            for task in result.unfinished:
                terminalreporter.line(f"  {task.name}: {task.status}, 0/{task.max_score}")
        for note in dict.fromkeys(note for result in results for note in result.notes):
            terminalreporter.line(note)
        score, out_of = sum(r.score for r in results), sum(r.max_score for r in results)
        terminalreporter.line(f"Total: {score}/{out_of} points", bold=True)

    def pytest_unconfigure(self) -> None:
        if self.supervisor:
            self.supervisor.close()

    def _record_points(self, item: pytest.Item, verdict: Verdict) -> None:
        """For JUnit XML. Only a task's first test has its points, so that they can be added up."""
        item.user_properties.append(("task", verdict.name))
        if verdict.name not in self.reported:
            self.reported.add(verdict.name)
            fields = ("status", "cause", "score", "max_score")
            item.user_properties.extend((name, getattr(verdict, name)) for name in fields)

    def _is_checker(self, item: pytest.Item) -> bool:
        return any(map(item.path.is_relative_to, self.shelves))

    def _pack_of(self, path: Path) -> Pack | None:
        return next((pack for pack in self.packs if path.is_relative_to(pack.checkers)), None)

    def _identify(self, item: pytest.Item) -> tuple[Unit, Check]:
        """Return the unit of a pytest item, and the engine's check with the same values."""
        unit = self._pack_of(item.path) or self.course.in_folder(item.path.parent.name)
        if unit and isinstance(item, pytest.Function):
            try:
                checks = find_checks(unit)
            except CheckerFault as fault:
                raise pytest.fail.Exception(str(fault), pytrace=False) from None
            name = f"{item.path.name}::{item.originalname}"
            values = item.callspec.params if hasattr(item, "callspec") else {}
            # The engine has imported the file too, and its values may be equal but not the same.
            cases = (each.id for each in expand(item.function, name) if each.values == values)
            check_id = next(cases)
            for check in checks:
                if check.id == check_id and not item.cls:
                    return unit, check
        pytest.fail(f"The engine does not know the checker {item.nodeid}.", pytrace=False)
