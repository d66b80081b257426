"""Put a shared game together from its folders. This runs on the friend's computer."""

import json
import re
from importlib import import_module
from pathlib import Path

import solutions
from course.mount import add_package, unmount
from course.runner.forgiving import ForgivingLoader, forgiving
from game.engine.cartridge import Cartridge
from game.engine.mods import with_mod

PACKAGE = "shared"
ORDER = "order.json"
"""Lists the student's stages, and their mods in the order in which those are applied."""

STAGES = sorted(Path(solutions.__file__).parent.glob("stage*"))
FULL_GAME = f"{PACKAGE}.{STAGES[-1].name}"


def open_game(folder: Path) -> Cartridge:
    """Return the cartridge of `FULL_GAME`, inserted, with the stages and mods in `folder`."""
    unmount(PACKAGE)
    add_package(PACKAGE)
    names = json.loads((folder / ORDER).read_bytes())
    for stage in STAGES:
        own = [forgiving(folder / stage.name)] if stage.name in names else []
        add_package(f"{PACKAGE}.{stage.name}", *own, stage)

    cartridge: Cartridge = import_module(f"{FULL_GAME}.wiring").CARTRIDGE
    for name in names:
        if name not in (stage.name for stage in STAGES):
            forgiving(folder / name.partition("/")[0])
            cartridge = with_mod(cartridge, folder / name, PACKAGE, ForgivingLoader)
    if cartridge.mod:
        # Everyone's project is called `mod`, and two friends' games must not share their scores.
        cartridge = cartridge.using(mod=slug(cartridge.title))
    cartridge.insert()
    return cartridge


def slug(title: str) -> str:
    """Return a title as the name of a file: "Mine Field!" gives "mine-field"."""
    return "-".join(re.findall(r"\w+", title.lower()))[:40] or "game"
