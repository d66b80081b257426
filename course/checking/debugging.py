"""Run a task's failing case again, in a debugger that stops on the task's first line."""

import inspect
import pdb
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any

from course.checking.checkers import Check
from course.checking.engine import runner_here
from course.checking.plan import prepare
from course.checking.trial import Trial
from course.checking.verdicts import Verdict
from course.curriculum import Unit
from course.problems import Problem
from course.runner.stopwatch import Stopwatch

Watch = Callable[[Callable[[], object]], object]
"""Makes one call, under the student's eyes."""


class Watched(BaseException):
    """The call that was of interest is over."""


class OwnCodeDebugger(pdb.Pdb):
    """Python's own debugger, but it steps only through the files in one folder.

    It passes over imports and definitions, except in a program, which may have no functions.
    """

    def __init__(self, folder: Path, greeting: str, is_program: bool) -> None:
        super().__init__()
        self._folder, self._greeting, self._is_program = folder.resolve(), greeting, is_program
        self.has_stopped = False

    def stop_here(self, frame: FrameType) -> bool:
        is_own = Path(frame.f_code.co_filename).is_relative_to(self._folder)
        return is_own and (self._is_program or _is_function(frame)) and super().stop_here(frame)

    def user_line(self, frame: FrameType) -> None:
        if not self.has_stopped:
            self.has_stopped = True
            self.message(self._greeting)
        super().user_line(frame)

    def user_call(self, frame: FrameType, argument_list: None) -> None:
        """Go on to the function's first line. Stopping on its `def` shows nothing."""


def _is_function(frame: FrameType) -> bool:
    if frame.f_code.co_name.startswith("<") and frame.f_code.co_name != "<lambda>":
        is_comprehension = frame.f_code.co_name != "<module>"
        return is_comprehension and frame.f_back is not None and _is_function(frame.f_back)
    return bool(frame.f_code.co_flags & inspect.CO_NEWLOCALS)  # A class's body has no such flag.


class _WatchedTrial(Trial):
    watch: Watch
    watched_call = 0

    def _call_task(self, *args: Any, **kwargs: Any) -> Any:
        if self.calls + 1 != self.watched_call:
            return super()._call_task(*args, **kwargs)
        self.watch(partial(self.runner.call, self.task.name, *args, **kwargs))
        raise Watched


def debug(unit: Unit, work: Path, verdict: Verdict, watch: Watch, seed: int = 0) -> None:
    """Hand `watch` the task's last call before its check fails, or its first if none does."""
    plan, task = prepare(unit), unit.task(verdict.name)
    checks = [check for check in plan.checks if check.task == task.name]
    if verdict.check:  # The checks before it may have left something behind that matters.
        checks = checks[: [check.id for check in checks].index(verdict.check) + 1]
    else:
        checks = checks[:1]

    stopwatch = Stopwatch()
    counted = Trial(plan, runner_here(plan, work, stopwatch), task, {})
    with counted, suppress(BaseException):
        if verdict.status == "timeout":
            sys.settrace(partial(_stop_if_late, stopwatch))
        _run(counted, checks, seed)
    if verdict.status == "timeout":
        sys.settrace(None)

    trial = _WatchedTrial(plan, runner_here(plan, work, stopwatch, attended=True), task, {})
    trial.watch = watch
    with trial, suppress(Watched, Problem, Exception):
        _run(trial, checks[:-1], seed)
        trial.watched_call = counted.calls if verdict.check else 1
        trial.begin_check(seed)
        if counted.calls:
            trial.run(checks[-1], seed)
        else:  # This checker plays a scene, and calls no one function.
            watch(partial(trial.run, checks[-1], seed))


def _run(trial: Trial, checks: list[Check], seed: int) -> None:
    trial.runner.load()
    for check in checks:
        trial.begin_check(seed)
        trial.run(check, seed)


def _stop_if_late(stopwatch: Stopwatch, *event: object) -> Any:
    stopwatch.interrupt_if_late()
    return partial(_stop_if_late, stopwatch)
