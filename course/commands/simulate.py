"""Let a bot play without a window, and report how it went and how long it took."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from time import perf_counter

from course.commands import add_stage_options
from course.playing import cartridge_in, chosen_stage, desktop_in, next_task
from game.bots.autoplay import Autoplay
from game.desktop.command_line import add_level_options, positive
from game.digest import digest
from game.engine.console import Console
from game.levels import read_level
from game.screen import WINDOW_SIZE
from game.screens.practice import opening_level

LARGEST_SIDE = 8192


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage_options(parser)
    add_level_options(parser)
    parser.add_argument(
        "--ticks", type=positive, default=2000, metavar="N", help="how long to play (default: 2000)"
    )
    parser.add_argument("--draw", type=_size, metavar="WxH", help="draw a frame after each tick")
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="save the last frame")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(args: argparse.Namespace) -> int:
    # What a student's code prints must not end up inside the JSON.
    with chosen_stage(args) as package, redirect_stdout(sys.stderr):
        report = _simulate(package, args)
    if args.json:
        print(json.dumps(report))
    else:
        for name, value in report.items():
            print(f"{name:<10}{', '.join(value) if isinstance(value, list) else value}")
    return 0


def _simulate(package: str, args: argparse.Namespace) -> dict[str, object]:
    cartridge = cartridge_in(package, args.mod)
    level = read_level(args.level) if args.level else opening_level(cartridge)
    game = Autoplay(cartridge, level, args.seed or 0, args.players or 1)
    console = Console(cartridge, game, next_task(args) if args.screenshot else "")
    if args.draw or args.screenshot:
        from game.desktop.offscreen import HiddenWindow  # Only drawing needs pygame.

        window = HiddenWindow(console, desktop_in(package), args.draw or WINDOW_SIZE)

    tick_times, draw_times = [], []
    for _ in range(args.ticks):
        tick_times.append(_microseconds(game.tick))
        if args.draw:
            draw_times.append(_microseconds(window.show_frame))
    if args.screenshot:
        window.save(args.screenshot)

    report: dict[str, object] = {
        "ticks": args.ticks,
        "digest": digest(game.match.world),
        "kills": game.kills,
        "tick_us": round(median(tick_times), 1),
    }
    if draw_times:
        report["draw_us"] = round(median(draw_times), 1)
    if console.unwritten:
        report["unwritten"] = console.unwritten
    return report


def _microseconds(work: Callable[[], None]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1e6


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,4})[x×](\d{1,4})", text.lower())
    if not match or not all(1 <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 800x600, with sides from 1 to {LARGEST_SIDE}"
        )
    return int(match[1]), int(match[2])
