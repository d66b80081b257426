"""Your own game. Write here, in one sentence, what makes it different."""

from game.engine.cartridge import Cartridge


def extend(game: Cartridge) -> Cartridge:
    """Return the full game with your changes."""
    return game
