"""Set Tanchiki up in `.venv`, then start it. This needs nothing but Python and its pip.

python start.py            make the workspace `my-tanks` and start the course
python start.py play 3     run any `tanks` command
python start.py test       run the project's tests
"""

from __future__ import annotations  # So that an old Python gets as far as being told it is old.

import contextlib
import hashlib
import os
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
MADE_FOR = ENVIRONMENT / "made-for"
WORKSPACE = ROOT / "my-tanks"
WORK_COMMANDS = ("progress", "learn", "check", "hint", "reset", "notebooks", "submit")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130

TANKS = ("-P", "-m", "course")
"""The `tanks` command without pip's launcher, which misspells its path outside a UTF-8 locale."""

INSTALLS = (".", ".[notebooks]", ".[dev]")
"""Each includes the ones before it."""

NO_PIP = """\
This Python cannot make an environment, because its module `ensurepip` is missing.
On Debian and Ubuntu, run `sudo apt install python3-venv`, then try again."""


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Tanchiki needs Python 3.11 or newer. This is Python {sys.version.split()[0]}.")
    if not words:
        return start_course()
    if words[0] == "test":
        install(".[dev]")
        return run_python("-m", "pytest", "--nbval", *words[1:], folder=ROOT)
    install(".[notebooks]" if words[0] == "notebooks" else ".")
    # In the clone, the student means their workspace and not the untouched `lessons`.
    about_work = words[0] in WORK_COMMANDS or "--mine" in words
    names_work = any(word.startswith("--work") for word in words)
    if about_work and not names_work and Path.cwd().samefile(ROOT) and WORKSPACE.is_dir():
        words += ["--work", str(WORKSPACE)]
    return run_python(*TANKS, *words, folder=Path.cwd())


def start_course() -> int:
    install(".[notebooks]")
    if status := run_python(*TANKS, "init", str(WORKSPACE), folder=ROOT):
        return status
    status = run_python(*TANKS, "learn" if sys.stdin.isatty() else "progress", folder=WORKSPACE)
    activate = r".venv\Scripts\activate" if os.name == "nt" else ". .venv/bin/activate"
    go_there = "" if Path.cwd().samefile(ROOT) else f'  cd "{ROOT}"\n'
    print(f"\nTo use the `tanks` command in a terminal:\n{go_there}  {activate}\n  cd my-tanks")
    return status


def install(what: str) -> None:
    """Install the project, unless that has been done since its dependencies last changed."""
    make_environment()
    if any(receipt(enough).exists() for enough in INSTALLS[INSTALLS.index(what) :]):
        return
    print("Installing into .venv. This takes a minute or two.", file=sys.stderr)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if run_python(*pip, "-c", "constraints.txt", "-e", what, folder=ROOT) != 0:
        sys.exit("The installation did not finish. Check that you are online, and run this again.")
    # pip notes where the course is in UTF-8, which Python 3.11 reads in the system's encoding.
    # A relative path has no letters to misread.
    for note in ENVIRONMENT.glob("**/site-packages/*tanchiki.pth"):
        note.write_text(os.path.relpath(ROOT, note.parent), encoding="ascii")
    receipt(what).touch()


def receipt(what: str) -> Path:
    """Return the file that is there once `what` is installed with today's dependencies."""
    lists = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    return ENVIRONMENT / f"installed-{hashlib.sha256(what.encode() + lists).hexdigest()[:12]}"


def make_environment() -> None:
    """Make `.venv`. It has paths written into it, so make it anew if it or its Python has moved."""
    ours = MADE_FOR.exists()
    if ours and MADE_FOR.read_bytes() == bytes(ROOT) and PYTHON.exists():
        return
    if ours or not any(PROGRAMS.glob("pip*")):  # One that an editor has made will do as it is.
        if find_spec("ensurepip") is None:
            sys.exit(NO_PIP)
        venv.create(ENVIRONMENT, clear=ours, with_pip=True, symlinks=os.name != "nt")
    MADE_FOR.write_bytes(bytes(ROOT))


def run_python(*words: str, folder: Path) -> int:
    path = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    process = subprocess.Popen([PYTHON, *words], cwd=folder, env=os.environ | {"PATH": path})
    while True:
        with contextlib.suppress(KeyboardInterrupt):  # The program gets Ctrl-C too, and tidies up.
            return process.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        sys.exit(f"Tanchiki cannot be set up in {ROOT}: {error}")
