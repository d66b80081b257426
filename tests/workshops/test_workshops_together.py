"""All ten workshops at once, in every mode of the full game."""

from pathlib import Path

import pytest

from course.curriculum.installed import COURSE
from course.kit import PixelCanvas
from course.playing import cartridge_in
from game.bots.autoplay import Autoplay
from game.digest import digest
from game.geometry import Box
from game.levels import campaign

WORKSHOPS = [unit for unit in COURSE if unit.is_workshop]
ANSWERS = {
    "references": [unit.reference / unit.tasks[0].file for unit in WORKSHOPS],
    "others": sorted(Path(__file__).with_name("other_answers").glob("*.py")),
}


@pytest.mark.parametrize("answers", ANSWERS)
@pytest.mark.parametrize("mode", ["classic", "expedition", "defence", "versus", "hill"])
def test_a_bot_plays_the_same_game_whether_or_not_it_is_drawn(answers, mode):
    cartridge = cartridge_in(f"solutions.{COURSE[13].folder}", ANSWERS[answers])
    digests = set()
    for is_drawn in False, True:
        game = Autoplay(cartridge, campaign(mode)[0], 1, 1)
        for tick in range(600):
            game.tick()
            if is_drawn and tick % 200 == 199:
                game.match.draw(PixelCanvas(Box(0, 0, 1, 1), scale=1))
        digests.add(digest(game.match.world))
    assert len(digests) == 1
