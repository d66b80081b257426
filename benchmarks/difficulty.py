"""Lets the bot play the Classic campaign, to see whether it gets harder.

python benchmarks/difficulty.py [--seeds N] [--first-seed N] [--difficulty NAME]

Every game starts with a fresh tank and no stars. The results depend on the seeds alone.
"""

import argparse
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from game.bots.bot import Bot
from game.difficulty import DIFFICULTIES, NORMAL, Difficulty
from game.engine.match import Match
from game.events import Event
from game.level import Level, Mode
from game.levels import campaign
from game.timing import TICKS_PER_SECOND
from game.world import Outcome
from solutions.stage10_power_ups.wiring import CARTRIDGE

BLOCK = 7
MAX_TICKS = 10 * 60 * TICKS_PER_SECOND


class Result(NamedTuple):
    """How one game went."""

    won: bool
    kills: int
    deaths: int
    base_lost: bool
    seconds: float


def play(level: Level, seed: int, difficulty: Difficulty = NORMAL) -> Result:
    """Let the bot play `level` to its end."""
    match = Match(CARTRIDGE, level, seed, difficulty=difficulty)
    bot, world = Bot(match, seed=seed), match.world
    while world.outcome is None and world.tick < MAX_TICKS:
        match.tick([bot.action()])
    return Result(
        won=world.outcome is Outcome.WON,
        kills=world.event_counts[Event.ENEMY_DESTROYED],
        deaths=world.event_counts[Event.PLAYER_DESTROYED],
        base_lost=world.base_destroyed,
        seconds=world.tick / TICKS_PER_SECOND,
    )


def report(label: str, results: Sequence[Result]) -> None:
    """Print the averages of `results` as one row of the table."""
    won, kills, deaths, base_lost, seconds = map(mean, zip(*results, strict=True))
    print(f"{label:<22}{won:>5.0%}{kills:>7.1f}{deaths:>8.1f}{base_lost:>11.0%}{seconds:>9.0f}")


def main() -> None:
    """Print a row for each level, and then one for each block of seven."""
    parser = argparse.ArgumentParser(description="Let the bot play the Classic campaign.")
    parser.add_argument("--seeds", type=int, default=10, help="games on each level")
    parser.add_argument("--first-seed", type=int, default=0, help="the seed of the first of them")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default=NORMAL.name)
    args = parser.parse_args()
    print(f"{'Level':<22}{'Won':>5}{'Kills':>7}{'Deaths':>8}{'Base lost':>11}{'Seconds':>9}")
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    by_level = []
    for level in campaign(Mode.CLASSIC):
        results = [play(level, seed, DIFFICULTIES[args.difficulty]) for seed in seeds]
        report(f"{level.number:>2} {level.name}", results)
        by_level.append(results)
    print()
    for first in range(0, len(by_level), BLOCK):
        block = [result for results in by_level[first : first + BLOCK] for result in results]
        report(f"Levels {first + 1} to {first + BLOCK}", block)


if __name__ == "__main__":
    main()
