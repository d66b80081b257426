"""Everything about a stage that is the same for every student, worked out once."""

import ast
import importlib
from types import ModuleType
from typing import NamedTuple

from course.checking.checkers import Check, find_checks
from course.curriculum import Unit
from course.curriculum.installed import COURSE
from course.curriculum.source import find_function
from course.mount import mount, unmount
from course.runner.contracts import Contract, contract_of
from course.stages import FOLDERS, reference

NOT_RULES = ("__init__", "__main__", "wiring", "desktop")


class Plan(NamedTuple):
    """It holds no task's body, so the reference is not needed once a plan is made."""

    manifest: Unit
    checks: list[Check]
    contracts: dict[str, Contract]
    given: dict[str, str]
    """The text of the stage's files that have no task in them, such as its wiring."""
    homes: dict[str, str]
    """For each top-level name of the stage, the module that defines it."""
    package: str
    """A mounted package with the reference for every earlier stage."""
    earlier: list[ModuleType]
    """The modules of rules in that package, the latest stage first."""
    libraries: list[str]
    """What the stage's files import from outside the stages."""


_plans: dict[int, Plan] = {}


def prepare(stage: int) -> Plan:
    """Return the plan of a stage. The first call imports the checkers and the earlier stages."""
    if stage not in _plans:
        _plans[stage] = _make_plan(stage)
    return _plans[stage]


def forget_later_plans(stage: int) -> None:
    """Drop the plans that have this stage's reference among their earlier stages."""
    for later in [number for number in _plans if number > stage]:
        unmount(_plans.pop(later).package)


def _make_plan(stage: int) -> Plan:
    manifest = COURSE[stage]
    task_files = {task.file for task in manifest.tasks}
    paths = [path for path in reference(stage).glob("*.py") if not path.name.startswith("__")]
    sources = {path.name: path.read_text(encoding="utf-8") for path in sorted(paths)}
    trees = {file: ast.parse(source) for file, source in sources.items()}
    package = mount(unit.reference for unit in manifest.earlier)
    return Plan(
        manifest=manifest,
        checks=find_checks(stage),
        contracts={
            t.name: contract_of(find_function(trees[t.file], t.name)) for t in manifest.tasks
        },
        given={file: source for file, source in sources.items() if file not in task_files},
        homes={name: file[:-3] for file, tree in trees.items() for name in _defined(tree)},
        package=package,
        earlier=[
            importlib.import_module(f"{package}.{FOLDERS[number]}.{path.stem}")
            for number in range(stage - 1, 0, -1)
            for path in sorted(reference(number).glob("*.py"))
            if path.stem not in NOT_RULES
        ],
        libraries=sorted({name for file in task_files for name in _imported(trees[file])}),
    )


def _defined(tree: ast.Module) -> list[str]:
    names = []
    for node in tree.body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.append(name)
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                names.append(name)
    return names


def _imported(tree: ast.Module) -> list[str]:
    names = []
    for node in tree.body:
        match node:
            case ast.Import(names=aliases):
                names += [alias.name for alias in aliases]
            case ast.ImportFrom(module=str(module), level=0):
                names.append(module)
    return names
