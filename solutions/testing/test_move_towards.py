"""Tests of `move_towards`."""

import pytest
from rules import move_towards


@pytest.mark.parametrize(
    ("position", "target", "step", "expected"),
    [
        (1, 10, 3, 4),
        (10, 1, 3, 7),
        (9, 10, 3, 10),
        (2, 1, 3, 1),
        (5, 5, 3, 5),
        (1, 10, 0, 1),
        (-1, -10, 3, -4),
        (0.1, 1, 0.2, 0.3),
    ],
)
def test_it_takes_one_step_and_stops_on_the_target(position, target, step, expected):
    assert move_towards(position, target, step) == pytest.approx(expected)


def test_a_negative_step_is_refused():
    with pytest.raises(ValueError):
        move_towards(1, 10, -1)
