"""Keep one task's slip, such as `ENEMY_KINDS.pop(name)`, from spoiling the game's tables for good.

The next task shares them, and in a browser so does the mended answer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from game.actions import DIRECTION_OF
from game.effects import EFFECT_OF
from game.kinds import ENEMY_KINDS, PLAYER_KINDS, Gun
from game.tiles import TILE_TABLE

TABLES: list[dict[Any, Any]] = [
    DIRECTION_OF,
    EFFECT_OF,
    ENEMY_KINDS,
    TILE_TABLE,
]
"""Those that task files import."""

GUNS = [kind.gun for kind in (*PLAYER_KINDS, *ENEMY_KINDS.values())]
"""Every new tank gets a copy of one of these."""


@contextmanager
def tables_kept() -> Iterator[None]:
    """Put the tables back as they were, afterwards."""
    tables = [(table, table.copy()) for table in TABLES]
    guns = [(gun, replace(gun)) for gun in GUNS]
    try:
        yield
    finally:
        for table, before in tables:
            table.clear()
            table.update(before)
        for gun, original in guns:
            for field in Gun.__slots__:
                setattr(gun, field, getattr(original, field))
