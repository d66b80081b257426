"""Workshop w7: ghost tanks. README.md says what to make. How is up to you."""

from game.engine.cartridge import Cartridge


def extend(game: Cartridge) -> Cartridge:
    """Return stage 7's game, with your changes."""
    return game
