"""Say what a student's `extend` adds to the full game, and play what it makes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any

from course.problems import Problem
from course.runner.compiling import decode
from course.runner.drivers import Work
from course.runner.drivers.recording_canvas import RecordingCanvas
from game.bots.autoplay import Autoplay
from game.digest import digest
from game.engine.cartridge import Cartridge
from game.entities import PickUp
from game.errors import UserError
from game.kinds import ENEMY_KINDS
from game.level import Level
from game.levels import campaign, training_level
from game.levels.playability import problems
from game.modes import MODES
from game.pick_ups import PICK_UPS
from game.sound import EFFECTS, JINGLES

RULE_LISTS = ("setup", "tick", "fit_tests", "hit_handlers")
MOST_LEVELS = 5
"""So many of the student's levels are looked at. More would not fit in a task's time."""
HEADER_BYTES = 44


def title(work: Work) -> str:
    """Return the game's title."""
    return _game(work).title


def additions(work: Work) -> dict[str, list[Any]]:
    """Return the names of the new enemies and modes, and each new pick-up's gift and weight."""
    _full_game(work).insert()
    enemies, pick_ups, modes = {*ENEMY_KINDS}, {*PICK_UPS}, {*MODES}
    _game(work)
    return {
        "enemies": [name for name in ENEMY_KINDS if name not in enemies],
        "modes": [name for name in MODES if name not in modes],
        "pick_ups": [
            (name, callable(kind.gift), kind.weight)
            for name, kind in PICK_UPS.items()
            if name not in pick_ups
        ],
    }


def rules(work: Work) -> list[list[str]]:
    """For each function of the student's that a mode runs as a rule, return the names it uses."""
    game = _game(work)
    lineups = (game.for_mode(mode).lineup(name) for mode in MODES for name in RULE_LISTS)
    codes = {code for each in lineups for part in each.parts for code in _own(part, work.folder)}
    return [_names_in(code) for code in codes]


def files(work: Work, suffix: str) -> dict[str, bytes]:
    """Return how each file of one kind beside the mod begins, by its name."""
    paths = (path for path in sorted(work.folder.iterdir()) if path.suffix.lower() == suffix)
    return {path.name: path.read_bytes()[:HEADER_BYTES] for path in paths}


def is_played(work: Work, sound: str) -> bool:
    """Return whether a sound replaces one of the game's, or is named in the student's code."""
    sources = (decode(path.read_bytes()) for path in work.folder.rglob("*.py"))
    quoted = [f"{quote}{sound}{quote}" for quote in "'\""]
    return sound in EFFECTS + JINGLES or any(name in text for text in sources for name in quoted)


def levels(work: Work) -> list[dict[str, Any]]:
    """Describe the levels of each mode that takes them from the student's folder."""
    game = _game(work)
    assert game.reachable
    return [
        {
            "name": level.name,
            "rows": list(level.rows),
            "problems": [*map(str, problems(level, game.reachable))],
        }
        for level in _own_levels(work)
    ]


def play(work: Work, ticks: int, level: int = -1, enemy: str = "", pick_up: str = "") -> list[str]:
    """Let a bot play the student's level, or else the training level. Return digests on the way."""
    game = _game(work)
    where = _own_levels(work)[level] if level >= 0 else training_level()
    autoplay = Autoplay(game, replace(where, enemies=(enemy,) * 6) if enemy else where)
    digests = []
    for tick in range(1, ticks + 1):
        world = autoplay.match.world
        if pick_up and tick == ticks // 2 and (tank := world.players[0].tank):
            world.pick_ups.append(PickUp(pick_up, tank.box))
        autoplay.tick()
        if tick % 50 == 0:
            autoplay.draw(RecordingCanvas(world, world.view))
            digests.append(digest(world))
    return digests


def _full_game(work: Work) -> Cartridge:
    cartridge: Cartridge = work.earlier("stage13_full_game.wiring").CARTRIDGE
    return cartridge


def _game(work: Work) -> Cartridge:
    extend = getattr(work.module("mod"), "extend", None)
    if not callable(extend):
        raise Problem("failed", "mod.py needs a function `extend(game)`. Please put it back.")
    game = extend(_full_game(work))
    if not isinstance(game, Cartridge):
        raise Problem("failed", "`extend` must return the new cartridge. Is `return` missing?")
    game = game.with_files(work.folder)
    game.insert()
    return game


def _own_levels(work: Work) -> list[Level]:
    folder = work.folder.resolve()
    own = [
        name for name, mode in MODES.items() if Path(mode.levels).resolve().is_relative_to(folder)
    ]
    try:
        return [level for name in own for level in campaign(name)[:MOST_LEVELS]][:MOST_LEVELS]
    except UserError as error:
        raise Problem("failed", str(error), "A level that cannot be read.") from None


def _own(part: Any, folder: Path) -> Iterator[CodeType]:
    code = getattr(part, "__code__", None) or getattr(type(part).__call__, "__code__", None)
    if code and Path(code.co_filename).is_relative_to(folder):
        yield code
        return
    # A `partial`, or one of the game's helpers such as `each_enemy`, may have wrapped it.
    if isinstance(part, partial):
        inner = [part.func, *part.args, *part.keywords.values()]
    else:
        inner = [cell.cell_contents for cell in getattr(part, "__closure__", None) or ()]
    for each in inner:
        if callable(each) and each is not part:
            yield from _own(each, folder)


def _names_in(code: CodeType) -> list[str]:
    nested = [name for each in code.co_consts if type(each) is CodeType for name in _names_in(each)]
    return [*code.co_names, *code.co_freevars, *nested]
