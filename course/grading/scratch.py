"""The surroundings that a submission runs in, with or without the sandbox."""

import os
import site
import sys
import tempfile
from pathlib import Path

from game.storage.folder import HOME_VARIABLE

NEEDED_TO_START = ("SYSTEMROOT", "PYTHONHOME", "PYTHONPATH", "LD_LIBRARY_PATH")


def clean_environment() -> dict[str, str]:
    """Return all the variables that a submission may see."""
    return {name: os.environ[name] for name in NEEDED_TO_START if name in os.environ} | {
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONUTF8": "1",
        # A fork inherits freed memory too, where the text of the reference would linger.
        "GLIBC_TUNABLES": "glibc.malloc.perturb=255:glibc.malloc.tcache_count=0",
    }


def move_in(stage: int, work: Path) -> None:
    """Make the folder around `work` this process's home, and its current and temporary folder."""
    scratch = str(work.parent)
    work.parent.mkdir(exist_ok=True)  # With no sandbox, an earlier task may have removed it.
    os.chdir(scratch)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", HOME_VARIABLE), scratch))
    tempfile.tempdir = scratch
    if fonts := sys.modules.get("pygame.sysfont"):
        vars(fonts)["is_init"] = True  # SysFont then uses pygame's own font, and starts no program.
