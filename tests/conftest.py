"""Settings shared by all the tests."""

import os

# No test needs a screen or a speaker. One that wants a real window sets its own driver.
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
