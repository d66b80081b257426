"""Searching a map piece by piece gives the answers that searching all of it does."""

from random import Random

import pytest

from game.geometry import Point
from game.level import Level
from game.levels import parse_level, places
from game.levels.area import Area
from game.levels.playability import problems
from solutions.stage10_power_ups.wiring import CARTRIDGE


@pytest.mark.parametrize("walls", [0.02, 0.08, 0.12, 0.16])
@pytest.mark.parametrize("seed", range(8))
def test_the_pieces_agree_with_the_whole(seed, walls):
    dice = Random(seed)
    cols, rows = dice.randint(2, 140), dice.randint(2, 140)
    letters = ("".join(dice.choices("SB", [walls, 1 - walls], k=cols)) for _ in range(rows))
    start = Point(8 * dice.randrange(cols - 1), 8 * dice.randrange(rows - 1))
    level = places.painted(Level("Rubble", tuple(letters)), start, ".")
    whole = CARTRIDGE.reachable(level, start)
    for _ in range(3):
        area = Area(level, start, CARTRIDGE.reachable)
        goals = [(dice.randint(-1, cols), dice.randint(-1, rows)) for _ in range(6)]
        assert [goal in area for goal in goals] == [goal in whole for goal in goals]


def test_little_of_a_large_open_map_is_searched():
    searched = []

    def reachable(level, start):
        searched.append(len(level.rows) * len(level.rows[0]))
        return CARTRIDGE.reachable(level, start)

    assert problems(parse_level(("." * 512 + "\n") * 512), reachable) == []
    assert 0 < sum(searched) < 512 * 512 / 10
