"""Build a package whose stages come from different places.

Stages import each other relatively, so they run under any package name.
"""

import importlib.util
import itertools
import sys
from collections.abc import Iterable
from importlib.machinery import ModuleSpec
from pathlib import Path

PREFIX = "_tanks_mount_"
_serial = itertools.count(1)


def mount(folders: Iterable[Path]) -> str:
    """Return the name of a fresh package with these stage folders as its subpackages.

    Nothing runs until a module is imported from it, not even a stage's `__init__.py`.
    """
    package = f"{PREFIX}{next(_serial)}"
    add_package(package)
    for folder in folders:
        add_package(f"{package}.{folder.name}", folder)
    return package


def add_package(name: str, *folders: Path) -> None:
    """Make `name` an empty package whose modules are looked for in `folders`."""
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(folder.resolve()) for folder in folders]
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def unmount(package: str) -> None:
    """Forget a package and every module imported from it."""
    inside = package + "."
    for name in [name for name in sys.modules if name == package or name.startswith(inside)]:
        del sys.modules[name]
