"""The game on a desktop: the only part of `game` that imports pygame."""

import os

# These are read when pygame is first imported or started, so they must be set before that.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
