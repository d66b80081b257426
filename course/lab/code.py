"""A stage's functions by name: the course's own, or the student's as they were last saved."""

# mypy: allow-untyped-calls

import sys
from importlib import import_module
from pathlib import Path
from types import TracebackType
from typing import Any

from IPython.core.getipython import get_ipython

from course.curriculum import Unit
from course.curriculum.installed import COURSE
from course.mount import mount, unmount
from course.runner.forgiving import forgiving
from course.upgrading.refreshing import require_upgrade
from course.workspace import find_work
from game.errors import NotWrittenYet, UserError

EXPLAINED = (NotWrittenYet, UserError)


class StageCode:
    """`code.name` is any top-level name of a stage or an earlier one, such as `code.CARTRIDGE`."""

    def __init__(self, unit: Unit, folder: Path) -> None:
        self._unit, self._folder = unit, folder
        self._package = ""
        self._sources: dict[Path, bytes] | None = None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        self._load()
        if name not in self.__dict__:
            raise UserError(f"There is nothing called {name} in stages 1 to {self._unit.key}.")
        return self.__dict__[name]

    def refresh(self) -> None:
        """Forget the code if a file has changed, so that its next use loads it again."""
        if self._sources != self._read():
            self.__dict__ = {key: value for key, value in vars(self).items() if key[0] == "_"}

    def _read(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self._folder.glob("*.py")}

    def _load(self) -> None:
        sources = self._read()
        if self._package:
            unmount(self._package)
        earlier = self._unit.earlier
        self._package = mount([*(unit.reference for unit in earlier), self._folder])
        names: dict[str, Any] = {}
        for unit in [*earlier, self._unit]:
            # Wiring is last, so that its names win. A student's own scratch files are not run.
            files = sorted(unit.reference.glob("[!_]*.py"), key=lambda p: p.stem == "wiring")
            for path in files:
                names |= vars(import_module(f"{self._package}.{unit.folder}.{path.stem}"))
        self.__dict__ |= {name: value for name, value in names.items() if name[0] != "_"}
        self._sources = sources


_latest: list[StageCode] = []


def stage_code(stage: int, mine: bool = False) -> StageCode:
    """Return a stage's code. With `mine` it is the student's, on the course's earlier stages."""
    unit = COURSE[stage]
    folder = forgiving(find_work() / unit.folder) if mine else unit.reference
    if mine:
        require_upgrade(COURSE, folder.parent)
    _latest[:] = [StageCode(unit, folder)]
    if shell := get_ipython():
        shell.set_custom_exc(EXPLAINED, _show_plainly)
        shell.events.register("pre_run_cell", pick_up_edits)
    return _latest[0]


def pick_up_edits(*_: object) -> None:
    """Notice saved changes. This runs before every cell, and whenever a slider moves."""
    for code in _latest:
        code.refresh()


def explain(error: BaseException) -> None:
    """Say what is wrong in a sentence, where Python would print a traceback."""
    advice = ". Write it, save, and run this cell again, or set MINE = False at the top."
    print(f"{error}{advice if isinstance(error, NotWrittenYet) else ''}", file=sys.stderr)


def _show_plainly(
    shell: object, kind: type, error: BaseException, trace: TracebackType, tb_offset: int = 0
) -> None:
    explain(error)
