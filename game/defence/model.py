"""All that stage 12's tasks need to know of the Defence mode, in one place."""

from game.kinds import EnemyColumn
from game.siege import TURRET_MODELS, Fate, Record, Report, Rocket, Siege, Turret, TurretModel

__all__ = [
    "REWARDS",
    "ROCKET_SIZE",
    "ROCKET_SPEED",
    "TURRET_MODELS",
    "Fate",
    "Record",
    "Report",
    "Rocket",
    "Siege",
    "Turret",
    "TurretModel",
]

ROCKET_SIZE = 4
ROCKET_SPEED = 4

REWARDS = EnemyColumn(lambda kind: kind.reward)
"""The money for destroying an enemy, by the name of its kind."""
