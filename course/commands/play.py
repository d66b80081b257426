"""Play the game, or one stage of it, in a window."""

import argparse

from course.playing import add_stage_options, cartridge_in, chosen_stage, desktop_in, next_task
from game.console import program_for
from game.desktop import launcher
from game.options import add_play_options, launch_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage_options(parser)
    add_play_options(parser)


def run(args: argparse.Namespace) -> int:
    launch = launch_from(args)
    with chosen_stage(args) as package:
        cartridge = cartridge_in(package)
        desktop, program = desktop_in(package), program_for(cartridge, launch)
        launcher.run(cartridge, desktop, program, args.fps, next_task(args))
    return 0
