"""Start a helping process on this very copy of the course."""

import os
import site
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]

# With -P, and with ROOT moved to the end of the path, a student's `random.py` is never imported.
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); import course, game; "
    "sys.path.append(sys.path.pop(0)); from {} import main; main()"
)
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # Sets have the same order on every run, and so do verdicts.
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",  # pygame imports numpy if it is there. Threads do not fork.
}
NEEDED_TO_START = ("SYSTEMROOT", "PYTHONHOME", "PYTHONPATH", "LD_LIBRARY_PATH")


def start_python(
    module: str, *words: str, private: bool = False, pipes: int = subprocess.PIPE, **options: Any
) -> subprocess.Popen[bytes]:
    """Run the `main` of a module. A `private` process sees none of the user's environment."""
    environment = dict(os.environ)
    if private:
        environment = {name: os.environ[name] for name in NEEDED_TO_START if name in os.environ}
        environment |= {"PYTHONUSERBASE": site.getuserbase()}
    python = sys.executable
    if sys.platform == "win32" and sys.prefix != sys.base_prefix:
        # A venv's python.exe only waits for the real one, whose time and memory we must measure.
        python, environment["__PYVENV_LAUNCHER__"] = sys._base_executable, sys.executable
    same_file_names = ["-X", "utf8"] if sys.flags.utf8_mode else []
    return subprocess.Popen(
        [python, *same_file_names, "-P", "-c", _START.format(module), *words, str(ROOT)],
        env=environment | _ENVIRONMENT,
        stdin=pipes,
        stdout=pipes,
        **options,
    )


def take_standard_pipes() -> tuple[Any, Any]:
    """Return standard input and output, moved to where no stray print reaches them."""
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    os.close(nowhere)
    return reader, writer
