"""Whatever looks like a setting is read, or refused."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels import LevelError, parse_level, read_level

GRID = "............\n" * 6
FIVE = ("basic", "basic", "fast", "boss", "power")


@pytest.mark.parametrize("above", ["", "version: 1\n", "My level\n"])
@pytest.mark.parametrize(
    "line",
    [
        *("Enemies 3 boss", "Enemy: 3 boss", "Mode Expedition", "ENEMIES = 3 BOSS", "Enemies 12"),
        *("Enemies - boss", "Enemies 3 bos", "Enemies bosses", "enemies：3 boss", "- enemies: 3"),
        *("Enemy count: 5", "Tanks: 3 boss", "Tanks 3 boss", "Foes: boss", "Lives: 5", "Number 9"),
        *("Player 1: 64,32", "Spawn points: 0,0", "Start 0,0", "Medkit 40,16", "Wave 1: 6 basic"),
        *("Expedition mode", "Type: Defense", "Mode=Expediton", "Name Fort", '"mode": "classic"'),
        *("2 boss", "fast, boss", "mode expediton", "Mode Expediton", "Mdoe Expedition"),
    ],
)
def test_a_setting_with_a_slip_is_refused_with_its_line(above, line):
    with pytest.raises(LevelError, match=f"line {1 + above.count(chr(10))}: .*setting"):
        parse_level(f"{above}{line}\n{GRID}")


@pytest.mark.parametrize(
    "title",
    [
        *("Enemy Territory", "Wave Rider", "Boss Fight", "Level 3", "Stage: 12", "Model Village"),
        *("Player's revenge", "Castle: two", "20,000 Leagues", "# enemies: 3 boss", "Крепость"),
        *("Fast and Loose", "Made by Ann, 2026", "1942", "Star Fort 2"),
    ],
)
def test_a_title_makes_no_difference(title):
    assert parse_level(f"{title}\n{GRID}") == parse_level(GRID)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["enemies", "enemy", "enemys", "ennemies", "tanks"]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.text(" :=-;\t", min_size=1, max_size=3),
)
def test_three_bosses_never_become_the_usual_twenty(word, case, between):
    try:
        level = parse_level(case(f"{word}{between}3 boss\n") + GRID)
    except LevelError as error:
        assert "line 1" in str(error)
    else:
        assert level.enemies == ("boss",) * 3


def as_json(value):
    if isinstance(value, list):
        return {"type": "list", "value": [as_json(item) for item in value]}
    return {"type": "class" if isinstance(value, dict) else "string", "value": value}


def as_xml(value, tag):
    if isinstance(value, list):
        inside = "".join(as_xml(item, "item") for item in value)
        return f'<{tag} type="list">\n{inside}\n</{tag.split()[0]}>'
    if isinstance(value, dict):
        return f'<{tag} type="class">{xml_properties(value)}</{tag.split()[0]}>'
    return f'<{tag} value="{value}"/>'


def xml_properties(values):
    listed = (as_xml(value, f'property name="{name}"') for name, value in values.items())
    return f"<properties>{''.join(listed)}</properties>"


def json_properties(values):
    return [{"name": name} | as_json(value) for name, value in values.items()]


@pytest.fixture(params=["tmx", "tmj"])
def load(request, tmp_path):
    def load(on_layer=None, **values):
        size = {"width": 12, "height": 6, "tilewidth": 8, "tileheight": 8}
        layer = {"type": "tilelayer", "data": [0] * 72}
        layer["properties"] = json_properties(on_layer or {})
        text = json.dumps(size | {"layers": [layer], "properties": json_properties(values)})
        if request.param == "tmx":
            text = (
                f'<map width="12" height="6" tilewidth="8" tileheight="8">{xml_properties(values)}'
                f"<layer>{xml_properties(on_layer or {})}<data>{'<tile/>' * 72}</data></layer>"
                "</map>"
            )
        path = tmp_path / f"map.{request.param}"
        path.write_text(text, encoding="utf-8")
        return read_level(path, draft=True)

    return load


def test_a_list_property_is_read(load):
    assert load(enemies=list(FIVE)).enemies == FIVE
    assert load(enemies=["2 basic", "fast, boss", "", "power"]).enemies == FIVE
    assert load(enemies=[]).enemies == ()
    assert load(waves=["2 basic", ["fast", "boss", "power"]]).waves == (FIVE[:2], FIVE[2:])


def test_the_properties_of_other_games_are_left_alone(load):
    others = {"music": ["a", "b"], "enemy_speed": "2", "author": {"name": "Ann"}, "names": "x"}
    assert load(on_layer={"name": "ground"}, **others) == load()


@pytest.mark.parametrize(
    "values, words",
    [
        ({"enemies": ["basic", "slow"]}, "'slow' is not a kind of enemy"),
        ({"enemies": [{"kind": "boss"}]}, "'enemies' cannot be read"),
        ({"enemies": {"boss": "3"}}, "'enemies' cannot be read"),
        ({"name": ["a", "b"]}, "'name' cannot be read"),
        ({"Enemy": "3 boss"}, "Call it 'enemies'"),
        ({"wave 1": "3 boss"}, "Call it 'waves'"),
        ({"enemies": "boss", "Enemies": "fast"}, "two properties"),
        ({"rules": {"enemies": "3 boss"}}, "inside a class"),
        ({"on_layer": {"enemies": "3 boss"}}, "on a layer"),
    ],
)
def test_a_property_that_would_be_lost_is_refused(load, values, words):
    with pytest.raises(LevelError, match=words):
        load(**values)
