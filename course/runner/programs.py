"""Run a folder of a student's files as Python itself would, with no package around them."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, FrameType, ModuleType

from course.problems import Problem
from course.runner.advice.explaining import explain, student_frames
from course.runner.compiling import compile_source, read_source
from course.wording import quote_line


class Program(Loader):
    """Its files import each other by their bare names, as in `import board`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._names = {path.stem for path in folder.glob("*.py")} - {"__init__", "__main__"}
        self._names |= {path.parent.name for path in folder.glob("*/*.py")}
        self._sources: dict[str, list[str]] = {}
        self._code: dict[str, CodeType] = {}

    @contextmanager
    def importable(self, **stand_ins: ModuleType) -> Iterator[None]:
        """Let the files be imported afresh. A game.py among them hides the course's `game`.

        Each of `stand_ins` hides any other module of its name.
        """
        names = {*self._names, *stand_ins, "__main__"}
        hidden = {name: sys.modules.pop(name) for name in _modules_in(names)}
        path, arguments = sys.path[:], sys.argv
        sys.modules.update(stand_ins)
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            sys.path[:], sys.argv = path, arguments
            for name in _modules_in(names):
                del sys.modules[name]
            sys.modules.update(hidden)

    def run(self, file: str, name: str) -> ModuleType:
        """Run a file as the module called `name`, and return that."""
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(self.folder / file)
        self.exec_module(module)
        return module

    def problem(self, error: BaseException, file: str) -> Problem:
        """Put an exception into words, with the line at which it happened."""
        return explain(error, self.folder, self._sources, file, is_program=True)

    def quote(self, frame: FrameType, line: int) -> str:
        """Return a line of the file that a frame belongs to, as a message shows it."""
        file = Path(frame.f_code.co_filename).relative_to(self.folder).as_posix()
        return f"  {file}\n{quote_line(self._sources[file], line)}"

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] not in self._names:
            return None
        place = self.folder.joinpath(*name.split("."))
        for file in (place / "__init__.py", place.with_suffix(".py")):
            if file.is_file():
                spec = ModuleSpec(name, self, origin=str(file), is_package=file.parent == place)
                spec.has_location = True
                return spec
        return ModuleSpec(name, None, is_package=True) if place.is_dir() else None

    def exec_module(self, module: ModuleType) -> None:
        path = Path(str(module.__file__))
        file = path.relative_to(self.folder).as_posix()
        if file not in self._code:
            source = read_source(path)
            self._sources[file] = source.split("\n")
            try:
                self._code[file] = compile(source, str(path), "exec", dont_inherit=True)
            except SyntaxError:
                for problem in compile_source(source, path, ()).broken.values():
                    raise problem from None
                raise
        exec(self._code[file], vars(module))


def _modules_in(packages: set[str]) -> list[str]:
    return [name for name in sys.modules if name.partition(".")[0] in packages]


def run_main(folder: Path, file: str, *, ends_with: type[BaseException]) -> None:
    """Do what `python FILE` does. Any exception but a request to end becomes a `Problem`."""
    program = Program(folder)
    with program.importable(), chdir(folder):
        sys.argv = [str(folder / file)]
        try:
            program.run(file, "__main__")
        except (SystemExit, ends_with):
            pass
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) or not student_frames(error, folder):
                raise
            raise program.problem(error, file) from None
