"""The tables of the Expedition mode, where tanks take more than one hit."""

from game.entities import Exit, PickUp, Tank
from game.kinds import ENEMY_KINDS
from game.pick_ups import PICK_UPS

Entity = Tank | PickUp | Exit
"""Anything that a map's objects can become."""

EXPEDITION_HEALTH = {name: kind.expedition_health for name, kind in ENEMY_KINDS.items()}

PICK_UP_KINDS = frozenset(PICK_UPS)
"""The names of the pick-ups."""
