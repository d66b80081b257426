"""Tells pygame-ce from plain pygame, which is imported by the same name and lacks much."""

import sys
from importlib.util import find_spec
from pathlib import Path

WRONG_PYGAME = """\
Tanchiki needs pygame-ce, which is missing, or has plain pygame in its place. To mend that, run:

  {python} -m pip uninstall --yes pygame pygame-ce
  {python} -m pip install pygame-ce"""


def wrong_pygame() -> str | None:
    """Return what to do, unless `import pygame` would give pygame-ce. Nothing is imported."""
    if "pygame" in sys.modules:
        is_right = hasattr(sys.modules["pygame"], "IS_CE")
    else:
        # A mixture of the two may crash as it loads, so look at the source.
        source = (spec := find_spec("pygame")) and spec.origin
        is_right = bool(source and b"pygame-ce" in Path(source).read_bytes())
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return None if is_right else WRONG_PYGAME.format(python=python)
