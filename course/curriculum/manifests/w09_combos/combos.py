"""Workshop w9: combos. README.md says what to make. How is up to you."""

from game.engine.cartridge import Cartridge


def extend(game: Cartridge) -> Cartridge:
    """Return stage 9's game, with your changes."""
    return game
