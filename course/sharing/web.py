"""A shared game as a page. Any number of pages can use one copy of the web player."""

import io
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template
from zipfile import ZipFile

from course.curriculum.installed import IN_CHECKOUT
from course.sharing.packing import Files, in_order, zipped
from game.errors import UserError

PAGE = Path(__file__).with_name("page.html")
PLAYER = Path(__file__).with_name("player.zip")
"""Python for browsers, the game and its scripts. Node makes it, so a release carries it."""

NO_PLAYER = (
    "This copy of the course came without the web player. Either install the tanchiki.zip that the "
    f"course's site offers, which has it, or save that site's player.zip as {PLAYER}"
)


def web_page(files: Files, title: str, live: str = "live") -> str:
    """Return a page with a game inside. `live` is the way from it to the player's folder."""
    game = b64encode(zipped(in_order(files))).decode()
    page = Template(PAGE.read_text(encoding="utf-8"))
    return page.substitute(title=escape(title), live=escape(live), game=game)


def player_files() -> dict[str, bytes]:
    """Return the web player, whose paths all begin with `live/`."""
    with ZipFile(io.BytesIO(_player_zip())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _player_zip() -> bytes:
    if PLAYER.is_file():
        return PLAYER.read_bytes()
    if IN_CHECKOUT:
        from course.authoring.site.player import fresh_player  # A wheel has no authors' tools.

        if player := fresh_player():
            return player
    raise UserError(NO_PLAYER)
