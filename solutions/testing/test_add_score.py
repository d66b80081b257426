"""Tests of `add_score`."""

import pytest
from rules import add_score

KIM, LEE, MAX = ("KIM", 300), ("LEE", 200), ("MAX", 100)


@pytest.fixture
def full():
    return [KIM, LEE, MAX]


def test_the_first_score():
    assert add_score([], "KIM", 300) == [KIM]


def test_a_low_score_gets_in_while_there_is_room():
    assert add_score([KIM, LEE], "MAX", 100) == [KIM, LEE, MAX]


def test_a_best_score_goes_first_and_the_last_row_drops_out(full):
    assert add_score(full, "ZOE", 1000) == [("ZOE", 1000), KIM, LEE]


@pytest.mark.parametrize("score", [99, 100])
def test_a_full_table_has_to_be_beaten(full, score):
    assert add_score(full, "ZOE", score) == [KIM, LEE, MAX]


@pytest.mark.parametrize("name", ["ADA", "ZOE", "KIM", "LEE"])
def test_an_equal_score_comes_after_whatever_its_name(full, name):
    assert add_score(full, name, 200) == [KIM, LEE, (name, 200)]


def test_the_old_table_is_not_changed(full):
    add_score(full, "ZOE", 250)
    assert full == [KIM, LEE, MAX]
