"""Print the whole tick of a stage, and its other lists, with where each function is written."""

import argparse
import json
import sys
from contextlib import redirect_stdout

from course.commands import add_stage_options
from course.playing import cartridge_in, chosen_stage
from game.engine.lineup import Part, name_of
from game.errors import UserError
from game.level import Mode
from game.modes import MODES
from game.steps import function_in

HEADINGS = {
    "setup": "As a level begins (with_setup)",
    "tick": "In every tick (with_step)",
    "fit_tests": "Whether a tank fits (with_fits)",
    "hit_handlers": "After each step of a bullet (with_hit_handler)",
    "before_drawing": "Before every frame (with_frame_step)",
    "background": "The background (with_painter)",
    "actors": "The actors (with_painter)",
    "interface": "The interface (with_painter)",
    "tile_painters": "On each cell of the map (with_tile_painter)",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage_options(parser)
    parser.add_argument("--mode", default=Mode.CLASSIC, help="which mode (default: classic)")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(args: argparse.Namespace) -> int:
    # What a student's code prints must not end up inside the JSON.
    with chosen_stage(args) as package, redirect_stdout(sys.stderr):
        cartridge = cartridge_in(package, args.mod)
        if args.mode.lower() not in MODES:
            raise UserError(f"There is no mode {args.mode!r}. Use one of: {', '.join(MODES)}.")
        cartridge = cartridge.for_mode(args.mode.lower())
    lists = {name: cartridge.lineup(name).parts for name in HEADINGS}
    if args.json:
        print(
            json.dumps({name: [name_of(part) for part in parts] for name, parts in lists.items()})
        )
        return 0
    print(f"Stage {cartridge.stage}: {cartridge.topic}")
    for name, parts in lists.items():
        if parts:
            print(f"\n{HEADINGS[name]}")
            print(*(f"  {name_of(part):<24} {_home(part)}" for part in parts), sep="\n")
    return 0


def _home(part: Part) -> str:
    """Return the file that a function is written in, without the package of the stages."""
    package, _, rest = str(getattr(function_in(part), "__module__", "")).partition(".")
    module = f"game.{rest}" if package == "game" else rest.removeprefix("mod_")
    return f"{module.replace('.', '/')}.py" if module else ""
