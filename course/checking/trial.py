"""One task on trial: hand the code to its checkers, and watch what the code does."""

import functools
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Union

from course.checking.changes import Snapshot
from course.checking.checkers import Check
from course.checking.plan import Plan
from course.curriculum import Task
from course.problems import Problem
from course.runner.running import Runner

if TYPE_CHECKING:
    from course.boxes.boxed import BoxedRunner

AnyRunner = Union[Runner, "BoxedRunner"]

NO_RESULT = object()
WATCHED_CALLS = 4
"""In each check, so many calls are watched for stray changes. Watching them all would be slow."""


class Code:
    """The `code` fixture: every top-level name of this stage, and the earlier stages' rules.

    This stage's names are the student's. Earlier names are the reference's. An open unit has no
    names of its own here, but those of its driver's functions.
    """

    def __init__(self, trial: "Trial") -> None:
        self._trial = trial

    @property
    def is_graded(self) -> bool:
        """Whether this is a teacher's run, and not `tanks check` or the browser."""
        return self._trial.is_graded

    def more_time(self) -> None:
        """Start the task's time limits afresh. A checker that plays whole matches needs this."""
        self._trial.runner.more_time()
        self._trial.on_more_time()

    def try_each_luck(self, args: Sequence[Any], *trials: Any) -> Any:
        """Call the task with `args`, many times at one go: see `course.runner.dice`."""
        return self._trial.runner.try_each_luck(self._trial.task.name, args, *trials)

    def __getattr__(self, name: str) -> Any:
        value = self._trial.look_up(name)
        setattr(self, name, value)
        return value


class Trial:
    """Use it in a `with`. `unfinished` gives the status of each earlier task that did not pass."""

    def __init__(
        self,
        plan: Plan,
        runner: AnyRunner,
        task: Task,
        unfinished: Mapping[str, str],
        on_reliance: Callable[[str], None] = lambda task: None,
        on_more_time: Callable[[], None] = lambda: None,
    ) -> None:
        self.plan = plan
        self.runner = runner
        self.task = task
        self.on_more_time = on_more_time
        self.is_graded = not isinstance(runner, Runner)
        """Grading always has its runner in another process."""
        self.code = Code(self)
        self.relied_on: str | None = None
        """The first unfinished task that the current check has reached."""
        self.result: object = NO_RESULT
        """What the task last returned."""
        self.calls = 0
        """How often the current check has called the task."""
        self.earlier_calls = 0
        """How often the checks before it did."""
        self.forgets_after: int | None = None
        """After so many calls in a check, the student's files are loaded afresh for each call."""
        self.stray_change: Problem | None = None
        """Something that the task changed, though its docstring does not ask for that."""
        self.line: int | None = None
        self.warning = ""
        self._unfinished = dict(unfinished)
        self._on_reliance = on_reliance
        self.may_have_spoiled = True

    def __enter__(self) -> "Trial":
        self.runner.begin_task(self.task.name, tuple(self._unfinished), self._note_reliance)
        return self

    def __exit__(self, *exception: object) -> None:
        self.line, self.warning = self.runner.end_task(self.may_have_spoiled)

    def begin_check(self, seed: int) -> str:
        """Forget what the check before this one saw, and return what that printed."""
        self.earlier_calls += self.calls
        self.relied_on, self.result, self.calls, self.stray_change = None, NO_RESULT, 0, None
        self.may_have_spoiled = True
        return self.runner.begin_check(seed)

    def run(self, check: Check, seed: int) -> None:
        """Run a check that has begun, which raises unless it passes."""
        check.run(self.code, seed)
        if self.stray_change:  # This comes last, because a checker's advice is more to the point.
            raise self.stray_change

    def spoiling(self) -> Problem | None:
        """Undo whatever the task did to the game's classes and tables, and say what that was."""
        self.may_have_spoiled = False
        return self.runner.spoiling()

    def look_up(self, name: str) -> Any:
        """Return the thing that a checker means by `code.name`."""
        if name in self.plan.unit.constants:
            return self.plan.unit.constants[name]
        if driver := self.plan.brief.driver:
            if hasattr(sys.modules[driver], name):
                return functools.partial(self.runner.call, name)
        elif name == self.task.name:
            return self._call_task
        elif name in self.plan.brief.contracts:
            return functools.partial(self.runner.call, name)
        if name in self.plan.brief.homes:
            return self.runner.value(name)
        for module in self.plan.earlier:
            if hasattr(module, name):
                return getattr(module, name)
        raise AttributeError(f"no stage up to this one defines {name}")

    def _note_reliance(self, name: str) -> None:
        if not self.relied_on and name in self.plan.brief.contracts:
            self.relied_on = name
            self._on_reliance(name)
            if self._unfinished.get(name) == "timeout":
                self.runner.hurry()

    def _call_task(self, *args: Any, **kwargs: Any) -> Any:
        name, contract = self.task.name, self.plan.brief.contracts[self.task.name]
        if self.forgets_after is not None and self.calls >= self.forgets_after:
            self.runner.load()
        self.calls += 1
        before = None
        if self.calls <= WATCHED_CALLS and not self.stray_change:
            before = Snapshot([*zip(contract.parameters, args, strict=False), *kwargs.items()])
        self.result = result = self.runner.call(name, *args, **kwargs)
        if before and not self.stray_change:
            self.stray_change = before.stray_change(name, self.task.changes)
        if result is None and contract.returns:
            raise Problem(
                "failed",
                f"{name} returned None, but it should return a value of type {contract.returns}."
                "\n\nDid you forget `return`? Every way through the function needs one, "
                "and printing a value does not return it.",
                cause="A forgotten `return`.",
            )
        return result
