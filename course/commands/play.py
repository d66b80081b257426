"""Play the game, or one stage of it, in a window."""

import argparse

from course.playing import add_stage_options, cartridge_in, chosen_stage, desktop_in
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
        launcher.run(cartridge, desktop_in(package), program_for(cartridge, launch), args.fps)
    return 0
