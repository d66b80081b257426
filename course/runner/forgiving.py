"""Import a student's files for playing, and forgive what a check forgives."""

import sys
from contextlib import suppress
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

from course.runner.compiling import compile_to_play, decode


class ForgivingLoader(SourceFileLoader):
    """Runs a file as a check would."""

    def exec_module(self, module: ModuleType) -> None:
        path = Path(self.path)
        compiled = compile_to_play(decode(path.read_bytes()), path)
        compiled.run(vars(module))
        # One of the student's own files may be imported just for what it does as it runs.
        for statement, _ in compiled.postponed.values():
            if statement.startswith(("from .", "from playground", "import playground")):
                with suppress(ImportError):
                    exec(statement, {"__package__": module.__package__})


def forgiving(folder: Path) -> Path:
    """Return `folder`, whose files may from now on have unused imports or any bytes in comments."""
    place = str(folder.resolve())
    sys.path_importer_cache[place] = FileFinder(place, (ForgivingLoader, [".py"]))
    return folder
