"""The levels of version 1.0 play out as they did there, where its bot recorded them."""

from pathlib import Path

import pytest

from game.replays.playback import Playback
from game.replays.replay_format import REPLAY
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

REPLAYED = REPLAY.load(Path(__file__).with_name("released-levels.replay"))


@pytest.mark.parametrize("reel", REPLAYED.reels, ids=lambda reel: reel.level.name)
def test_the_same_actions_end_in_the_same_world(reel):
    playback = Playback(REPLAYED._replace(reels=[reel]), CARTRIDGE, TASKS.next_actions)
    assert playback.run_to_end() == reel.digest
