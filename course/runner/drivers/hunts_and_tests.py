"""The testing project: play a mod that has been mended, and run a student's own tests."""

import random
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from course.problems import Forbidden, Problem, TooSlow
from course.runner import small_pytest
from course.runner.advice.explaining import student_frames
from course.runner.drivers import Work
from course.runner.programs import Program
from course.wording import paragraphs, printable
from game.actions import Action
from game.engine.match import Match
from game.entities import new_tank
from game.events import Event
from game.geometry import Direction, Point
from game.kinds import ARMOUR
from game.levels import parse_level

RULES = ("medal", "move_towards", "add_score")
MAX_CALLS = 200
"""In one run of a file of tests. Each call goes to the judge, and there are many runs."""


def play(
    work: Work, mod: str, level: str, moves: Sequence[str], corners: Sequence[Point] = ()
) -> list[tuple[int, ...]]:
    """Play a move such as "UP", "fire" or "build" in each tick. Return two figures for each.

    An enemy is parked at each of `corners`. For bombs, the health that each has lost comes next.
    """
    work.forget()
    module = work.module(mod)
    cartridge = module.extend(work.earlier("stage08_kills.wiring").CARTRIDGE)
    match = Match(cartridge, parse_level(level, "the yard"))
    world = match.world
    enemies = [new_tank(ARMOUR, corner) for corner in corners]
    for enemy in enemies:
        enemy.stun = enemy.reload = len(moves) + 1
    world.tanks += enemies
    figures: list[tuple[int, ...]] = []
    for move in moves:
        match.tick([Action(Direction.__members__.get(move), move == "fire", move == "build")])
        if mod == "shells":
            tank = world.players[0].tank
            assert tank
            figures.append((world.event_counts[Event.SHOT], tank.state(module.Rack).shells))
        elif mod == "coins":
            coins = world.state(module.Coins)
            figures.append((coins.taken, len(coins.lying)))
        else:
            bombs = world.state(module.Bombs)
            lost = [enemy.max_health - enemy.health for enemy in enemies]
            figures.append((world.event_counts[Event.ROCKET_HIT], len(bombs.lying), *lost))
    return figures


def run_tests(work: Work, file: str, answer: Callable[..., Any]) -> tuple[str, int | None] | None:
    """Run a file of tests, in which `answer(name, ...)` does the work of each function of `rules`.

    Return the words and the line of the first failure, or None if every test passes.
    """
    calls: list[str] = []

    def lent(name: str) -> Callable[..., Any]:
        def function(*args: Any, **kwargs: Any) -> Any:
            if len(calls) == MAX_CALLS:
                raise Forbidden(f"A file of tests may make {MAX_CALLS} calls at most.")
            words = [*map(repr, args), *(f"{key}={value!r}" for key, value in kwargs.items())]
            call = f"{name}({', '.join(words)})"
            calls.append(f"{call} raised an exception")
            result = answer(name, *args, **kwargs)
            calls[-1] = f"{call} returned {result!r}"
            return result

        return function

    rules = ModuleType("rules")
    vars(rules).update({name: lent(name) for name in RULES})
    program, name, earlier = Program(work.folder), file, 0
    random.seed(0)
    with program.importable(rules=rules, pytest=small_pytest.stand_in()):
        try:
            tests = list(small_pytest.collect(vars(program.run(file, file.removesuffix(".py")))))
            for name, test in tests:  # noqa: B007  The name is for the words of a failure.
                earlier = len(calls)
                test()
        except (Forbidden, TooSlow) as error:
            raise program.problem(error, file) from None
        except (Exception, small_pytest.Failed, SystemExit) as error:
            if name == file:
                raise program.problem(error, file) from None
            words, line = _failure(program, file, error)
            last = f"Its last call: {printable(calls[-1], 300)}." if calls[earlier:] else ""
            return paragraphs(f"The test is {printable(name, 200)}.", words, last), line
    if not tests:
        raise Problem("todo", f"{file} has no tests yet. A test's name begins with `test_`.")
    return None


def _failure(program: Program, file: str, error: BaseException) -> tuple[str, int | None]:
    frames = student_frames(error, program.folder)
    if not (frames and isinstance(error, AssertionError | small_pytest.Failed)):
        problem = program.problem(error, file)
        return problem.message, problem.line
    frame, line = frames[-1]
    return paragraphs(program.quote(frame, line), printable(str(error), 300)), frames[0][1]
