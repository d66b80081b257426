"""Tests of `medal`. Its contract is in rules.py."""

import pytest
from rules import medal


def test_a_middling_score_is_silver():
    assert medal(7000) == "silver"
