"""Run one student's stage, a task at a time, and say what stopped it."""

import functools
import gc
import inspect
import random
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from course.problems import BrokenFile, NeedsTask, Problem, Waiting
from course.runner.advice.calls import wrong_call_during
from course.runner.advice.explaining import blame_call, explain, student_frames
from course.runner.advice.spoiling import blame_change
from course.runner.brief import Brief
from course.runner.contracts import compare_signature, missing
from course.runner.devices import faked
from course.runner.dice import try_each_luck
from course.runner.drivers import Work
from course.runner.guards import Printed, unattended
from course.runner.loading import StageLoader
from course.runner.shared import Shared, forget_game_modules, loaded
from course.runner.stopwatch import Stopwatch
from course.runner.values import plain
from game.errors import NotWrittenYet


class Runner:
    """The judge calls these methods, directly or from outside a box.

    `package` has the earlier stages in it. `watched` names the modules that tasks share.
    An `attended` run keeps the terminal, for a debugger.
    """

    def __init__(
        self,
        brief: Brief,
        folder: Path,
        package: str,
        watched: list[str],
        stopwatch: Stopwatch,
        attended: bool = False,
    ) -> None:
        self._attended = attended
        self._brief = brief
        self._loader = StageLoader(brief, folder, package, self._watch)
        self._shared = Shared(watched)
        self._stopwatch = stopwatch
        self._printed = Printed()
        self._surroundings, self._fakes = ExitStack(), ExitStack()
        self._task = ""
        self._line: int | None = None
        self._ran_out_of_memory = False
        self._left_the_driver: BaseException | None = None

    def begin_task(
        self, task: str, unfinished: Collection[str], on_reliance: Callable[[str], None]
    ) -> None:
        """`on_reliance` hears of the first call, in each check, of an `unfinished` task."""
        self._task, self._line = task, None
        self._unfinished, self._on_reliance = unfinished, on_reliance
        self._has_relied = False
        if not self._attended:
            self._surroundings.enter_context(unattended(self._printed, self._stopwatch))
        self._surroundings.enter_context(self._loader.importing())
        self._stopwatch.reset()
        self._modules = set(sys.modules)

    def load(self) -> int | None:
        """Load the task afresh, and return its line. Raises if it is in no state to be checked."""
        name, contract = self._task, self._brief.contracts[self._task]
        self._loader.forget()
        if self._brief.driver:
            return None
        module = self._module(contract.file.removesuffix(".py"))
        if broken := self._loader.broken.get(contract.file):
            raise broken
        compiled = self._loader.compiled[contract.file]
        if name in compiled.broken:
            raise compiled.broken[name]
        function = getattr(module, name, None)
        if not callable(function):
            functions = [key for key, each in vars(module).items() if type(each) is FunctionType]
            raise missing(name, contract, [f for f in functions if f not in self._brief.homes])
        if body := getattr(inspect.unwrap(function), "__code__", None):
            self._line = body.co_firstlineno
            if body.co_names == ("NotWrittenYet",) and compiled.is_starter(name):
                raise Problem("todo", f"{name} is not written yet.")
        compare_signature(name, contract, function)
        return self._line

    def begin_check(self, seed: int) -> str:
        """Start a check, and return what has been printed since the last one began."""
        self._has_relied = False
        random.seed(seed)  # Even code that uses the shared generator gets the same verdict again.
        return self._printed.take()

    def value(self, name: str) -> Any:
        """Return a top-level value of the stage."""
        return plain(self._find(name))

    def call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        """Call a top-level function of the stage, or of an open unit's driver."""
        function = self._driven(name) if self._brief.driver else self._find(name)
        before = self._stopwatch.count(True)
        try:
            return plain(function(*args, **kwargs))
        except StopIteration as error:  # In a checker's `map`, it would quietly end the checking.
            raise RuntimeError("StopIteration").with_traceback(error.__traceback__) from None
        except Exception as error:
            self._left_the_driver = error if self._brief.driver else None
            raise
        finally:
            self._stopwatch.count(before)

    def try_each_luck(self, name: str, args: Sequence[Any], *trials: Any) -> Any:
        """Call a function again and again: see `dice.try_each_luck`."""
        return try_each_luck(functools.partial(self.call, name, *args), *trials)

    def fake(self, fakes: Mapping[str, object]) -> None:
        """Put fakes in place of parts of pygame, and take away any that were there."""
        self._fakes.close()
        if fakes:
            self._fakes.enter_context(faked(fakes, loaded(self._loader.package)))

    def explain(self, error: BaseException) -> Problem | None:
        """Return what an exception means for the task, or None if it is the checker's own."""
        task, folder, sources = self._task, self._loader.folder, self._loader.sources
        file = self._brief.contracts[task].file
        self._ran_out_of_memory |= isinstance(error, MemoryError)
        match error:
            case BrokenFile() if error.file != file:
                if self._brief.tasks_in(error.file):
                    return Waiting(task, error.file, "cannot be loaded")
                return Problem(error.status, error.message, error.cause)
            case NotWrittenYet() if error.task == task:
                return Problem(
                    "todo",
                    f"{task} still reaches its `raise NotWrittenYet` line. "
                    "Delete that line when your own code is in its place.",
                    line=explain(error, folder, sources, file).line,
                )
            case NotWrittenYet():
                return Waiting(task, error.task, "is not written yet")
            case NeedsTask():
                return Waiting(task, error.task)
            case NameError():  # The advice looks for the name in the modules that are loaded.
                for name in self._brief.earlier:
                    import_module(f"{self._loader.mount}.{name}")
        # pytest.raises and pytest.fail raise an exception that is not an `Exception`.
        is_ordinary = isinstance(error, Exception) or type(error).__name__ == "Failed"
        if is_ordinary and not student_frames(error, folder) and error is not self._left_the_driver:
            return None
        return explain(error, folder, sources, file, homes=self._brief.homes)

    def lacks(self) -> str:
        """Return the parts of pygame that the task has called, and that do nothing here."""
        return ""

    def hurry(self) -> None:
        """Cut the task's time short."""
        self._stopwatch.hurry()

    def more_time(self) -> None:
        """Give the task its full time again."""
        self._stopwatch.reset()

    def slow_down(self) -> bool:
        """Run the next task line by line, if a loop's line cannot be found in any other way."""
        return False

    def wrong_call(self, again: Callable[[], None]) -> tuple[str, str] | None:
        """Run a failed check `again`. Return a line that makes a wrong call, and advice on it."""
        call = wrong_call_during(again, self._loader.folder)
        return call and blame_call(call, self._loader.sources)

    def spoiling(self) -> Problem | None:
        """Undo the task's changes to what all tasks share, and return the first as a problem."""
        self._fakes.close()
        if not (changes := self._shared.restore()) or self._brief.driver:
            return None  # An open unit's cartridge is meant to change the game's tables.
        self._stopwatch.reset()
        try:
            self.load()  # What a file does as it is imported is no fault of this task.
        except Problem:
            return None
        finally:
            on_import = self._shared.restore()
        own = [change for change in changes if change not in on_import]
        file = self._brief.contracts[self._task].file
        return blame_change(self._task, own, file, self._loader.sources.get(file, []))

    def take_printed(self) -> str:
        """Return what has been printed since the last check began."""
        return self._printed.take()

    def end_task(self, may_have_changed: bool) -> tuple[int | None, str]:
        """Leave nothing behind. Return the task's line, and a warning that costs no points."""
        self._fakes.close()
        self._surroundings.close()
        self._printed.take()
        self._left_the_driver = None
        if may_have_changed or self._brief.driver:
            self._shared.restore()
        forget_game_modules(sys.modules.keys() - self._modules)
        if self._ran_out_of_memory:
            self._ran_out_of_memory = False
            gc.collect()  # What the task hoarded must not count against the next one.
        return self._line, self._loader.warning()

    def _module(self, name: str) -> ModuleType:
        name = f"{self._loader.package}.{name}"
        if name not in sys.modules:
            with self._stopwatch.counting():
                import_module(name)
            mount, own = self._loader.mount, self._loader.package
            self._shared.watch(each for each in loaded(f"{mount}.") if not each.startswith(own))
        return sys.modules[name]

    def _driven(self, name: str) -> Callable[..., Any]:
        loader = self._loader

        def whole_module(name: str) -> ModuleType:
            loader.compile(name.replace(".", "/") + ".py")  # This says so if it is missing.
            module = self._module(name)
            broken = [each for file in loader.compiled.values() for each in file.broken.values()]
            for problem in (*loader.broken.values(), *broken):
                raise problem
            return module

        def earlier(name: str) -> ModuleType:
            return import_module(f"{loader.mount}.{name}")

        work = Work(loader.folder, whole_module, earlier, loader.compile, loader.forget)
        return functools.partial(getattr(import_module(self._brief.driver), name), work)

    def _find(self, name: str) -> Any:
        home = self._brief.homes[name]
        module = self._module(home)
        if hasattr(module, name):
            return getattr(module, name)
        if name in self._brief.contracts:
            raise NeedsTask(name)
        raise Problem("error", f"{home}.py came with `{name}` in it. Please put that back.")

    def _watch(self, file: str, module: ModuleType) -> None:
        """Wrap the unfinished tasks of a module that has just run, before anything imports them."""
        for name in self._brief.tasks_in(file):
            function = vars(module).get(name)
            if name != self._task and function is None:
                setattr(module, name, self._as_unfinished(name, None))
            elif name in self._unfinished and isinstance(function, FunctionType):
                wrapper = self._as_unfinished(name, function)
                setattr(module, name, functools.wraps(function)(wrapper))

    def _as_unfinished(self, name: str, function: Callable[..., Any] | None) -> Callable[..., Any]:
        def unfinished(*args: Any, **kwargs: Any) -> Any:
            if not self._has_relied:
                self._has_relied = True
                self._on_reliance(name)
            if function is None:
                raise NeedsTask(name)
            return function(*args, **kwargs)

        return unfinished
