"""A race: matches against one opponent, until the score leaves little doubt.

The match is played here, with the judge. Only the bot's `act` runs beside the student's code.
"""

import json
import sys
from pathlib import Path
from typing import NamedTuple

from course.arena.entrants import Entrant, entrant_named
from course.arena.fights import Fixture, arena_for, fight
from course.curriculum.installed import COURSE
from course.curriculum.starters import starter_files
from course.kit import draw_world, fail
from course.runner.shared import Shared, loaded
from game.timing import TICKS_PER_SECOND
from game.versus.brains import ACTIONS, Nonsense
from game.versus.ladder import LADDER
from game.versus.rounds import leader

TICKS_PER_ALLOWANCE = 15 if sys.platform == "emscripten" else 150
"""A task's usual time is for this many ticks. A browser counts the time of other programs too."""
PRACTICE_SEEDS = 1_000_000
"""Grading uses only seeds above these."""

SANDBAG = "sandbag.py"
OPPONENTS = {name: entrant_named(name) for name in LADDER}
OPPONENTS["sandbag"] = Entrant("sandbag", starter_files(COURSE["bot"])[SANDBAG], Path(SANDBAG))


class Race(NamedTuple):
    """A win scores 1, and anything else costs `penalty`. It ends at `goal`, or at `floor`."""

    goal: int
    floor: int
    penalty: int
    most_matches: int

    def is_over(self, score):
        return not self.floor < score < self.goal


USUAL = Race(goal=5, floor=-5, penalty=1, most_matches=60)
"""A bot that wins 80% of its matches passes 999 times in 1,000, and one that wins 20% once."""
CLEAR = Race(goal=15, floor=-12, penalty=2, most_matches=100)
"""A bot that wins 85% passes 999 times in 1,000. A copy wins at most half, and passes once."""


class Pupil:
    """The student's bot, as the referee sees it. Whatever it answers, it can only act."""

    def __init__(self, code, seed):
        self.code = code
        code.more_time()
        if excuse := code.sit_down(seed, code.is_graded):
            raise Nonsense(str(excuse)[:400])

    def decide(self, sighting):
        answer = self.code.decide(json.dumps(sighting), self.code.is_graded)
        if type(answer) is not int or not 0 <= answer < len(ACTIONS):
            raise Nonsense(str(answer)[:400])
        return ACTIONS[answer], None


class Spectator:
    """Keeps a picture of the moment at which the bot last fell behind, or else of the end."""

    def __init__(self, code):
        self.code, self.world, self.picture = code, None, ""

    def watch(self, world):
        self.world = world
        if world.tick % TICKS_PER_ALLOWANCE == 0:
            self.code.more_time()
        self.picture = (self.picture or draw_world(world)) if leader(world) == 1 else ""


def seeds(code, rng):
    """Yield a seed for each match. An odd seed has a generated arena."""
    while True:
        seed = rng.randrange(PRACTICE_SEEDS)
        yield PRACTICE_SEEDS + 2 * rng.getrandbits(29) + 1 if code.is_graded else seed


def must_beat(code, rng, name, advice, race=USUAL):
    """Fail, with the story of the worst match, unless the bot wins the race."""
    score, wins, setbacks = 0, 0, []
    tables = Shared(loaded("game"))  # The full game fills them, and other units need them bare.
    try:
        for _, seed in zip(range(race.most_matches), seeds(code, rng), strict=False):
            result, picture = play(code, name, seed)
            if result.winner == 0:
                score, wins = score + 1, wins + 1
            else:
                score -= race.penalty
                setbacks.append((result, picture))
                if result.forfeits[0] and not code.is_graded:
                    break
            if race.is_over(score):
                break
    finally:
        tables.restore()
    if score < race.goal:
        result, picture = min(setbacks, key=_how_close)
        tally = (
            f"Your bot won {wins} of {wins + len(setbacks)} matches against {name}. "
            f"That scores {score}, and it needs {race.goal}."
        )
        fail(
            f"{tally}\n\n{_story(result)} To watch it, type this in lessons/bot:\n\n"
            f"  tanks arena bot.py {name if name in LADDER else SANDBAG} "
            f"--seed {result.seed} --watch",
            "A bot must return an Action in every tick." if result.forfeits[0] else advice,
            picture=None if result.forfeits[0] else picture,
        )


def play(code, name, seed):
    """Return the result of the match that `tanks arena` plays with this seed, and a picture."""
    spectator = Spectator(code)
    fixture = Fixture(
        (Entrant("bot", ""), OPPONENTS[name]),
        arena_for(seed),
        seed,
        guest=lambda own_seed: Pupil(code, own_seed),
        observer=spectator.watch,
    )
    try:
        result = fight(fixture)
    except Exception:
        tick = spectator.world.tick if spectator.world else 0
        print(f"(This was at tick {tick} against {name}, with --seed {seed}.)")
        raise
    assert not result.forfeits[1], f"The course's {name} is at fault. {result.forfeits[1]}"
    return result, spectator.picture or (spectator.world and draw_world(spectator.world))


def _how_close(setback):
    result, _ = setback
    return not result.forfeits[0], result.lives[0] - result.lives[1]


def _story(result):
    if result.forfeits[0]:
        return f"It gave a match away at tick {result.ticks}. {result.forfeits[0]}"
    if result.winner is None:
        return f"One was a draw, with {result.lives[0]} lives each. The picture shows its end."
    tick = result.turning_point + 1
    minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
    return (
        f"Its worst ended with {result.lives[0]} lives to {result.lives[1]}. It fell behind for "
        f"good at tick {tick} ({minutes}:{seconds:02}), which the picture shows."
    )
