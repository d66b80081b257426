"""Watch a recorded game, or check without a window that it still plays out the same."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path

from course.curriculum.installed import COURSE
from course.playing import add_whose, cartridge_in, chosen_stage, desktop_in, is_mine
from course.stages import FOLDERS, LAST
from game.replays.playback import Playback
from game.replays.replay_format import REPLAY
from game.replays.tape import Replay
from game.screens.tasks import Tasks


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `tanks play --record`")
    parser.add_argument("--check", action="store_true", help="no window: print the final digest")
    parser.add_argument("--json", action="store_true", help="check, and print one JSON document")
    add_whose(parser)


def run(args: argparse.Namespace) -> int:
    replay = REPLAY.load(args.file)
    args.stage = COURSE[replay.stage]
    # What a student's code prints must not end up inside the JSON.
    with chosen_stage(args) as package, redirect_stdout(sys.stderr):
        # The stages before the last cannot play a tape, so they borrow the course's code for it.
        last = package if replay.stage == LAST else f"solutions.{FOLDERS[LAST]}"
        tasks: Tasks = import_module(f"{last}.wiring").TASKS
        if not (args.check or args.json):
            _watch(replay, package, tasks)
            return 0
        playback = Playback(replay, cartridge_in(package), tasks.next_actions)
        digest = playback.run_to_end()

    if args.json:
        report = {
            "digest": digest,
            "reproduces": not playback.complaint,
            "stage": replay.stage,
            "levels": len(replay.reels),
            "ticks": sum(reel.ticks for reel in replay.reels),
        }
        print(json.dumps(report))
    else:
        print(digest)
    if playback.complaint:
        advice = " If it was played with --mine or --playground, add that here."
        advice = "" if is_mine(args) or args.playground else advice
        print(playback.complaint + advice, file=sys.stderr)
    return int(bool(playback.complaint))


def _watch(replay: Replay, package: str, tasks: Tasks) -> None:
    from game.desktop import launcher  # Checking needs no pygame.
    from game.screens.replay_viewer import ReplayViewer
    from game.storage.store import Store

    cartridge = cartridge_in(package)
    viewer = ReplayViewer(replay, cartridge, tasks, Store(report=print).settings)
    launcher.run(cartridge, desktop_in(package), viewer)
