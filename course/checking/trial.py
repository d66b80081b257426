"""One task on trial: hand the code to its checkers, and watch what the code does."""

import functools
import importlib
import inspect
from collections.abc import Callable, Mapping
from types import FunctionType, ModuleType
from typing import Any

from course.checking.changes import Snapshot
from course.checking.verdicts import Verdict
from course.curriculum import Task
from course.problems import NeedsTask, Problem
from course.runner.contracts import compare_signature, missing
from course.runner.loading import StageLoader
from course.runner.stopwatch import Stopwatch
from course.stages import FOLDERS, reference

NO_RESULT = object()
WATCHED_CALLS = 4
"""In each check, so many calls are watched for stray changes. Watching them all would be slow."""


class Code:
    """The `code` fixture: every top-level name of this stage and of the earlier ones.

    This stage's names are the student's. Earlier names are the reference's.
    """

    def __init__(self, trial: "Trial") -> None:
        self._trial = trial

    def __getattr__(self, name: str) -> Any:
        value = self._trial.look_up(name)
        setattr(self, name, value)
        return value


class Trial:
    """Use it inside `loader.fresh(trial.watch)`."""

    def __init__(
        self,
        loader: StageLoader,
        task: Task,
        earlier: Mapping[str, Verdict],
        stopwatch: Stopwatch,
        on_reliance: Callable[[str], None] | None = None,
    ) -> None:
        self.loader = loader
        self.plan = loader.plan
        self.task = task
        self.unfinished = {name: v for name, v in earlier.items() if v.status != "passed"}
        self.stopwatch = stopwatch
        self.code = Code(self)
        self.line: int | None = None
        self.relied_on: str | None = None
        """The first unfinished task that the current check has reached."""
        self.result: object = NO_RESULT
        """What the task last returned."""
        self.calls = 0
        """How often the current check has called the task."""
        self.stray_change: Problem | None = None
        """Something that the task changed, though its docstring does not ask for that."""
        self._inside = False
        self._on_reliance = on_reliance

    def begin_check(self) -> None:
        """Forget what the check before this one saw."""
        self.relied_on, self.result, self.calls, self.stray_change = None, NO_RESULT, 0, None

    def module(self, name: str) -> ModuleType:
        """Import a module of the student's stage."""
        return importlib.import_module(f"{self.loader.package}.{name}")

    def look_up(self, name: str) -> Any:
        """Return the thing that a checker means by `code.name`."""
        if home := self.plan.homes.get(name):
            module = self.module(home)
            if hasattr(module, name):
                return getattr(module, name)
            if name in self.plan.contracts:
                raise NeedsTask(name)
            raise Problem("error", f"{home}.py came with `{name}` in it. Please put that back.")
        for module in self.plan.earlier:
            if hasattr(module, name):
                return getattr(module, name)
        for stage in range(len(self.plan.manifest.earlier), 0, -1):
            for other in ("wiring", "desktop"):
                if (reference(stage) / f"{other}.py").is_file():
                    module = importlib.import_module(
                        f"{self.plan.package}.{FOLDERS[stage]}.{other}"
                    )
                    if hasattr(module, name):
                        return getattr(module, name)
        raise AttributeError(f"no stage up to this one defines {name}")

    def open_task(self) -> None:
        """Load the task, and raise a `Problem` if it is in no state to be checked."""
        name, file = self.task.name, self.task.file
        module = self.module(file.removesuffix(".py"))
        if broken := self.loader.broken.get(file) or self.loader.compiled[file].broken.get(name):
            raise broken
        function = getattr(module, name, None)
        if not callable(function):
            added = [
                key
                for key, value in vars(module).items()
                if isinstance(value, FunctionType) and key not in self.plan.homes
            ]
            raise missing(self.task, self.plan.contracts[name], added)
        if body := getattr(inspect.unwrap(function), "__code__", None):
            self.line = body.co_firstlineno
            if body.co_names == ("NotWrittenYet",) and self.loader.compiled[file].is_starter(name):
                raise Problem("todo", f"{name} is not written yet.")
        compare_signature(self.task, self.plan.contracts[name], function)

    def watch(self, file: str, module: ModuleType) -> None:
        """Wrap the tasks of a module that has just been loaded, before anything imports them."""
        for task in self.plan.manifest.tasks:
            if task.file != file:
                continue
            function = vars(module).get(task.name)
            if task is not self.task and function is None:
                setattr(module, task.name, self._as_unfinished(task.name, None))
            elif isinstance(function, FunctionType) and (
                task is self.task or task.name in self.unfinished
            ):
                wrap = self._as_on_trial if task is self.task else self._as_unfinished
                setattr(module, task.name, functools.wraps(function)(wrap(task.name, function)))

    def _as_on_trial(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        parameters, _, returns, _ = self.plan.contracts[name]

        def on_trial(*args: Any, **kwargs: Any) -> Any:
            if self._inside:  # What a task does when it calls itself is its own business.
                return function(*args, **kwargs)
            self.calls += 1
            before = None
            if self.calls <= WATCHED_CALLS and not self.stray_change:
                before = Snapshot([*zip(parameters, args, strict=False), *kwargs.items()])
            self._inside = True
            try:
                self.result = result = function(*args, **kwargs)
            finally:
                self._inside = False
            if before and not self.stray_change:
                self.stray_change = before.stray_change(name, self.task.changes)
            if result is None and returns:
                raise Problem(
                    "failed",
                    f"{name} returned None, but it should return a value of type {returns}.\n\n"
                    "Did you forget `return`? Every way through the function needs one, "
                    "and printing a value does not return it.",
                    cause="A forgotten `return`.",
                )
            return result

        return on_trial

    def _as_unfinished(self, name: str, function: Callable[..., Any] | None) -> Callable[..., Any]:
        def unfinished(*args: Any, **kwargs: Any) -> Any:
            self.relied_on = self.relied_on or name
            if self._on_reliance:
                self._on_reliance(name)
                self._on_reliance = None
            if function is None:
                raise NeedsTask(name)
            if self.unfinished[name].status == "timeout":
                self.stopwatch.hurry()
            return function(*args, **kwargs)

        return unfinished
