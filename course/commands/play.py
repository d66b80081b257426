"""Play the game, or one stage of it, in a window."""

import argparse
import gc
from collections.abc import Iterator
from contextlib import contextmanager

from course.playing import add_stage_options, cartridge_in, chosen_stage, desktop_in, next_task
from game.desktop.command_line import add_play_options, launch_from
from game.screens.practice import program_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage_options(parser)
    add_play_options(parser)


def run(args: argparse.Namespace) -> int:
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
