"""Set Tanchiki up in `.venv`, then start it. This needs nothing but Python and its pip.

python start.py            make the workspace `my-tanks` and start the course
python start.py play 3     run any `tanks` command
python start.py test       run the project's tests
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
WORKSPACE = ROOT / "my-tanks"
WORK_COMMANDS = ("progress", "learn", "check", "hint", "reset", "notebooks", "submit")
OLDEST_PYTHON = (3, 11)


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Tanchiki needs Python 3.11 or newer. This is Python {sys.version.split()[0]}.")
    if words[:1] == ["test"]:
        install(".[dev]")
        return run("python", "-m", "pytest", "--nbval", *words[1:], folder=ROOT)
    if words:
        install(".[notebooks]" if words[0] == "notebooks" else ".")
        # In the clone, the student means their workspace and not the untouched `lessons`.
        about_work = words[0] in WORK_COMMANDS or "--mine" in words
        if about_work and "--work" not in words and Path.cwd() == ROOT and WORKSPACE.is_dir():
            words += ["--work", str(WORKSPACE)]
        return run("tanks", *words, folder=Path.cwd())
    return start_course()


def start_course() -> int:
    install(".[notebooks]")
    status = run("tanks", "init", str(WORKSPACE), folder=ROOT)
    if status == 0:
        status = run("tanks", "learn" if sys.stdin.isatty() else "progress", folder=WORKSPACE)
    activate = f'& "{PROGRAMS / "activate"}"' if os.name == "nt" else f'. "{PROGRAMS / "activate"}"'
    print(f'\nTo use the `tanks` command in a terminal:\n  {activate}\n  cd "{WORKSPACE}"')
    return status


def install(what: str) -> None:
    """Install the project, unless that has been done since its dependencies last changed."""
    wanted = what.encode() + (ROOT / "pyproject.toml").read_bytes()
    receipt = ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if receipt.exists():
        return
    print("Installing into .venv. This happens once, and takes a minute or two.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "-c",
        "constraints.txt",
    ]
    if run("python", *pip, "-e", what, folder=ROOT) != 0:
        sys.exit("The installation failed, for the reason above. Is this computer online?")
    receipt.touch()


def run(program: str, *words: str, folder: Path) -> int:
    path = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    command = [str(PROGRAMS / program), *words]
    return subprocess.call(command, cwd=folder, env=os.environ | {"PATH": path})


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
