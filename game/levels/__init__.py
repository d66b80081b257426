"""Level files: reading them, writing them, and the ones that come with the game."""

from game.levels.bundled import campaign, training_level
from game.levels.limits import LevelError
from game.levels.reading import read_level
from game.levels.text import parse_level
from game.levels.writing import format_level

__all__ = ["LevelError", "campaign", "format_level", "parse_level", "read_level", "training_level"]
