"""Ctrl shortcuts go by the printed letter where there is one, and otherwise by place."""

import pytest

from game.engine.keys import shortcut


@pytest.mark.parametrize(
    ("place", "printed", "shift", "meaning"),
    [
        ("Z", "z", False, "Ctrl+Z"),
        ("Y", "z", False, "Ctrl+Z"),  # German
        ("Z", "я", False, "Ctrl+Z"),  # Russian
        ("Z", "z", True, "Ctrl+Y"),
        ("Enter", "return", False, "Enter"),
    ],
)
def test_a_shortcut(place, printed, shift, meaning):
    assert shortcut(place, printed, shift) == meaning
