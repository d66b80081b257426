"""Open your workspace's notebooks in JupyterLab."""

import argparse
import contextlib
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from course.commands import add_stage, add_work
from course.curriculum.installed import COURSE, ROOT
from course.upgrading.refreshing import require_upgrade
from course.workspace import find_work, shown
from game.errors import UserError

NEEDED = ("jupyterlab", "ipywidgets", "matplotlib")
INSTALL = ("-m", "pip", "install", "--only-binary", ":all:")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage(parser, default="show the list")
    add_work(parser)


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    require_upgrade(COURSE, work)
    home = work.parent
    target = home / "notebooks"
    if args.stage and not args.stage.notebook.is_file():
        raise UserError(f"{args.stage.label.capitalize()} has no notebook.")
    if args.stage:
        target /= args.stage.notebook.name
    if not target.exists():
        raise UserError(f"{shown(target)} is missing. `tanks init` puts it back.")
    if missing := [name for name in NEEDED if find_spec(name) is None]:
        _install(missing)
    print("Opening JupyterLab in your browser. To stop it, press Ctrl+C here twice.", flush=True)
    # The whole workspace is its root, so that the lessons' files can be edited there too.
    lab = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={home}", str(target)]
    process = subprocess.Popen(lab, cwd=home)
    while True:
        with contextlib.suppress(KeyboardInterrupt):  # JupyterLab gets it too, and asks first.
            return process.wait()


def _install(missing: list[str]) -> None:
    """Add packages to the environment that `start.py` made. Any other is its owner's to change."""
    if Path(sys.prefix).resolve() != (ROOT / ".venv").resolve():
        raise UserError(
            "The notebooks need some more packages. Install them, then try again:\n\n"
            f"  python {' '.join([*INSTALL, *missing])}"
        )
    print("Installing JupyterLab. This happens once, and takes a minute.", flush=True)
    options = ["--quiet", "--disable-pip-version-check", "--no-compile", "-c", "constraints.txt"]
    if subprocess.run([sys.executable, *INSTALL, *options, *NEEDED], cwd=ROOT).returncode:
        raise UserError("JupyterLab was not installed. Above, pip says why. Lessons work without.")
