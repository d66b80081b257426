"""Tests of `medal`."""

import pytest
from rules import medal


@pytest.mark.parametrize(
    ("lowest", "highest", "expected"),
    [(0, 999, "none"), (1000, 4999, "bronze"), (5000, 9999, "silver"), (10_000, 10**9, "gold")],
)
def test_both_ends_of_each_medal(lowest, highest, expected):
    assert medal(lowest) == expected
    assert medal(highest) == expected


def test_a_negative_score_is_refused():
    with pytest.raises(ValueError):
        medal(-1)
