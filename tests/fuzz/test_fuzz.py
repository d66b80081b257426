"""The short run."""

from random import Random

import pytest

from course.curriculum.installed import COURSE
from course.grading.intake.class_file import read_class_file
from course.packs.description import read_description
from game.errors import UserError

from .parsers import PARSERS, takes


@pytest.mark.parametrize("name", PARSERS)
def test_spoilt_input_is_taken_or_refused_with_a_message(name, tmp_path):
    taken = 0
    for seed in range(100):
        (folder := tmp_path / str(seed)).mkdir()
        taken += takes(name, Random(seed), folder)
    assert taken, "Even harmless changes are refused, so the good input has gone out of date."


@pytest.mark.parametrize(
    "text",
    [
        'students: "\\U99999999"',
        'students: "a\\0.csv"',
        'packs: "\\0"',
        'students: "\\ud800"',
        "assignments: {a: {seed: 1e999}}",
        "assignments: {a: {weight: nan}}",
        "assignments: {a: {due: 9999-12-31, extensions: {Ann: 2 days}}}",
        "students: &a [*a]",
    ],
)
def test_rare_slips_in_a_class_file_are_refused(tmp_path, text):
    (tmp_path / "class.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=r"class\.yaml"):
        read_class_file(tmp_path / "class.yaml", COURSE)


def test_half_a_letter_in_a_pack_is_refused(tmp_path):
    (tmp_path / "pack.json").write_text('{"constants": {"A": ["\\ud800", "b"]}}', encoding="utf-8")
    with pytest.raises(UserError, match="cannot be read"):
        read_description(tmp_path / "pack.json")
