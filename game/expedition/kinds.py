"""The tables of the Expedition mode, where tanks take more than one hit."""

from game.entities import Exit, PickUp, Tank
from game.kinds import EnemyColumn
from game.pick_ups import PICK_UPS

Entity = Tank | PickUp | Exit
"""Anything that a map's objects can become."""

EXPEDITION_HEALTH = EnemyColumn(lambda kind: kind.expedition_health)

PICK_UP_KINDS = PICK_UPS.keys()
"""The names of the pick-ups."""
