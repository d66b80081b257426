"""Build the players' download for this system, in `dist/`: `python start.py app`.

It is the finished game with Python and pygame-ce inside, and starts with a double click.
"""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from course.curriculum.installed import COURSE, ROOT, files_under
from course.sharing.packing import LIBRARIES
from game.art.atlas import ART
from game.versus import ladder

NAME = "Tanchiki"
SYSTEMS = {"win32": "windows", "darwin": "macos"}
PROGRAM = f"""\
import game.desktop
import pygame  # Loaded, it is known to be pygame-ce. There is no source here to look at.

from game.desktop.launcher import main
from solutions.{COURSE.stages[-1].folder}.desktop import DESKTOP
from solutions.{COURSE.stages[-1].folder}.wiring import CARTRIDGE

main(CARTRIDGE, DESKTOP)
"""
LEFT_OUT = ("PIL", "numpy", "pkg_resources", "setuptools", "tkinter")
"""pygame can use these, so PyInstaller would take them along. The game never does."""


def data_files() -> list[Path]:
    """Return the files that the game reads as it runs. The ladder's bots are read as text."""
    files = [ROOT / "game" / path for path in files_under(ROOT / "game")]
    data = [path for path in files if path.suffix != ".py" and ART / "source" not in path.parents]
    return [*data, *map(ladder.path_of, ladder.LADDER)]


def licences() -> str:
    """Return the game's licence, followed by those of the libraries that go with it."""
    texts = [(ROOT / "LICENSE").read_text(encoding="utf-8")]
    for name in ("pygame-ce", *LIBRARIES):
        for file in distribution(name).files or []:
            if file.name.startswith(("LICENSE", "LGPL")):
                texts.append(f"== {name} ==\n\n{file.read_text(encoding='utf-8')}")
    return "\n\n".join(texts)


def freeze(scratch: Path) -> Path:
    """Run PyInstaller in an empty folder, and return the program that it made."""
    for path in data_files():
        copy = scratch / "data" / path.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    (scratch / f"{NAME}.py").write_text(PROGRAM, encoding="utf-8")
    # A Mac shows a whole folder as one program. Elsewhere a single file is harder to break.
    shape = "--onedir" if sys.platform == "darwin" else "--onefile"
    options = [shape, "--windowed", "--log-level=WARN", f"--paths={ROOT}", "--add-data=data:."]
    options += [f"--exclude-module={name}" for name in LEFT_OUT]
    if sys.platform in SYSTEMS:
        options.append(f"--icon={ART / 'icon.png'}")
    command = [sys.executable, "-m", "PyInstaller", *options, f"{NAME}.py"]
    subprocess.run(command, cwd=scratch, check=True)
    return max((scratch / "dist").iterdir())  # On a Mac, `Tanchiki.app` has a bare copy beside it.


def main() -> None:
    """Build the program, and pack it with its licences."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, NAME)
        folder.mkdir()
        shutil.move(freeze(Path(scratch)), folder)
        (folder / "LICENSES.txt").write_text(licences(), encoding="utf-8")
        system = SYSTEMS.get(sys.platform, sys.platform)
        name = ROOT / "dist" / f"tanchiki-{system}-{platform.machine().lower()}"
        # A zip would lose the links in a Mac's program, and the permission to run.
        kind = "zip" if system == "windows" else "gztar"
        print("Made", shutil.make_archive(str(name), kind, scratch, NAME))


if __name__ == "__main__":
    main()
