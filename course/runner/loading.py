"""Import a student's stage on top of the reference for the earlier ones."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from course.mount import add_package, unmount
from course.problems import BrokenFile, Forbidden, NeedsTask, Problem
from course.runner.advice.explaining import Sources, explain
from course.runner.brief import Brief
from course.runner.compiling import RAISE_SYNTAX_ERROR, Compiled, compile_source, read_source
from course.runner.guards import isolated

STAGE = re.compile(r"stage\d\d_\w+")


class StageLoader(Loader):
    """Finds and runs the modules of one student's stage.

    Files with tasks are the student's, and so are any that they added. Wiring is the course's own.
    """

    def __init__(
        self, brief: Brief, folder: Path, mount: str, on_load: Callable[[str, ModuleType], None]
    ) -> None:
        self.brief = brief
        self.folder = folder
        self.mount = mount
        self.package = f"{mount}.{folder.name}"
        self.compiled: dict[str, Compiled] = {}
        self.broken: dict[str, BrokenFile] = {}
        self._on_load = on_load

    @property
    def sources(self) -> Sources:
        """The lines of the files that have been compiled so far."""
        return {file: compiled.lines for file, compiled in self.compiled.items()}

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Let the stage be imported, for a while."""
        with isolated(self.mount):
            add_package(self.package)
            sys.meta_path.insert(0, self)
            try:
                yield
            finally:
                sys.meta_path.remove(self)
                unmount(self.package)

    def forget(self) -> None:
        """Have the next import run the files again, so that they remember nothing."""
        unmount(self.package)
        add_package(self.package)

    def warning(self) -> str:
        """Mention a syntax error that is in no task, because no verdict may ever point at it."""
        for file, compiled in self.compiled.items():
            for name, problem in compiled.broken.items():
                if name not in self.brief.tasks_in(file):
                    return (
                        f"{name} has a syntax error, on line {problem.line} of {file}. "
                        "The game cannot start until that is mended."
                    )
        return ""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Claim the stage's modules, and refuse the imports that would get round the mount."""
        parent, _, child = name.rpartition(".")
        if name.startswith(self.package + "."):
            place = self.folder.joinpath(*name.split(".")[2:])
            file = place.with_name(f"{child}.py")
            is_given = parent == self.package and child in self.brief.homes.values()
            if is_given or file.is_file():
                return self._spec(name, file)
            if self.brief.driver and place.is_dir():
                return self._spec(name, place / "__init__.py")
        elif name == "solutions":
            raise Forbidden(
                "Your code imports from `solutions`, which earns nothing: the points are for your "
                "own code. Reach an earlier stage with two dots, as in `from ..stage01_loop`."
            )
        elif name == "lessons" or (not parent and STAGE.fullmatch(name)):
            raise Forbidden(
                f"This import starts with `{name}`, as editors like to write it, so it works only "
                "on your own computer. Write `from .file import ...` for a file of this stage, "
                "and `from ..stage01_loop.file import ...` for an earlier stage."
            )
        elif parent == self.mount and STAGE.fullmatch(child):
            raise Forbidden(f"Your code imports {child}, but a stage may use only earlier stages.")
        return None

    def exec_module(self, module: ModuleType) -> None:
        """Run a file. If that fails once, it is not tried again for each of its tasks."""
        file = Path(module.__file__ or "").relative_to(self.folder).as_posix()
        tasks = self.brief.tasks_in(file)
        if file not in self.broken:
            try:
                compiled = self.compile(file)
                vars(module)[RAISE_SYNTAX_ERROR] = lambda name: self._reach_broken(compiled, name)
                compiled.run(vars(module))
                return self._on_load(file, module)
            except (BrokenFile, KeyboardInterrupt):
                raise
            except BaseException as error:
                if file in self.brief.given:
                    raise
                problem = explain(
                    error, self.folder, self.sources, file, loading=True, homes=self.brief.homes
                )
                self.broken[file] = BrokenFile(file, problem)
                if problem.status == "timeout":
                    raise self.broken[file] from None
        return _stand_in(module, tasks, self.broken[file])

    def compile(self, file: str) -> Compiled:
        """Return one of the unit's files, ready to run."""
        if file not in self.compiled:
            tasks = self.brief.tasks_in(file)
            if file in self.brief.given:
                self.compiled[file] = compile_source(self.brief.given[file], Path(file), tasks)
            else:
                path = self.folder / file
                self.compiled[file] = compile_source(read_source(path), path, tasks)
        return self.compiled[file]

    def _spec(self, name: str, path: Path) -> ModuleSpec:
        is_package = path.name == "__init__.py" and path.parent != self.folder
        if is_package and not path.is_file():
            return ModuleSpec(name, None, is_package=True)
        spec = ModuleSpec(name, self, origin=str(path), is_package=is_package)
        spec.has_location = True
        return spec

    def _reach_broken(self, compiled: Compiled, name: str) -> Problem:
        is_task = name in self.brief.contracts and not self.brief.driver
        raise NeedsTask(name) if is_task else compiled.broken[name]


def _stand_in(module: ModuleType, tasks: Sequence[str], broken: BrokenFile) -> None:
    """Let a broken file's tasks be imported, so that it holds up only those who call them."""

    def refuse(*args: object, **kwargs: object) -> NoReturn:
        raise broken

    def look_up(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return refuse if name in tasks else refuse()

    for name in [name for name in vars(module) if not name.startswith("__")]:
        delattr(module, name)
    vars(module)["__getattr__"] = look_up
