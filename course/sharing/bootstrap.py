"""The `__main__.py` of a shared game. It may meet any Python, so it uses nothing new."""

import os
import sys
import tempfile
import zipfile
from pathlib import Path


def main() -> None:
    """Unpack the game, which reads its pictures, sounds and levels from real files, and play it."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This game needs Python 3.11 or later, from python.org.")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    is_rehearsal = sys.argv[1:] == ["--rehearse"]
    if not (is_rehearsal or has_pygame_ce()):
        sys.exit(
            "This game needs pygame-ce 2.5.5 or later. To get it, run:\n\n"
            f"  {sys.executable} -m pip uninstall -y pygame\n"
            f"  {sys.executable} -m pip install --upgrade pygame-ce"
        )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        with zipfile.ZipFile(sys.path[0]) as archive:
            archive.extractall(folder)
        sys.path[0] = folder
        files = Path(folder, "files").resolve()
        if is_rehearsal:
            try_out(files)
        else:
            play(files)


def has_pygame_ce() -> bool:
    """Return whether the right pygame is installed. Plain pygame goes by the same name."""
    try:
        import pygame
    except ImportError:
        return False
    return hasattr(pygame, "IS_CE") and pygame.version.vernum >= (2, 5, 5)


def try_out(files: Path) -> None:
    """Print the game's title, or else say what stops it."""
    from course.sharing.rehearsal import rehearse
    from game.errors import UserError

    try:
        print(rehearse(files))
    except UserError as error:
        sys.exit(str(error))


def play(files: Path) -> None:
    """Open the game in a window."""
    from importlib import import_module

    from course.sharing.opening import FULL_GAME, open_game
    from game.desktop import launcher

    launcher.main(open_game(files), import_module(f"{FULL_GAME}.desktop").DESKTOP)


if __name__ == "__main__":
    main()
