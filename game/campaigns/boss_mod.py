"""Five bosses, for every mode. Naming one in a level is what brings its routine into play."""

from dataclasses import replace
from functools import partial

from game.bosses.attacks import Borrowed
from game.bosses.fight import run_bosses
from game.bosses.rogues import ROGUES, with_own_boss
from game.engine.cartridge import Cartridge
from game.look.boss_field import with_boss_look
from game.modes import CLASSIC


def with_bosses(game: Cartridge, rules: Borrowed) -> Cartridge:
    """Return `game` with the bosses, and with a different one in each block of Classic levels."""
    for rogue in ROGUES.values():
        game = game.with_enemy(rogue.kind)
    return (
        with_boss_look(game)
        .with_step(partial(run_bosses, rules=rules), after="pull_trigger")
        .with_mode(replace(CLASSIC, revise=with_own_boss), lambda classic: classic)
    )
