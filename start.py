"""Set Tanchiki up in `.venv`, then start it. This needs nothing but Python and its pip.

python start.py            make the workspace `my-tanks` and start the course
python start.py play 3     run any `tanks` command
python start.py test       run the project's tests
python start.py app        build the players' download, which needs no Python
"""

from __future__ import annotations  # So that an old Python gets as far as being told it is old.

import contextlib
import hashlib
import os
import platform
import stat
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
MADE_FOR = ENVIRONMENT / "made-for"
WORKSPACE = ROOT / "my-tanks"
WORK_COMMANDS = ("progress", "learn", "check", "hint", "reset", "notebooks", "submit")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130

TANKS = ("-P", "-m", "course")
"""The `tanks` command without pip's launcher, which misspells its path outside a UTF-8 locale."""

PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")
INSTALLS = (".", ".[app]", ".[dev]")
"""Each includes the first. `tanks notebooks` adds JupyterLab when it is first asked for."""

NOT_INSTALLED = """\
The installation did not finish. Above, pip says why.
- If it speaks of a connection, check that you are online, and run this again.
- If it only names a package, that has no build yet for this Python ({}) on this computer.
  Install another version from python.org, delete the folder .venv, and start with that one."""

NO_SANDBOX = """\
Left out: the sandbox, which has no build for Windows on ARM. Learning and playing need none.
Grading, and matches between bots in `tanks arena`, need another computer."""

LOST = """\
Python cannot find the course, because the note of its place in .venv is hidden or missing.
To mend that, run:  python "{}"
If this comes back, move the course out of any folder that iCloud or OneDrive looks after."""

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
    if words[0] == "app":
        install(".[app]")
        return run_python("-m", "course.authoring.app", *words[1:], folder=ROOT)
    install(".")
    # In the clone, the student means their workspace and not the untouched `lessons`.
    about_work = words[0] in WORK_COMMANDS or "--mine" in words
    names_work = any(word.startswith("--work") for word in words)
    if about_work and not names_work and Path.cwd().samefile(ROOT) and WORKSPACE.is_dir():
        words += ["--work", str(WORKSPACE)]
    return run_python(*TANKS, *words, folder=Path.cwd())


def start_course() -> int:
    install(".")
    if status := run_python(*TANKS, "init", str(WORKSPACE), folder=ROOT):
        return status
    has_terminal = sys.stdin.isatty() and sys.stdout.isatty()  # Windows takes NUL for one.
    status = run_python(*TANKS, "learn" if has_terminal else "progress", folder=WORKSPACE)
    activate = r".venv\Scripts\activate" if os.name == "nt" else ". .venv/bin/activate"
    go_there = "" if Path.cwd().samefile(ROOT) else f'  cd "{ROOT}"\n'
    print(f"\nTo use the `tanks` command in a terminal:\n{go_there}  {activate}\n  cd my-tanks")
    return status


def install(what: str) -> None:
    """Install the project, unless that has been done since its dependencies last changed."""
    make_environment()
    packages = next(ENVIRONMENT.glob(PACKAGES))
    remove_other_pygame(packages)
    if not any(receipt(enough).exists() for enough in (INSTALLS if what == "." else [what])):
        print("Installing into .venv. This happens once.", file=sys.stderr)
        # Nothing is compiled, in C or to bytecode. But one of the tools comes only as source.
        quick = [] if what == ".[dev]" else ["--no-compile", "--only-binary", ":all:"]
        if run_python(*PIP, "install", *quick, "-c", "constraints.txt", "-e", what, folder=ROOT):
            sys.exit(NOT_INSTALLED.format(platform.python_version()))
        if (platform.system(), platform.machine()) == ("Windows", "ARM64"):
            print(NO_SANDBOX, file=sys.stderr)
        receipt(what).touch()
    point_to_course(packages)


def remove_other_pygame(packages: Path) -> None:
    """Plain pygame shares its folder with pygame-ce, so that adding or removing it spoils both."""
    has_plain = any(packages.glob("pygame-*-info"))
    is_spoilt = any(packages.glob("pygame_ce-*")) and not (packages / "pygame/__init__.py").exists()
    if has_plain or is_spoilt:
        print("Plain pygame has got in the way of pygame-ce. Mending that.", file=sys.stderr)
        for old in ENVIRONMENT.glob("installed-*"):
            old.unlink()
        run_python(*PIP, "--quiet", "uninstall", "--yes", "pygame", "pygame-ce", folder=ROOT)


def point_to_course(packages: Path) -> None:
    """Write the note from which Python learns where the course is, unless it is in order."""
    note = next(packages.glob("*tanchiki.pth"), packages / "_tanchiki.pth")
    # pip writes it in UTF-8, which Python 3.11 reads in the system's encoding.
    # A relative path has no letters to misread.
    way = os.fsencode(os.path.relpath(ROOT, packages))
    if note.exists() and not is_hidden(note) and note.read_bytes() == way:
        return
    note.unlink(missing_ok=True)
    note.write_bytes(way)
    # A folder with no `__init__.py` is imported only if the real package is nowhere to be found.
    (packages / "course").mkdir(exist_ok=True)
    explanation = f"raise SystemExit({LOST.format(ROOT / 'start.py')!a})\n"
    for name in ("cli.py", "__main__.py"):
        (packages / "course" / name).write_text(explanation, encoding="ascii")


def is_hidden(file: Path) -> bool:
    """Python skips a `.pth` file that macOS or Windows has flagged as hidden."""
    status = file.stat()
    on_mac = getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return bool(on_mac or on_windows)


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
