"""A shared game as a page. Any number of pages can use one copy of the web player."""

import io
import shutil
import subprocess
import sys
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template
from zipfile import BadZipFile, ZipFile

from course.curriculum.installed import IN_CHECKOUT, ROOT
from course.sharing.packing import Files, in_order, zipped
from game.errors import UserError

PAGE = Path(__file__).with_name("page.html")
PLAYER = Path(__file__).with_name("player.zip")
"""Python for browsers, the game and its scripts. Node makes it, so a release carries it."""

BUILDER = "course.authoring.site.player"

NO_PLAYER = f"""\
This copy of the course came without the web player, as one from git does. To add it:

  1. Download it: its address is that of the course's site, followed by /player.zip
  2. Move that file to {PLAYER}

With no site at hand, install Node.js, and work from a clone of the course, which builds its own."""


def web_page(files: Files, title: str, live: str = "live") -> str:
    """Return a page with a game inside. `live` is the way from it to the player's folder."""
    game = b64encode(zipped(in_order(files))).decode()
    page = Template(PAGE.read_text(encoding="utf-8"))
    return page.substitute(title=escape(title), live=escape(live), game=game)


def player_files() -> dict[str, bytes]:
    """Return the web player, whose paths all begin with `live/`."""
    packed = PLAYER.read_bytes() if PLAYER.is_file() else _built_player()
    try:
        with ZipFile(io.BytesIO(packed)) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    except BadZipFile:
        files = {}
    if "live/player.js" not in files:
        raise UserError(f"{PLAYER} is not the web player, or is cut short. Download it again.")
    return files


def _built_player() -> bytes:
    if not (IN_CHECKOUT and shutil.which("npm")):
        raise UserError(NO_PLAYER)
    print("Building the web player. The first time, allow a minute.", file=sys.stderr)
    run = subprocess.run([sys.executable, "-m", BUILDER], cwd=ROOT, stdout=subprocess.PIPE)
    if run.returncode:
        raise UserError("The web player could not be built, for the reason above.")
    return run.stdout
