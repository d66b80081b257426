"""The full game, for taking pictures of its screens."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.engine.program import Launch
from game.screens.arcade import Arcade
from game.storage.folder import HOME_VARIABLE
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS


@contextmanager
def new_arcade() -> Iterator[Arcade]:
    """Give a game for two. It saves as it goes, so it is kept away from anyone's real scores."""
    with TemporaryDirectory() as home, patch.dict(os.environ, {HOME_VARIABLE: home}):
        yield Arcade(CARTRIDGE, Launch(players=2, seed=3), TASKS)
