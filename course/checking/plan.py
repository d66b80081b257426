"""Everything about a unit that is the same for every student, worked out once."""

import ast
import importlib
from types import ModuleType
from typing import NamedTuple

from course.checking.checkers import Check, find_checks
from course.curriculum import Unit
from course.curriculum.source import find_function
from course.mount import mount, unmount
from course.runner.brief import Brief
from course.runner.contracts import Contract, contract_of

NOT_RULES = ("__init__", "__main__", "wiring", "desktop")


class Plan(NamedTuple):
    """It holds no task's body, so the reference is not needed once a plan is made."""

    unit: Unit
    checks: list[Check]
    brief: Brief
    package: str
    """A mounted package with the reference for every earlier stage."""
    earlier: list[ModuleType]
    """The modules of rules in that package, the latest stage first."""
    libraries: list[str]
    """What the unit's files import from outside the stages."""


_plans: dict[Unit, Plan] = {}


def prepare(unit: Unit) -> Plan:
    """Return the plan of a unit. The first call imports the checkers and the earlier stages."""
    if unit not in _plans:
        _plans[unit] = _make_open_plan(unit) if unit.is_open else _make_plan(unit)
    return _plans[unit]._replace(unit=unit)  # An exam's papers are equal, but for constants.


def forget_later_plans(unit: Unit) -> None:
    """Drop the plans that have this unit's reference among their earlier stages."""
    for later in [other for other in _plans if unit in other.earlier]:
        unmount(_plans.pop(later).package)


def _make_plan(unit: Unit) -> Plan:
    task_files = {task.file for task in unit.tasks}
    paths = [path for path in unit.reference.glob("*.py") if not path.name.startswith("__")]
    sources = {path.name: path.read_text(encoding="utf-8-sig") for path in sorted(paths)}
    trees = {file: ast.parse(source) for file, source in sources.items()}
    package = mount(stage.reference for stage in unit.earlier)
    brief = Brief(
        contracts={
            task.name: contract_of(task.file, find_function(trees[task.file], task.name))
            for task in unit.tasks
        },
        given={file: source for file, source in sources.items() if file not in task_files},
        homes={name: file[:-3] for file, tree in trees.items() for name in _defined(tree)},
        earlier=_rules_before(unit),
    )
    earlier = [importlib.import_module(f"{package}.{name}") for name in brief.earlier]
    libraries = sorted({name for file in task_files for name in _imported(trees[file])})
    return Plan(unit, find_checks(unit), brief, package, earlier, libraries)


def _make_open_plan(unit: Unit) -> Plan:
    package = mount(stage.reference for stage in unit.earlier)
    contracts = {task.name: Contract(task.file, (), (), None, "") for task in unit.tasks}
    driver = f"course.runner.drivers.{unit.manifest.driver}"
    brief = Brief(contracts, {}, {}, _rules_before(unit), driver)
    earlier = [importlib.import_module(f"{package}.{name}") for name in brief.earlier]
    # What a task is the first to import from `game` is forgotten afterwards. The stages' wiring
    # and the driver stay, so all that they use has to be there beforehand.
    for name in [driver, *(f"{package}.{stage.folder}.wiring" for stage in unit.earlier[-1:])]:
        importlib.import_module(name)
    libraries = [driver, *["pygame"] * unit.needs_pygame]
    return Plan(unit, find_checks(unit), brief, package, earlier, libraries)


def _rules_before(unit: Unit) -> list[str]:
    return [
        f"{stage.folder}.{path.stem}"
        for stage in reversed(unit.earlier)
        for path in sorted(stage.reference.glob("*.py"))
        if path.stem not in NOT_RULES
    ]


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
