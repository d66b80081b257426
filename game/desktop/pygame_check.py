"""Tells pygame-ce from plain pygame, which is imported by the same name and lacks much."""

import sys
from importlib.util import find_spec
from pathlib import Path

WRONG_PYGAME = """\
Tanchiki needs pygame-ce, and plain pygame has replaced it or spoilt it. To mend that, run:

  {python} -m pip uninstall --yes pygame pygame-ce
  {python} -m pip install pygame-ce"""


def wrong_pygame() -> str | None:
    """Return what to do if `import pygame` would load some other pygame. Nothing is imported."""
    if loaded := sys.modules.get("pygame"):
        is_right = hasattr(loaded, "IS_CE")
    elif (spec := find_spec("pygame")) and spec.submodule_search_locations:
        # A mixture of the two may crash as it loads, so look at the source.
        is_right = bool(spec.origin and b"pygame-ce" in Path(spec.origin).read_bytes())
    else:
        return None  # There is none on disk, as in the wasm box.
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return None if is_right else WRONG_PYGAME.format(python=python)
