"""The tables of the Expedition mode, where tanks take more than one hit."""

from game.entities import Exit, PickUp, Tank
from game.pick_ups import DROP_WEIGHTS

Entity = Tank | PickUp | Exit
"""Anything that a map's objects can become."""

EXPEDITION_HEALTH = {"basic": 2, "fast": 1, "power": 3, "armour": 6, "boss": 100}

PICK_UP_KINDS = frozenset(DROP_WEIGHTS)
"""The names of the nine pick-ups."""
