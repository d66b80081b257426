"""The levels of version 1.0 play out as they did there. Its bot's digests are kept beside this."""

import json
from pathlib import Path

import pytest

from game.bots.autoplay import Autoplay
from game.digest import digest
from game.levels import campaign
from solutions.stage13_full_game.wiring import CARTRIDGE

DIGESTS = json.loads(Path(__file__).with_name("released_digests.json").read_bytes())


@pytest.mark.parametrize("level", DIGESTS)
def test_twenty_seconds_end_in_the_same_world(level):
    mode, number = level.split()
    index = int(number) - 1
    game = Autoplay(CARTRIDGE, campaign(mode)[index], seed=3, players=1 + index % 2)
    for _ in range(600):
        game.tick()
    assert digest(game.match.world) == DIGESTS[level]
