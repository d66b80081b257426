"""A level's code, as people really paste it, and as it arrives when it has been damaged."""

import textwrap
import tracemalloc
import zlib
from base64 import b32encode
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.cli import main
from game.level import Level
from game.levels import LevelError, campaign, format_level, parse_level, read_level
from game.levels.codes import USUAL_WORDS, code_for, parse_code
from game.modes import MODES
from solutions.stage13_full_game.wiring import CARTRIDGE

POND = parse_level("name: Pond\nenemies: 2 fast\n" + "....WW......\n" * 8)
CODE = code_for(POND)
quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def packed(data):
    packer = zlib.compressobj(zdict=USUAL_WORDS)
    return "TK1-" + b32encode(packer.compress(data) + packer.flush()).decode()


def test_a_code_of_version_1_goes_on_opening():
    code = "TK1-PD4TFZ3VYXB7AY2APZPAVQT3CY5CMFQK4ZDEAEWFNMTBMQGCYIANKZZAA5BVYGA6RZSDDDJYACE72K2T"
    assert parse_code(code) == POND


def test_every_bundled_level_comes_back_from_a_short_code():
    CARTRIDGE.insert()
    for level in (level for mode in MODES for level in campaign(mode)):
        code = code_for(level)
        assert parse_code(code) == level
        assert len(code) < (3000 if level.scrolls else 700)


@quick
@given(st.text(max_size=30), st.lists(st.text(".BSWFI", min_size=5, max_size=5), min_size=2))
def test_any_level_comes_back(name, rows):
    level = Level(name, tuple(rows))
    assert parse_code(code_for(level), draft=True) == level


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {CODE}\r\n",
        CODE.lower(),
        f"`{CODE}`.",
        f"\ufeff{CODE[:20]}\u200b\u00ad{CODE[20:]}",
        "\r\n".join(f"> {line}" for line in textwrap.wrap(CODE, 20)),
        f"https://school.example/tk2-club/play/#level={CODE}",
        f"<http://localhost:8000/play/%23level%3D{CODE[:30]}%20{CODE[30:]}>",
        f"Try my level! {CODE} It took me 2 hours.",
    ],
)
def test_a_code_opens_however_it_was_pasted(pasted):
    assert parse_code(pasted) == POND


@quick
@given(st.lists(st.tuples(st.integers(0, len(CODE)), st.sampled_from(" \n\r\t\u00a0"))))
def test_spaces_anywhere_make_no_difference(gaps):
    letters = list(CODE)
    for place, gap in gaps:
        letters.insert(place, gap)
    assert parse_code("".join(letters)) == POND


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("", "begins with TK1-"),
        (CODE[4:], "begins with TK1-"),
        (CODE[:-9], "cut short"),
        (CODE[:4] + CODE[5:], "damaged"),
        (CODE.replace("TK1", "TK2"), "Update Tanchiki"),
        (CODE * 2000, "too long"),
        (packed(b"\xff\xfe"), "damaged"),
        (packed(b"enemies: dragon\n..\n.."), "line 1: 'dragon' is not a kind of enemy"),
        (packed(b"route: " + b"0,0 800,0 " * 999 + (b"\n" + b"." * 100) * 2), "along the routes"),
    ],
    ids=range(9),
)
def test_a_bad_code_says_what_is_wrong(pasted, words):
    with pytest.raises(LevelError, match=words):
        parse_code(pasted)


def test_a_damaged_code_never_gives_another_level():
    rng, refused = Random(1), 0
    for _ in range(1000):
        start = rng.randrange(len(CODE))
        slip = "".join(rng.choices("ABCXYZ27019-é%", k=rng.randrange(3)))
        try:
            assert parse_code(CODE[:start] + slip + CODE[start + rng.randrange(3) :]) == POND
        except LevelError:
            refused += 1
    assert refused > 700


def test_a_code_is_unpacked_no_further_than_the_limit():
    bomb = packed(b"." * 16_000_000)
    tracemalloc.start()
    with pytest.raises(LevelError, match="unpacks to more"):
        parse_code(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8_000_000


def test_no_code_is_made_that_could_not_be_opened():
    rng = Random(1)
    noise = tuple("".join(rng.choices(".BSWFI", k=300)) for _ in range(300))
    with pytest.raises(LevelError, match="Send its file"):
        code_for(replace(POND, rows=noise))


def test_commands_take_a_code_in_place_of_a_file_or_inside_one(tmp_path, capsys):
    path = tmp_path / "pond.txt"
    path.write_text(f"// {CODE}\n{format_level(replace(POND, name='Other'))}", encoding="utf-8")
    assert read_level(path).name == "Other"
    path.write_text(textwrap.fill(CODE, 10), encoding="utf-16")
    assert main(["level", str(path), "--code"]) == 0
    assert capsys.readouterr().out == f"{CODE}\n"
    assert main(["level", f"https://school.example/play/#level={CODE}"]) == 0
    assert capsys.readouterr().out == format_level(POND)
    assert main(["play", "--level", CODE[:-9]]) == 2
    assert "cut short" in capsys.readouterr().err
