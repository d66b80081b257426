"""Times everything that users wait for. Run `python -m benchmarks --help`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
