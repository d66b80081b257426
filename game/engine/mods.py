"""Loads a mod: a file, or a package, whose `extend(game)` returns the cartridge with changes."""

import re
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from game.engine.cartridge import Cartridge, extended
from game.errors import UserError


def with_mod(
    cartridge: Cartridge,
    path: Path,
    stages: str = "solutions",
    loader: type[SourceFileLoader] = SourceFileLoader,
) -> Cartridge:
    """Return `cartridge` as a mod extends it, with the pictures and sounds that lie beside it.

    The mod becomes one more package in `stages`. So `from ..stage08_kills.combat import hurt`
    gives it the function of whoever's game is being played.
    """
    file = path / "__init__.py" if path.is_dir() else path
    if file.suffix != ".py" or not file.is_file():
        raise UserError(f"{path} is not a mod: give a .py file, or a folder with __init__.py.")
    file = file.resolve()
    name = re.sub(r"[^\w-]", "_", file.parent.name if file.stem == "__init__" else file.stem)
    package = f"{stages}.mod_{name}"
    spec = spec_from_file_location(
        package,
        file,
        loader=loader(package, str(file)),
        submodule_search_locations=[str(file.parent)],
    )
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    if not hasattr(module, "extend"):
        raise UserError(f"{path} needs a function `extend(game)` that returns the new cartridge.")
    names = f"{cartridge.mod}+{name}" if cartridge.mod else name
    return extended(cartridge, module.extend).with_files(file.parent).using(mod=names)
