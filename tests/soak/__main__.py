"""The long soak. Run it from the top of the checkout: python -m tests.soak --help"""

import argparse
import os
import sys
import traceback
from collections import Counter
from contextlib import chdir, contextmanager
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.challenges.endless import endless_level
from game.level import Mode
from game.levels import campaign, format_level, read_level, training_level

from ..arcade import test_menus
from ..editor.conftest import Person
from ..editor.test_editor_random import soak as fumble_in_editor
from . import runs
from .games import CARTRIDGE, Game, check_memory, daily_game, play, random_game, versus_game
from .maps import boss_level, crowd, odd_level

PARTS = ["levels", "bosses", "endless", "daily", "versus", "runs", "odd", "crowd", "memory"]
PARTS += ["menus", "editor"]


class Soak:
    """Each part is a method, which takes a share of `ticks`."""

    def __init__(self, ticks, seed, files):
        self.ticks, self.seed, self.files = ticks, seed, files
        self.totals = Counter()

    @contextmanager
    def attempt(self, what):
        try:
            yield
        except Exception:
            self.totals["faults"] += 1
            print(f"FAULT in {what}\n{traceback.format_exc(limit=-2)}", flush=True)

    def play(self, game):
        played = game.ticks
        with self.attempt(game):
            played = play(game)
            self.totals.update(games=1, ticks=played)
        return played

    def play_games(self, game_for, ticks):
        for seed in count(self.seed):
            ticks -= self.play(game_for(seed))
            if ticks <= 0:
                return

    def play_in_turn(self, level_for, ticks, longest):
        self.play_games(lambda seed: random_game(level_for(seed), seed, longest), ticks)

    def levels(self):
        CARTRIDGE.insert()
        levels = [training_level(), *(level for mode in Mode for level in campaign(mode))]
        levels += map(read_level, self.files)
        Random(0).shuffle(levels)
        self.play_in_turn(lambda seed: levels[seed % len(levels)], self.ticks * 0.3, 5000)

    def bosses(self):
        self.play_in_turn(boss_level, self.ticks * 0.1, 2000)

    def endless(self):
        self.play_in_turn(lambda seed: endless_level(seed, 1 + seed % 40), self.ticks * 0.1, 3000)

    def daily(self):
        first = date(2027, 1, 1)
        self.play_games(lambda seed: daily_game(first + timedelta(seed), 5000), self.ticks * 0.1)

    def versus(self):
        self.play_games(versus_game, self.ticks * 0.1)

    def runs(self):
        for seed in range(self.seed, self.seed + max(1, self.ticks // 60_000)):
            mode = runs.MODES[seed % len(runs.MODES)]
            with self.attempt(f"a run of {mode}, seed {seed}"), empty_home():
                self.totals.update(runs=1, ticks=runs.interrupted_run(mode, seed, 6000))

    def odd(self):
        self.play_in_turn(odd_level, self.ticks * 0.2, 2000)

    def crowd(self):
        self.play(
            Game(crowd(), self.seed, ("bot", "random"), ticks=self.ticks // 1000, pampered=True)
        )

    def memory(self):
        with self.attempt("the endless fight"):
            self.totals["blocks of growth"] = check_memory(self.ticks // 30)

    def menus(self):
        for seed in range(self.seed, self.seed + max(1, self.ticks // 200_000)):
            for path in test_menus.MENUS:
                with self.attempt(f"the menu {path}, seed {seed}"), empty_home() as folder:
                    test_menus.test_random_input_breaks_nothing(folder / "home", path, seed)
                    self.totals["menu sessions"] += 1

    def editor(self):
        for mode in Mode:
            with self.attempt(f"the editor in {mode}"), empty_home() as folder:
                path = folder / "level.txt"
                path.write_text(format_level(campaign(mode)[0]), encoding="utf-8")
                fumble_in_editor(Person(path), f"{self.seed}{mode}", steps=self.ticks // 100)
                self.totals["editor inputs"] += self.ticks // 100


@contextmanager
def empty_home():
    """Keep random input away from the real saves and levels."""
    with TemporaryDirectory() as name, chdir(name):
        homes = {"TANCHIKI_HOME": str(Path(name, "home")), "HOME": name, "USERPROFILE": name}
        with patch.dict(os.environ, homes):
            yield Path(name)


def main():
    parser = argparse.ArgumentParser(description="Play at length, and look for faults.")
    parser.add_argument("files", nargs="*", type=Path, help="more levels to play")
    parser.add_argument("--ticks", type=int, default=1_000_000, help="the length of the whole")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first game")
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part")
    args = parser.parse_args()
    soak = Soak(args.ticks, args.seed, args.files)
    for part in args.only or PARTS:
        getattr(soak, part)()
        print(f"After {part}:", ", ".join(f"{n:,} {what}" for what, n in soak.totals.items()))
    return 1 if soak.totals["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
