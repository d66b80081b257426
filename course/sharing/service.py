"""Plays a shared game in its page."""

import io
from base64 import b64decode
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

from course.sharing.opening import FULL_GAME, open_game
from game.browser.service import GameService
from game.engine.cartridge import Cartridge


class SharedService(GameService):
    """The page names its game by handing over all of it: a zip, in base 64."""

    def _load(self, game: str) -> tuple[str, Cartridge]:
        folder = Path(mkdtemp())
        with ZipFile(io.BytesIO(b64decode(game))) as archive:
            archive.extractall(folder)
        return FULL_GAME, open_game(folder)
