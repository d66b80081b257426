"""Let two bots fight Versus matches. A is the gold tank, and B the teal one."""

import argparse
import json
import os
from collections.abc import Sequence
from pathlib import Path

from course.arena.crew import box_for, crew_of, progress_bar
from course.arena.entrants import entrant_named
from course.arena.fights import Fight, Fixture, arena_for
from game.desktop.command_line import positive
from game.errors import UserError
from game.level import Level
from game.levels import read_level
from game.look.verdicts import clock
from game.modes import MODES
from game.replays.saving import check_destination, save_recording
from game.replays.tape import Replay
from game.versus.ladder import LADDER
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

USUAL_MATCHES = 10
MOST_MATCHES = 100_000
MOST_RECORDED = 100
MOST_LISTED = 20
WORTH_A_CORE = 4
"""A worker takes about as long to start as a match takes to play."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help=f"a bot's file, or one of {', '.join(LADDER)}")
    parser.add_argument("b", metavar="B", help="its opponent")
    add = parser.add_argument
    add("--matches", type=positive, metavar="N", help="how many (default: 10, or 1 to watch)")
    add("--seed", type=int, default=0, metavar="N", help="the first match's seed (default: 0)")
    add("--level", type=Path, metavar="FILE", help="the arena (default: another for each seed)")
    add("--watch", action="store_true", help="show the matches, with the bots' thoughts")
    add("--record", type=Path, metavar="FILE", help="save them as a replay")
    add("--unboxed", action="store_true", help="run files that you trust outside the sandbox")
    add("--jobs", type=positive, default=os.cpu_count() or 1, metavar="N", help="cores to use")
    add("--json", action="store_true", help="print one JSON document")


def run(args: argparse.Namespace) -> int:
    entrants = (entrant_named(args.a, args.unboxed), entrant_named(args.b, args.unboxed))
    count = args.matches or (1 if args.watch else USUAL_MATCHES)
    wants_reel = bool(args.watch or args.record)
    if count > (most := MOST_RECORDED if wants_reel else MOST_MATCHES):
        raise UserError(f"Too many matches{' to keep' * wants_reel}: the limit is {most:,}.")
    if args.record:
        check_destination(args.record)
    arena, box = args.level and _read_arena(args.level), box_for(entrants)
    fixtures = [
        Fixture(entrants, arena or arena_for(seed), seed, box, wants_reel)
        for seed in range(args.seed, args.seed + count)
    ]
    fights = []
    jobs = 1 if args.unboxed else max(1, min(args.jobs, count // WORTH_A_CORE))
    shows_progress = count > USUAL_MATCHES and not args.unboxed
    with crew_of(jobs) as play, progress_bar(count, shows_progress) as advance:
        for each in play(fixtures):
            fights.append(each)
            advance()

    names = [entrant.name for entrant in entrants]
    if args.json:
        print(json.dumps(_as_json(names, fights)))
    else:
        told_apart = names if names[0] != names[1] else [f"{names[0]} (A)", f"{names[1]} (B)"]
        _print_results(told_apart, fights)
    replay = Replay(CARTRIDGE.stage, [each.reel for each in fights if each.reel])
    if (saved := save_recording(args.record, replay)) and not args.json:
        print(saved)
    if args.watch and replay.reels:
        _watch(replay)
    return 0


def _read_arena(path: Path) -> Level:
    CARTRIDGE.insert()
    level = read_level(path)
    if not MODES[level.mode].has_sides:
        raise UserError(f"{path} is a {level.mode.title()} level, and not a Versus arena.")
    return level


def _as_json(names: Sequence[str], fights: Sequence[Fight]) -> dict[str, object]:
    winners = [each.winner for each in fights]
    return {
        "bots": [
            {
                "name": name,
                "wins": winners.count(number),
                "draws": winners.count(None),
                "losses": winners.count(1 - number),
            }
            for number, name in enumerate(names)
        ],
        "matches": [each.facts() for each in fights],
        "ticks": sum(each.ticks for each in fights),
    }


def _print_results(names: Sequence[str], fights: Sequence[Fight]) -> None:
    if len(fights) <= MOST_LISTED:
        print(f"{'Seed':>6}  {'Arena':<14}{'Time':>5}  {'Lives':>7}  Result")
        for each in fights:
            time, lives = clock(each.ticks), "{:>2} - {:<2}".format(*each.lives)
            print(f"{each.seed:>6}  {each.arena:<14}{time:>5}  {lives}  {_story(names, each)}")
        print()
    winners = [each.winner for each in fights]
    for number, name in enumerate(names):
        won, lost = winners.count(number), winners.count(1 - number)
        share = f"{won / len(fights):.0%}"
        print(f"{name}: won {won} ({share}), drew {winners.count(None)}, lost {lost}")
        forfeited = [each for each in fights if each.forfeits[number]]
        first_for_reason = {each.forfeits[number]: each for each in reversed(forfeited)}
        for reason, each in list(first_for_reason.items())[:3]:
            print(f"  It forfeited at tick {each.ticks} of seed {each.seed}. {reason}")
    if unseen := [each for each in fights if each.winner == 1 and each.ticks and not each.reel]:
        print(f"To see {names[0]} lose: --seed {unseen[0].seed} --matches 1 --watch")


def _story(names: Sequence[str], fight: Fight) -> str:
    if fight.winner is None:
        return "both forfeit" if any(fight.forfeits) else "a draw"
    if any(fight.forfeits):
        return f"{names[fight.winner]} wins by forfeit"
    since = fight.turning_point + 1
    return f"{names[fight.winner]} wins, ahead since {clock(since)} (tick {since})"


def _watch(replay: Replay) -> None:
    from game.desktop import launcher  # Only watching needs pygame.
    from game.screens.replay_viewer import ReplayViewer
    from game.storage.store import Store
    from solutions.stage13_full_game.desktop import DESKTOP

    launcher.run(CARTRIDGE, DESKTOP, ReplayViewer(replay, CARTRIDGE, TASKS, Store(print).settings))
