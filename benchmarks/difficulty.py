"""Lets the bot play a campaign, to see how hard it is.

python benchmarks/difficulty.py [MODE] [--seeds N] [--first-seed N] [--difficulty NAME]

The results depend on the seeds alone.
"""

import argparse
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from game.actions import Action
from game.bots.bot import Bot
from game.bots.planner import MIXED, Plan
from game.classic.navigation import way_to_go
from game.defence.arsenal import kinds_for_sale
from game.difficulty import DIFFICULTIES, NORMAL, Difficulty
from game.engine.match import Match, new_players
from game.entities import Player
from game.events import Event
from game.expedition.quest import landmarks
from game.geometry import cell_at
from game.level import Level, Mode
from game.levels import campaign
from game.timing import TICKS_PER_SECOND
from game.world import Outcome, World
from solutions.stage13_full_game.wiring import CARTRIDGE

SPARE_LIVES = 50
SPREADS = (1, 3, 99)
"""A plan with one kind of turret builds this many, or all that fit, before it upgrades any."""
BLOCK = 7
MAX_TICKS = 10 * 60 * TICKS_PER_SECOND


class Result(NamedTuple):
    """How one game went."""

    won: bool
    kills: int
    deaths: int
    base_lost: bool
    seconds: float


def play(level: Level, seed: int, difficulty: Difficulty, plan: Plan = MIXED) -> World:
    """Let the bot play `level` to its end, with a fresh tank and no stars."""
    match = Match(CARTRIDGE, level, seed, difficulty=difficulty)
    bot, world = Bot(match, seed=seed, plan=plan), match.world
    while world.outcome is None and world.tick < MAX_TICKS:
        match.tick([bot.action()])
    return world


def result_of(world: World) -> Result:
    """Sum up a game that is over."""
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


def classic(seeds: range, difficulty: Difficulty) -> None:
    """Print a row for each level, and then one for each block of seven."""
    print(f"{'Level':<22}{'Won':>5}{'Kills':>7}{'Deaths':>8}{'Base lost':>11}{'Seconds':>9}")
    by_level = []
    for level in campaign(Mode.CLASSIC):
        results = [result_of(play(level, seed, difficulty)) for seed in seeds]
        report(f"{level.number:>2} {level.name}", results)
        by_level.append(results)
    print()
    for first in range(0, len(by_level), BLOCK):
        block = [result for results in by_level[first : first + BLOCK] for result in results]
        report(f"Levels {first + 1} to {first + BLOCK}", block)


def defence(seeds: range, difficulty: Difficulty) -> None:
    """Print how the mixed plan does on each map, and which kinds of turret ever win it alone."""
    print(f"{'Map':<22}{'Won':>5}{'Lives':>7}{'Score':>8}  Won with one kind")
    for level in campaign(Mode.DEFENCE):
        worlds = [play(level, seed, difficulty) for seed in seeds]
        won = mean(world.outcome is Outcome.WON for world in worlds)
        lives = mean(world.siege.lives for world in worlds)
        score = mean(world.players[0].score for world in worlds)
        alone = [
            kind.name
            for kind in kinds_for_sale(level)
            if any(
                play(level, seed, difficulty, Plan(kind.name, spread)).outcome is Outcome.WON
                for spread in SPREADS
                for seed in seeds
            )
        ]
        label = f"{level.number:>2} {level.name}"
        print(f"{label:<22}{won:>5.0%}{lives:>7.1f}{score:>8.0f}  {', '.join(alone) or 'none'}")


def journey(level: Level, seed: int, difficulty: Difficulty, players: list[Player]) -> Match:
    """Let the bot play a map with lives to spare, so that the whole of it is timed."""
    players[0].lives = SPARE_LIVES
    match = Match(CARTRIDGE, level, seed, players, difficulty)
    bot = Bot(match, seed=seed)
    while match.world.outcome is None and match.world.tick < MAX_TICKS:
        match.tick([bot.action()])
    return match


def dash(level: Level, seed: int, difficulty: Difficulty) -> bool:
    """Return whether taking the shortest way to the exit, with fire held, wins in two minutes."""
    match = Match(CARTRIDGE, level, seed, difficulty=difficulty)
    world, search = match.world, match.cartridge.signposts
    [way_out] = landmarks(level, "exit")
    ways = search(world, cell_at(way_out.box)) if search else {}
    while world.outcome is None and world.tick < MAX_TICKS // 5:
        tank = world.players[0].tank
        match.tick([Action(way_to_go(tank, ways) if tank else None, fire=True)])
    return world.outcome is Outcome.WON


def expedition(seeds: range, difficulty: Difficulty) -> None:
    """Print a row for each map, which the bot enters with the gun that it won on the last."""
    print(f"{'Map':<22}{'Ended':>6}{'Kills':>7}{'Deaths':>8}{'Seconds':>9}{'Dash wins':>11}")
    parties = {seed: new_players(1, difficulty) for seed in seeds}
    total = 0.0
    for level in campaign(Mode.EXPEDITION):
        worlds = [journey(level, seed, difficulty, parties[seed]).world for seed in seeds]
        parties = {seed: world.players for seed, world in zip(seeds, worlds, strict=True)}
        won, kills, deaths, _, seconds = map(mean, zip(*map(result_of, worlds), strict=True))
        dashes = mean(dash(level, seed, difficulty) for seed in seeds)
        label, total = f"{level.number:>2} {level.name}", total + seconds
        print(f"{label:<22}{won:>6.0%}{kills:>7.1f}{deaths:>8.1f}{seconds:>9.0f}{dashes:>11.0%}")
    print(f"\nThe whole campaign takes {total / 60:.1f} minutes.")


TABLES = {"classic": classic, "expedition": expedition, "defence": defence}


def main() -> None:
    """Print the table of one mode."""
    parser = argparse.ArgumentParser(description="Let the bot play a campaign.")
    parser.add_argument("mode", nargs="?", choices=TABLES, default="classic")
    parser.add_argument("--seeds", type=int, default=10, help="games on each level")
    parser.add_argument("--first-seed", type=int, default=0, help="the seed of the first of them")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default=NORMAL.name)
    args = parser.parse_args()
    CARTRIDGE.insert()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    TABLES[args.mode](seeds, DIFFICULTIES[args.difficulty])


if __name__ == "__main__":
    main()
