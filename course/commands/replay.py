"""Watch a recorded game, or check without a window that it still plays out the same."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path

from course.commands import add_whose
from course.curriculum.installed import COURSE
from course.playing import cartridge_in, chosen_stage, desktop_in, first_file, is_mine
from game.engine.cartridge import Cartridge
from game.replays.playback import Playback, check_mod
from game.replays.proof import daily_proof
from game.replays.replay_format import REPLAY, REPLAY_HEADING
from game.replays.tape import Replay
from game.screens.tasks import Tasks


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `tanks play --record`")
    parser.add_argument("--check", action="store_true", help="no window: print the final digest")
    parser.add_argument("--json", action="store_true", help="check, and print one JSON document")
    add_whose(parser)


def run(args: argparse.Namespace) -> int:
    heading = REPLAY_HEADING.load(args.file)
    args.stage, full_game = COURSE[heading.stage], COURSE.stages[-1]
    # The workshops that it was played with, whichever are finished by now.
    wanted = set(heading.mod.split("+")) - {path.stem for path in args.mod}
    workshops = [unit for unit in COURSE if unit.is_workshop]
    played = [unit for unit in workshops if Path(unit.tasks[0].file).stem in wanted]
    args.mod = [*(first_file(unit, args) for unit in played), *args.mod]
    # What a student's code prints must not end up inside the JSON.
    with chosen_stage(args, with_workshops=False) as package, redirect_stdout(sys.stderr):
        cartridge = cartridge_in(package, args.mod)
        check_mod(heading, cartridge)
        replay = REPLAY.load(args.file)
        # The stages before the last cannot play a tape, so they borrow the course's code for it.
        last = package if args.stage is full_game else f"solutions.{full_game.folder}"
        tasks: Tasks = import_module(f"{last}.wiring").TASKS
        if not (args.check or args.json):
            _watch(replay, cartridge, package, tasks)
            return 0
        playback = Playback(replay, cartridge, tasks.next_actions)
        digest = playback.run_to_end()
        proof = daily_proof(playback)

    if args.json:
        report = {
            "digest": digest,
            "reproduces": not playback.complaint,
            "stage": replay.stage,
            "levels": len(replay.reels),
            "ticks": sum(reel.ticks for reel in replay.reels),
            "scores": playback.scores[playback.index],
            "outcome": playback.match.world.outcome,
            "daily": proof
            and {"day": str(proof.day), "points": proof.points, "proven": not proof.flaw},
        }
        print(json.dumps(report))
    else:
        print(digest)
    if proof and (proof.flaw or not args.json):
        print(proof, file=sys.stderr if proof.flaw else sys.stdout)
    if playback.complaint:
        advice = " If it was played with --mine or --playground, add that here."
        advice = "" if is_mine(args) or args.playground else advice
        print(playback.complaint + advice, file=sys.stderr)
    return int(bool(playback.complaint or (proof and proof.flaw)))


def _watch(replay: Replay, cartridge: Cartridge, package: str, tasks: Tasks) -> None:
    from game.desktop import launcher  # Checking needs no pygame.
    from game.screens.replay_viewer import ReplayViewer
    from game.storage.store import Store

    viewer = ReplayViewer(replay, cartridge, tasks, Store(report=print).settings)
    launcher.run(cartridge, desktop_in(package), viewer)
