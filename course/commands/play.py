"""Play the game, or one stage of it, in a window."""

import argparse
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from course.commands import add_stage_options
from course.playing import cartridge_in, chosen_stage, desktop_in, first_file, next_task
from game.desktop.command_line import add_play_options, launch_from
from game.screens.practice import program_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage_options(parser)
    add_play_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.stage and args.stage.manifest.plays_as == "program":
        import subprocess  # The game starts sooner without.

        file = first_file(args.stage, args)
        return subprocess.run([sys.executable, file.name], cwd=file.parent).returncode
    with chosen_stage(args) as package:
        with _loading_for_good():
            from game.desktop import launcher

            cartridge, desktop = cartridge_in(package, args.mod), desktop_in(package)
        program = program_for(cartridge, launch_from(args))
        launcher.run(cartridge, desktop, program, args.fps, next_task(args))
    return 0


@contextmanager
def _loading_for_good() -> Iterator[None]:
    """Keep the garbage collector from searching what is loaded, both now and during play."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
