"""Measures Versus: its fairness, the ladder, simple plans, a boxed tick and whole tournaments.

python -m benchmarks.contests [PART ...] [--matches N] [--bots N] [--peer PYTHON]

The first three parts depend on the seeds alone. Exits with 1 if a target is missed.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from course.arena.crew import Crew, box_for, crew_of
from course.arena.entrants import Entrant, entrant_named
from course.arena.fights import Fixture, arena_for, fight
from course.curriculum.installed import COURSE
from game.versus import ladder

PARTS = ("fairness", "ladder", "plans", "tick", "tournament")
DECIDED = 1000
FRESH_SEEDS = 5000
"""The bots were tuned on seeds below this."""
REFERENCE = COURSE["bot"].reference / "bot.py"
HEAD = """
import random
from game.actions import Action
from game.geometry import towards
from game.versus.ladder.fieldcraft import Routes, line_to
routes = Routes(random.random())
def shoot(view, way):
    return Action(None if way is view.me.facing else way, fire=True)
def act(view):
    me, enemy, base = view.me.box, view.enemy, view.enemy_base.box
"""
PLANS = {
    "rushing": """
    way = line_to(view, base, through="B")
    return shoot(view, way) if way else Action(routes.way(view, base), fire=True)
    """,
    "camping": """
    if enemy is None:
        return Action()
    way = line_to(view, enemy.box)
    return shoot(view, way) if way else Action()
    """,
    "hunting": """
    if enemy is None:
        return Action()
    way = line_to(view, enemy.box)
    return shoot(view, way) if way else Action(routes.way(view, enemy.box), fire=True)
    """,
    "hiding": """
    corner = me._replace(x=0 if enemy and enemy.box.x > 96 else 192, y=192)
    return Action(routes.way(view, corner), fire=view.me.blocked)
    """,
}
TRIVIAL = """
from game.actions import Action
from game.geometry import DIRECTIONS
def act(view):
    return Action(DIRECTIONS[view.tick // 40 % 4], fire=True)
"""


def tally(crew: Crew, one: Entrant, two: Entrant, seeds: range) -> Counter[int | None]:
    fights = list(crew([Fixture((one, two), arena_for(seed), seed) for seed in seeds]))
    assert not any(any(each.forfeits) for each in fights)
    return Counter(each.winner for each in fights)


def fairness(crew: Crew) -> bool:
    bot, results = entrant_named("soldier"), Counter[int | None]()
    while missing := DECIDED - results[0] - results[1]:
        results += tally(crew, bot, bot, range(results.total(), results.total() + missing))
    print(f"Soldier against itself: gold {results[0]}, teal {results[1]}, {results[None]} drawn.")
    return 0.45 <= results[0] / DECIDED <= 0.55


def steps(crew: Crew, matches: int) -> bool:
    print("| Bot | Against | Won | Drew | Lost |\n| --- | --- | --- | --- | --- |")
    wins = []
    bots = [entrant_named(name, unboxed=True) for name in (*ladder.LADDER, str(REFERENCE))]
    for lower, upper in pairwise(bots):
        results = tally(crew, upper, lower, range(FRESH_SEEDS, FRESH_SEEDS + matches))
        figures = f"{results[0]} | {results[None]} | {results[1]}"
        print(f"| {upper.name} | {lower.name} | {figures} |", flush=True)
        wins.append(results[0])
    return min(wins) >= 0.75 * matches


def plans(crew: Crew, matches: int) -> bool:
    """A plan would dominate if no bot that mixes attack and defence could beat it."""
    rivals = [entrant_named(name, unboxed=True) for name in ("veteran", "champion", str(REFERENCE))]
    print(f"| Plan | {' | '.join(f'Won, drew, lost against {bot.name}' for bot in rivals)} |")
    print("| --- | --- | --- |")
    losses = []
    for name, body in PLANS.items():
        plan = Entrant(name, HEAD + body, Path(name))
        row = [tally(crew, plan, rival, range(matches)) for rival in rivals]
        print(f"| {name} | {' | '.join(f'{r[0]}, {r[None]}, {r[1]}' for r in row)} |", flush=True)
        losses.append(max(results[1] for results in row))
    return min(losses) > matches / 2


def tick(peer: str | None) -> bool:
    bot, ours, theirs = Entrant("trivial", TRIVIAL), [], []
    box = box_for([bot])
    for seed in range(5):
        start = process_time()
        ticks = fight(Fixture((bot, bot), arena_for(seed), seed, box)).ticks
        ours.append((process_time() - start) / ticks * 1e6)
        if peer:
            script = Path(__file__).with_name("connectx.py")
            said = subprocess.run([peer, "-I", script], capture_output=True, check=True).stdout
            theirs.append(float(said.split()[-1]))
    print(f"A tick with two boxed trivial bots: {median(ours):.0f} µs of CPU time.")
    if not theirs:
        return True
    ratio = median(one / other for one, other in zip(ours, theirs, strict=True))
    print(f"A turn of ConnectX: {median(theirs):.0f} µs. The ratio is {ratio:.2f}.")
    return ratio <= 0.5


def as_one_file(name: str) -> str:
    """Return a bot of the ladder with its helpers pasted in, so that it runs in the box."""
    source = ladder.path_of(name).read_text(encoding="utf-8")
    helpers = ladder.path_of("fieldcraft").read_text(encoding="utf-8")
    return re.sub(r"from \S+fieldcraft import (\([^)]*\)|.*)", lambda _: helpers, source)


def tournament(bots: int) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "class")).mkdir()
        sources = [as_one_file(name) for name in ladder.LADDER]
        for number in range(bots):
            (folder / f"bot{number}.py").write_text(sources[number % 4], encoding="utf-8")
        box_for([Entrant("any", "")])
        words = ["tournament", str(folder), "--out", f"{scratch}/out", "--jobs", "2", "--json"]
        start, before = perf_counter(), os.times()
        subprocess.run([sys.executable, "-m", "course", *words], check=True, stdout=subprocess.PIPE)
        seconds, after = perf_counter() - start, os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    print(f"{bots} boxed bots of the ladder, two jobs: {seconds:.0f} s, and {cpu:.0f} s of CPU.")
    return seconds <= 600 * max(1, bots / 30)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--matches", type=int, default=200, help="for each step of the ladder")
    parser.add_argument("--bots", type=int, default=30, help="in the tournament")
    parser.add_argument("--peer", metavar="PYTHON", help="one that has kaggle-environments")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}")
    with crew_of(os.cpu_count() or 1) as crew:
        parts = {
            "fairness": lambda: fairness(crew),
            "ladder": lambda: steps(crew, args.matches),
            "plans": lambda: plans(crew, args.matches // 5),
            "tick": lambda: tick(args.peer),
            "tournament": lambda: tournament(args.bots),
        }
        passed = [parts[name]() for name in args.parts or PARTS]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
